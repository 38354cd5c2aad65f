// Buoyancy and drag on one body. Both go by a density of its own and not by its mass, so a toy can
// be light to throw and still float as the real thing would.
#pragma once

#include "game/water/waves.hpp"
#include "physics/physics.hpp"

namespace romp {

class Stuffs;
struct Thing;

/// Kilograms a cubic metre: the thing's own, or else its block's, or else its material's.
float density_of(const Thing& thing, const Stuffs& stuffs);

/// A screw and a rudder.
struct Helm {
    float speed = 0; ///< Ahead, through the water.
    float turn = 0;  ///< Radians a second, to the left.

    void fields(this auto& self, auto&& field) {
        field("speed", self.speed);
        field("turn", self.turn);
    }
};

struct Floater {
    BodyId body = BodyId::none;
    Vec3 size{}; ///< Along its own axes.
    float density = 0;
    float ballast = 0;
    std::optional<Helm> helm;
};

/// Gives it what the water will do over the next step. `water` is over its centre of mass.
void buoy_up(Physics& physics, const Floater& floater, const Immersion& immersion,
             const WaterSpot& water);

} // namespace romp
