#include "app/modules/simulation.hpp"

#include "app/modules/controls.hpp"

namespace romp {

Simulation::Simulation(const Blocks& blocks, Level level, const Options& options)
    : options_(options), world_(blocks, std::move(level), options.physics) {}

void Simulation::advance(float seconds) {
    const float held = std::min(hold_seconds_, seconds);
    hold_seconds_ -= held;
    seconds_passed_ = paused_ ? seconds_in(std::exchange(steps_wanted_, 0)) : seconds - held;
    for (ticks_owed_ += seconds_passed_ / tick_seconds; ticks_owed_ >= 1 && !wants_to_quit();) {
        ticks_owed_ -= 1;
        tick();
        if (hold_seconds_ > 0) {
            // The frame that shows the hit is the one to hold.
            ticks_owed_ = std::min(ticks_owed_, 0.999f);
        }
    }
}

bool Simulation::wants_to_quit() const {
    if (options_.last_tick && world_.now() >= *options_.last_tick) {
        return true;
    }
    // With no window, nobody is left to start a paused world again once the replay is over.
    const auto* controls = modules_->find<Controls>();
    return paused_ && options_.pace == Pace::unpaced &&
           (controls == nullptr || !controls->is_replaying());
}

void Simulation::send(Command command) {
    // Only the last of a run of these counts, and a paused world would pile them up.
    const bool supersedes = std::holds_alternative<command::Carry>(command) ||
                            std::holds_alternative<command::LookFrom>(command);
    if (supersedes && !commands_.empty() && commands_.back().index() == command.index()) {
        commands_.pop_back();
    }
    commands_.push_back(std::move(command));
}

float Simulation::blend() const {
    return options_.pace == Pace::real_time && !paused_ ? std::min(ticks_owed_, 1.0f) : 1;
}

void Simulation::hold(float seconds) {
    if (options_.pace == Pace::real_time) {
        hold_seconds_ = seconds;
    }
}

void Simulation::tick() {
    world_.tick(commands_);
    commands_.clear();
    modules_->each<TickWatcher>([this](TickWatcher& watcher) { watcher.after_tick(world_); });
}

} // namespace romp
