// Joins the world's scripts to the outside: their files go in, and their errors, their printing and
// the toys that are kept come out.
#pragma once

#include "app/modules/simulation.hpp"
#include "app/script_watch.hpp"

#include <chrono>

namespace romp {

class ToyKeeper {
public:
    virtual ~ToyKeeper() = default;
    /// Makes a new block of a thing or a block as it is now, and gives its id.
    virtual Result<std::string> keep(const ScriptKey& key) = 0;
};

class ScriptFiles final : public Module, public TickWatcher, public ToyKeeper {
public:
    explicit ScriptFiles(ScriptWatch watch) : watch_(std::move(watch)) {}

    Declaration declare() const override { return {"script files", {"simulation"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void after_tick(const World& world) override;
    void stop() override;

    Result<std::string> keep(const ScriptKey& key) override;

private:
    void look();
    std::string free_id(const std::string& base) const;

    ScriptWatch watch_;
    Log* log_ = nullptr;
    Simulation* simulation_ = nullptr;
    std::chrono::steady_clock::time_point next_look_;
    /// The world may not have had a tick since.
    std::vector<std::string> kept_;
};

} // namespace romp
