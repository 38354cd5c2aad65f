// The sums that a character controller needs. They are the same on every machine.
#include "game/api/topics.hpp"

namespace romp {
namespace {

double approach_value(Runtime& /*game*/, double value, double goal, double step) {
    return std::abs(goal - value) <= step
               ? goal
               : value + std::copysign(std::max(step, 0.0), goal - value);
}

double approach_angle(Runtime& game, double angle, double goal, double step) {
    const double from = std::remainder(angle, 360.0);
    const double gap = std::remainder(std::remainder(goal, 360.0) - from, 360.0);
    return std::remainder(std::abs(gap) <= step ? goal : from + approach_value(game, 0, gap, step),
                          360.0);
}

double past_dead_zone(double tilt, double size) {
    const double dead = std::clamp(size, 0.0, 0.99);
    return std::clamp((tilt - dead) / (1 - dead), 0.0, 1.0);
}

double dead_zone(Runtime& /*game*/, double value, double size) {
    return std::copysign(past_dead_zone(std::abs(value), size), value);
}

Vec3 round_dead_zone(Runtime& /*game*/, Vec3 stick, double size) {
    return normalized_or(stick, {}) * static_cast<float>(past_dead_zone(glm::length(stick), size));
}

double clamp_value(Runtime& /*game*/, double value, double low, double high) {
    return std::max(std::min(value, high), low);
}

double mix_values(Runtime& /*game*/, double from, double to, double amount) {
    return std::lerp(from, to, amount);
}

float yaw_toward(Runtime& /*game*/, Vec3 direction) {
    return to_degrees(yaw_of(direction));
}

Vec3 direction_of(Runtime& /*game*/, double yaw) {
    return turn_by_yaw(from_degrees(static_cast<float>(std::remainder(yaw, 360.0)))) * z_axis;
}

} // namespace

void register_steering(Registry& api) {
    const Pin size{.name = "size", .sample = "0.2", .step = 0.05};
    api.topic("Maths");
    api.value<approach_value>("math.approach", "approach",
                              "`value` moved toward `goal` by at most `step`.",
                              {{"value", "0"}, {"goal", "1"}, {"step", "0.1"}}, {"number"});
    api.value<approach_angle>("math.approachAngle", "approach an angle",
                              "The same for degrees, the short way round. It is from -180 to 180.",
                              {{"angle", "0"}, {"goal", "90"}, {"step", "5"}}, {"angle"});
    api.value<dead_zone>("math.deadZone", "dead zone",
                         "0 within `size` of the middle, and from there smoothly out to 1 or -1.",
                         {{"value", "0"}, size}, {"number"});
    api.value<round_dead_zone>("math.roundDeadZone", "round dead zone",
                               "The same for a stick, which keeps its direction.",
                               {{"stick", "Vec(0, 0, 0)"}, size}, {"vector"});
    api.value<clamp_value>("math.clamp", "keep between", "`value`, but from `low` to `high`.",
                           {{"value", "0"}, {"low", "0"}, {"high", "1"}}, {"number"});
    api.value<mix_values>("math.lerp", "mix", "`from` at an `amount` of 0, and `to` at 1.",
                          {{"from", "0"}, {"to", "10"}, {"amount", "0.5"}}, {"number"});
    api.value<yaw_toward>("math.yaw", "yaw of",
                          "The yaw that faces a direction: 0 for +Z, and 90 for +X.",
                          {{"direction", "Vec(0, 0, 1)"}}, {"yaw"});
    api.value<direction_of>("math.direction", "direction of", "The way that a yaw faces, 1 long.",
                            {{.name = "yaw", .sample = "0", .step = 15}}, {"direction"});
}

} // namespace romp
