// Joins the world's scripts to the outside: their files go in, and their errors and their printing
// come out.
#pragma once

#include "app/modules/simulation.hpp"
#include "app/script_watch.hpp"
#include "app/toy_shelf.hpp"

#include <chrono>

namespace romp {

class ScriptFiles final : public Module, public TickWatcher {
public:
    /// The models that a file names are put on the `shelf` before it runs.
    ScriptFiles(ScriptWatch watch, ToyShelf& shelf) : watch_(std::move(watch)), shelf_(shelf) {}

    Declaration declare() const override { return {"script files", {"simulation"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    bool keeps_records() const override { return true; }
    void after_tick(const World& world) override;
    void stop() override;

private:
    void look();

    ScriptWatch watch_;
    ToyShelf& shelf_;
    Log* log_ = nullptr;
    Simulation* simulation_ = nullptr;
    std::chrono::steady_clock::time_point next_look_;
};

} // namespace romp
