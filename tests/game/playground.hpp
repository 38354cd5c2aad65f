// A world with the built-in blocks, and short ways to play with it.
#pragma once

#include "game/picking.hpp"
#include "game/report.hpp"
#include "game/scripts/block_file.hpp"

#include <gtest/gtest.h>

namespace romp::test {

inline Level level_of(const std::vector<Placement>& placements) {
    Level level;
    for (const Placement& placement : placements) {
        level.things.set(ThingId{static_cast<std::uint32_t>(level.things.size() + 1)}, placement);
    }
    return level;
}

struct Playground {
    static constexpr Vec3 eye{0, 4, 8};

    Blocks blocks = built_in_blocks();
    World world;
    std::vector<Event> events;

    explicit Playground(Level level = {}, int threads = 1)
        : world(blocks, std::move(level), {.threads = threads}) {}

    static Ray toward(Vec3 point) { return {eye, glm::normalize(point - eye)}; }

    void tick(const std::vector<Command>& commands = {}) {
        world.tick(commands);
        events.append_range(world.events());
    }
    void wait(float seconds) {
        for (long left = std::lround(seconds * ticks_per_second); left > 0; --left) {
            tick();
        }
    }

    ThingId place(const std::string& block, Vec3 position, std::uint32_t variant = 0) {
        const ThingId id = world.things().next_id();
        tick({command::Place{.block = block, .position = position, .variant = variant}});
        return id;
    }
    Pick pick_at(Vec3 point) const { return pick(world, toward(point)).value_or(Pick{}); }
    /// Swings away from the eye, at whatever is seen at `point`.
    void swing_at(Vec3 point, float heading = pi) {
        const Pick seen = pick_at(point);
        tick({command::Swing{seen.thing, seen.point, heading}});
        wait(0.3f);
    }
    Pick grab_at(Vec3 point) {
        const Pick seen = pick_at(point);
        tick({command::Grab{seen.thing, seen.point, toward(point)}});
        return seen;
    }
    void carry_to(Vec3 point, float seconds = 0.8f) {
        tick({command::Carry{toward(point)}});
        wait(seconds);
    }

    Vec3 position(ThingId id) const { return world.bounds(id).bottom_centre(); }
    std::string_view state(ThingId id) const { return state_name(world, id); }
    Quat rotation(ThingId prop) const {
        return world.physics().pose(world.things().at(prop).body).rotation;
    }
    std::vector<Event> events_of(Event::Kind kind) const {
        std::vector<Event> some = events;
        std::erase_if(some, [kind](const Event& event) { return event.kind != kind; });
        return some;
    }
};

inline testing::AssertionResult is_near(Vec3 actual, Vec3 expected, float tolerance) {
    if (glm::distance(actual, expected) <= tolerance) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << fmt::format("({}, {}, {}) is not within {} of ({}, {}, {})", actual.x, actual.y,
                          actual.z, tolerance, expected.x, expected.y, expected.z);
}

} // namespace romp::test
