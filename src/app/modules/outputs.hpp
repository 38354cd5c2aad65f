// Writes the level and the report that were asked for, on quitting.
#pragma once

#include "app/modules/simulation.hpp"
#include "game/report.hpp"

#include <filesystem>

namespace romp {

class Outputs final : public Module, public TickWatcher {
public:
    struct Options {
        std::optional<std::filesystem::path> level;
        std::optional<std::filesystem::path> report; ///< "-" for standard output.
    };

    Outputs(Options options, const World& world) : options_(std::move(options)), world_(world) {}

    /// It needs nothing, so that it still writes after any other module has failed.
    Declaration declare() const override { return {.name = "outputs"}; }
    void start(Modules& modules) override { log_ = &modules.log(); }
    void after_tick(const World& world) override;
    void after_jump(const World& world) override { report_.forget_from(world.now()); }
    void stop() override;

private:
    Options options_;
    const World& world_;
    Log* log_ = nullptr;
    Report report_;
};

} // namespace romp
