// The whole toy box with no window, driven by the text of a replay.
#pragma once

#include "app/modules/simulation.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/toy_box.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace romp::test {

inline constexpr std::array every_device{Device::mouse, Device::finger, Device::pad};

inline Level scripted(const std::string& lua) {
    Level level;
    level.scripts.set(ScriptKey::of_level(), {lua});
    return level;
}

class Player {
public:
    explicit Player(const std::string& replay, PlayOptions options = {}, Level level = {}) {
        options.headless = true;
        options.seconds = options.seconds.value_or(1e6);
        options.validate = true;
        options.replay = scratch.write("test.replay", replay);
        box_ = or_throw(ToyBox::open(
            options, log, options.level ? std::nullopt : std::optional(std::move(level))));
    }
    ~Player() { EXPECT_EQ(log.error_count(), expected_errors); }
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    Player& until(float seconds) {
        for (; frames_ < std::lround(seconds * ticks_per_second); ++frames_) {
            run_frame(modules(), tick_seconds);
            ToyBox::move_on(box_);
            for (const Event& event : world().events()) {
                if (const std::string_view name = public_name(event.kind); !name.empty()) {
                    events += fmt::format("{}{}", events.empty() ? "" : " ", name);
                }
            }
        }
        return *this;
    }

    Modules& modules() const { return box_->modules(); }
    const World& world() const { return modules().get<Simulation>().world(); }
    PlayScreen& screen() const { return modules().get<PlayScreen>(); }
    std::size_t things() const { return world().things().all().size(); }
    Vec3 position(std::uint32_t id) const { return world().bounds(ThingId{id}).bottom_centre(); }
    bool is_down(std::uint32_t id) const {
        return world().creatures().all().at(ThingId{id}).ragdoll.has_value();
    }

    Scratch scratch;
    Log log;
    std::size_t expected_errors = 0;
    std::string events;

private:
    std::unique_ptr<ToyBox> box_;
    long frames_ = 0;
};

inline Level lawn_with(const std::string& block, Vec3 position = {}) {
    Level level;
    level.things.set(ThingId{1}, {.block = block, .position = position});
    return level;
}

} // namespace romp::test
