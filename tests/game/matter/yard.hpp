// A stage with short ways to harm things, and to weigh what is left.
#pragma once

#include "game/stage.hpp"

namespace romp::test {

inline Placement crate_of(const std::string& material, Vec3 position = {}) {
    return {.block = "crate", .position = position, .breakable = Breakable{.material = material}};
}

struct Yard : Stage {
    static constexpr ThingId first{1};
    static constexpr ThingId second{2};

    explicit Yard(const std::vector<Placement>& placements, int threads = 1)
        : Stage(level_of(placements), threads) {
        tick();
    }

    /// Level, from 2 m in front of `at`.
    void throw_at(Vec3 at, float speed) {
        tick({command::Throw{at + 2.0f * z_axis, -speed * z_axis}});
    }
    std::vector<ThingId> pieces(ThingId prop = first) const {
        return world.systems().debris.pieces_of(prop);
    }
    float mass_with_pieces(ThingId prop = first) const {
        float mass = world.things().at(prop).mass();
        for (const ThingId piece : pieces(prop)) {
            mass += world.physics().traits(world.things().at(piece).body).mass;
        }
        return mass;
    }
    float top(ThingId id) const { return world.bounds(id).high.y; }
    std::size_t count(Event::Kind kind) const { return events_of(kind).size(); }
};

} // namespace romp::test
