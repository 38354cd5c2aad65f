// "Keep as a toy": makes a new block of a thing or a block as it is now.
#pragma once

#include "app/modules/simulation.hpp"

#include <filesystem>

namespace romp {

class ToyKeeper final : public Module {
public:
    /// With no folder for their files, new toys last only as long as the levels that use them.
    explicit ToyKeeper(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

    Declaration declare() const override { return {"toy keeper", {"simulation"}}; }
    void start(Modules& modules) override { simulation_ = &modules.get<Simulation>(); }

    /// Gives the new block's id.
    Result<std::string> keep(const ScriptKey& key);

private:
    std::string free_id(const std::string& base) const;

    std::optional<std::filesystem::path> folder_;
    Simulation* simulation_ = nullptr;
    /// The world may not have had a tick since.
    std::vector<std::string> kept_;
};

} // namespace romp
