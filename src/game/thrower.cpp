#include "game/thrower.hpp"

namespace romp {

Thrower::Thrower(const Blocks& blocks, Things& things, Journal& journal)
    : blocks_(blocks), things_(things), journal_(journal) {}

ThingId Thrower::launch(const command::Throw& thrown) {
    if (state_.size() == most_balls) {
        things_.remove(state_.front());
    }
    const Block* ball = blocks_.find(heavy_ball_id);
    if (ball == nullptr || !things_.has_room_for(1)) {
        return ThingId::none;
    }
    Vec3 bottom = thrown.from - bounds_of(ball->shape).centre();
    // Only a ball that has just dipped into the lawn is lifted. `Land` sees to terrain.
    bottom.y = thrown.from.y >= 0 ? std::max(bottom.y, 0.0f) : bottom.y;
    const Vec3 velocity = limit_length(thrown.velocity, top_speed);
    const ThingId id = things_.next_id();
    things_.add(id, {.block = ball->id, .position = bottom}, {velocity});
    state_.push_back(id);
    journal_.raise({Event::Kind::thrown, id, thrown.from, velocity});
    return id;
}

Vec3 launch_velocity(Vec3 from, Vec3 to, float speed) {
    const float run = glm::length(flat(to - from));
    const float rise = to.y - from.y;
    const float squared = speed * speed;
    const float spare = squared * squared - gravity * (gravity * run * run + 2 * rise * squared);
    const Vec3 along = normalized_or(flat(to - from), {});
    const Vec3 direction = spare < 0
                               ? along + y_axis
                               : along * (gravity * run) + y_axis * (squared - std::sqrt(spare));
    return normalized_or(direction, rise > 0 ? y_axis : -y_axis) * speed;
}

} // namespace romp
