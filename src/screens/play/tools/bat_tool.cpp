#include "screens/play/tools/bat_tool.hpp"

namespace romp {
namespace {

struct AimTuning {
    /// A square hit sends a thing this far from straight back, so that it is seen to fly.
    float square_slant = from_degrees(22);
    /// A hit on its very edge sends it this far.
    float edge_slant = from_degrees(72);
    /// The bat waits no farther off than this many times the camera's distance, to stay in sight.
    float farthest_wait = 1.05f;
};

constexpr AimTuning aim_tuning;

} // namespace

void BatTool::use(const Aim& aim) {
    // Someone who is walking aims for themselves.
    if (aim.player().avatar.now().walking) {
        return;
    }
    ready_ = swing_for(aim);
    aim.simulation.send(*ready_);
}

Markers BatTool::update(const Aim& aim) {
    const Vec3 eye = aim.camera.eye;
    if (aim.in_world) {
        ready_ = swing_for(aim);
    } else if (!ready_) {
        ready_ = {.point = aim.camera.target,
                  .heading = yaw_of(aim.camera.target - eye),
                  .tool = block_.id};
    }
    command::Swing shown = *ready_;
    shown.point = eye + limit_length(shown.point - eye, aim_tuning.farthest_wait *
                                                            glm::distance(eye, aim.camera.target));
    return {.glowing = aim.in_world ? shown.target : ThingId::none, .bat = shown};
}

command::Swing BatTool::swing_for(const Aim& aim) const {
    const Pick seen = aim.pick_or_air();
    const Vec3 away = normalized_or(flat(seen.point - aim.camera.eye), z_axis);
    // Other things being equal it goes toward the middle of the view, and so stays in sight.
    float slant = aim.is_on_the_right() ? aim_tuning.square_slant : -aim_tuning.square_slant;
    if (seen.thing != ThingId::none) {
        const World& world = aim.world();
        const Thing& thing = world.things().at(seen.thing);
        const Vec3 middle = thing.body != BodyId::none ? world.physics().centre_of_mass(thing.body)
                                                       : world.bounds(seen.thing).centre();
        const float half_width =
            (thing.body != BodyId::none ? bounds_of(thing.shape()) : world.bounds(seen.thing))
                .size()
                .x /
            2;
        const float to_the_right =
            glm::dot(seen.point - middle, glm::cross(away, y_axis)) / half_width;
        slant = glm::mix(slant, std::copysign(aim_tuning.edge_slant, to_the_right),
                         progress(0.1f, 0.9f, std::abs(to_the_right)));
    }
    // Over the lawn it keeps to one side, and doesn't swap hands in the middle of the view.
    return {seen.thing, seen.point, yaw_of(away) + slant, seen.thing == ThingId::none || slant > 0,
            block_.id};
}

} // namespace romp
