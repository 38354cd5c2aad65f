#include "nav/arc.hpp"

namespace romp::nav {
namespace {

constexpr struct {
    float gravity = 9.81f;
    float fastest_jump = 7; ///< Over the ground. A longer one hangs in the air.
    float climbing_speed = 1.3f;
    float over_the_top = 0.12f;
    int jump_pieces = 12;
    float reluctance = 1.5f; ///< Metres.
} arc_tuning;

/// The times that a jump takes to its peak and from it, each times the root of half of gravity.
Vec2 halves_of(const Arc& jump) {
    const float peak = std::max(jump.from.y, jump.to.y) + jump.rise;
    return glm::sqrt(peak - Vec2(jump.from.y, jump.to.y));
}

Vec3 knee_of(const Arc& climb) {
    return flat(climb.from.y < climb.to.y ? climb.from : climb.to) +
           y_axis * (std::max(climb.from.y, climb.to.y) + arc_tuning.over_the_top);
}

Vec2 legs_of(const Arc& climb) {
    return {glm::distance(climb.from, knee_of(climb)), glm::distance(knee_of(climb), climb.to)};
}

} // namespace

Vec3 Arc::at(float share) const {
    if (kind == NavLink::Kind::climb) {
        const Vec2 legs = legs_of(*this);
        const float along = share * (legs.x + legs.y);
        return along < legs.x ? glm::mix(from, knee_of(*this), along / legs.x)
                              : glm::mix(knee_of(*this), to, (along - legs.x) / legs.y);
    }
    const Vec2 halves = halves_of(*this);
    const float past_peak = share * (halves.x + halves.y) - halves.x;
    return flat(glm::mix(from, to, share)) +
           y_axis * (from.y + halves.x * halves.x - past_peak * past_peak);
}

float Arc::seconds() const {
    if (kind == NavLink::Kind::climb) {
        return (legs_of(*this).x + legs_of(*this).y) / arc_tuning.climbing_speed;
    }
    const Vec2 halves = halves_of(*this);
    return std::max((halves.x + halves.y) * std::sqrt(2 / arc_tuning.gravity),
                    glm::length(flat(to - from)) / arc_tuning.fastest_jump);
}

std::vector<Vec3> Arc::outline() const {
    if (kind == NavLink::Kind::climb) {
        return {from, knee_of(*this), to};
    }
    std::vector<Vec3> points;
    for (int piece = 0; piece <= arc_tuning.jump_pieces; ++piece) {
        points.push_back(
            at(static_cast<float>(piece) / static_cast<float>(arc_tuning.jump_pieces)));
    }
    return points;
}

float Arc::cost() const {
    const float length = kind == NavLink::Kind::climb ? legs_of(*this).x + legs_of(*this).y
                                                      : glm::distance(from, to);
    return length + arc_tuning.reluctance;
}

} // namespace romp::nav
