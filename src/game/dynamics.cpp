#include "game/dynamics.hpp"

#include "terrain/lawn_slabs.hpp"
#include "world/level.hpp"

namespace romp {

Shape Dynamics::lawn_shape(std::span<const Bounds> holes) {
    return holes.empty() ? Shape{Solid::ground(2 * Level::reach)}
                         : slabs_around(holes, 2 * Level::reach);
}

Dynamics::Dynamics(Physics& physics, Journal& journal)
    : physics_(physics), journal_(journal), lawn_(physics.add_body(lawn_shape(), lawn_traits, {})) {
}

void Dynamics::cut_lawn(std::span<const Bounds> holes) {
    physics_.set_shape(lawn_, lawn_shape(holes));
}

void Dynamics::tick() {
    if (!physics_.step()) {
        journal_.raise({.kind = Event::Kind::no_room});
    }
    bumps_.clear();
    for (const Impact& impact : physics_.impacts()) {
        const std::array things{physics_.traits(impact.first).owner,
                                physics_.traits(impact.second).owner};
        if (things[0] != things[1]) {
            bumps_.push_back({things,
                              impact.point,
                              impact.normal,
                              impact.speed,
                              impact.first_speed,
                              {impact.first, impact.second}});
        }
    }
}

void Dynamics::start_afresh() {
    physics_.clear();
    physics_.add_body(lawn_shape(), lawn_traits, {});
    bumps_.clear();
}

void Dynamics::load(SnapshotReader& in) {
    physics_.load(in);
    bumps_.clear();
}

} // namespace romp
