#include "motion/figure.hpp"

namespace romp {
namespace {

Quat turn(Vec3 axis, float degrees) {
    return turn_about(axis, from_degrees(degrees));
}

Quat swing(const Figure::Limb& limb, float side) {
    return turn(x_axis, -limb.forward) * turn(z_axis, limb.out * side);
}

} // namespace

Posture Figure::posture() const {
    return {turn(x_axis, lean) * turn(z_axis, sway) * turn(y_axis, roll),
            turn(y_axis, twist) * turn(x_axis, stoop) * turn(z_axis, bend - sway),
            turn(y_axis, look_left) * turn(x_axis, nod) * turn(z_axis, tilt),
            swing(left_arm, 1),
            turn(x_axis, -left_arm.bend),
            swing(right_arm, -1),
            turn(x_axis, -right_arm.bend),
            swing(left_leg, 1),
            turn(x_axis, left_leg.bend),
            swing(right_leg, -1),
            turn(x_axis, right_leg.bend),
            unturned,
            unturned};
}

Posture blend(const Posture& from, const Posture& to, float amount) {
    Posture between(from.size());
    for (std::size_t bone = 0; bone < between.size(); ++bone) {
        between[bone] = blend(from[bone], to[bone], amount);
    }
    return between;
}

} // namespace romp
