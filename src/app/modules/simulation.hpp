// Owns the world, and turns the time between frames into whole ticks.
#pragma once

#include "app/frame_loop.hpp"
#include "game/world.hpp"

namespace romp {

/// A module that looks at the world after every tick, however many there are in a frame.
class TickWatcher {
public:
    virtual ~TickWatcher() = default;
    virtual void after_tick(const World& world) = 0;
};

class Simulation final : public Module, public Pacer {
public:
    struct Options {
        PhysicsOptions physics;
        Pace pace = Pace::unpaced;
        std::optional<Tick> last_tick;
    };

    Simulation(const Blocks& blocks, Level level, const Options& options);

    Declaration declare() const override { return {.name = "simulation", .essential = true}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void advance(float seconds) override;
    bool wants_to_quit() const override;

    const World& world() const { return world_; }
    /// For the next tick.
    void send(Command command);

    /// How far the picture should be from the tick before last to the last one.
    float blend() const;
    /// The time that passed for the world in this frame: none while it is paused or held.
    float seconds_passed() const { return seconds_passed_; }

    /// Stops the world for a moment, as a hit does. It changes when ticks come, not what they do.
    void hold(float seconds);
    bool is_paused() const { return paused_; }
    void set_paused(bool paused) { paused_ = paused; }
    void step_once() { steps_wanted_ = 1; }

private:
    void tick();

    Options options_;
    World world_;
    Modules* modules_ = nullptr;
    std::vector<Command> commands_;
    float ticks_owed_ = 0;
    float seconds_passed_ = 0;
    float hold_seconds_ = 0;
    bool paused_ = false;
    int steps_wanted_ = 0;
};

} // namespace romp
