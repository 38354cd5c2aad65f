#include "game/swing.hpp"

namespace romp {
namespace {

Vec3 toward(const command::Swing& swing, float angle) {
    return turn_by_yaw(swing.heading + (swing.leftward ? angle : -angle)) * z_axis;
}

} // namespace

float swing_angle(float seconds) {
    return glm::mix(swing_tuning.from, swing_tuning.to, progress(0, swing_tuning.seconds, seconds));
}

Vec3 swing_pivot(const command::Swing& swing) {
    const bool is_in_a_pit = swing.point.y < -swing_tuning.radius;
    const Vec3 above_the_lawn{
        swing.point.x, is_in_a_pit ? swing.point.y : std::max(swing.point.y, swing_tuning.radius),
        swing.point.z};
    return above_the_lawn - bat_direction(swing, 0) * swing_tuning.sweet_spot;
}

Vec3 bat_direction(const command::Swing& swing, float angle) {
    return toward(swing, angle - pi / 2);
}

Vec3 swing_push(const command::Swing& swing, float angle, Vec3 point) {
    const float along = progress(0, swing_tuning.reach, glm::distance(point, swing_pivot(swing)));
    return toward(swing, angle) * glm::mix(swing_tuning.least_push, swing_tuning.most_push, along) +
           y_axis * swing_tuning.upward_push;
}

} // namespace romp
