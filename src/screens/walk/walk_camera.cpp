#include "screens/walk/walk_camera.hpp"

namespace romp {
namespace {

constexpr struct {
    float first_pitch = -0.27f;
    Vec2 pitch_range{-1.35f, 1.1f};
    Vec2 boom_range{1.5f, 9};
    /// To the right of their eyes and above them, so that the middle of the view is clear of their
    /// head.
    Vec2 shoulder{0.7f, -0.1f};
    float radius = 0.2f;
    float easing_rate = 7;
    float steadying = 0.22f;  ///< Each tick.
    float riding_boom = 1.6f; ///< Of the usual.
    float hiding_boom = 0.6f;
    Vec2 field_of_view{from_degrees(68), from_degrees(56)}; ///< In their eyes, and behind them.
    float gaze_metres = 4;
} walk_camera_tuning;

Vec3 eyes_of(const World& world, const Player& player) {
    const ThingId id = player.avatar.thing();
    const Creature& creature = *world.creatures().find(id);
    const float height = creature.rig->height;
    if (creature.state() != Creature::State::standing) {
        return world.creatures().poses(id)[Rig::chest].position + y_axis * (0.35f * height);
    }
    const Vec3 feet = world.physics().pose(world.things().at(id).body).position;
    if (creature.perch) {
        // From behind, it aims low enough to take in what they ride.
        return feet + y_axis * (height * (player.avatar.now().first_person ? 0.55f : 0.1f));
    }
    return feet + y_axis * (height * (0.86f - 0.22f * creature.stance.manner().crouch));
}

/// How much of `travel` the camera can go before it meets anything that doesn't move aside.
float room_along(const World& world, const Player& player, Vec3 from, Vec3 travel) {
    Ignored ignored(player.avatar.thing());
    ignored.all_that_is_loose = true;
    const float length = glm::length(travel);
    if (length < 1e-3f) {
        return 0;
    }
    const auto hit = world.physics().cast_shape({Solid::sphere({}, walk_camera_tuning.radius)},
                                                {from}, travel, ignored);
    return hit ? hit->distance / length : 1;
}

} // namespace

void WalkCamera::start(const World& world, const Player& player, float yaw) {
    yaw_ = yaw;
    pitch_ = walk_camera_tuning.first_pitch;
    before_ = now_ = eyes_of(world, player);
    steer(world, player, {}, 1, 10, 1);
}

void WalkCamera::after_tick(const World& world, const Player& player) {
    const Vec3 eyes = eyes_of(world, player);
    const bool has_jumped = glm::distance(eyes, now_) > 3;
    before_ = has_jumped ? eyes : now_;
    now_ = {eyes.x, glm::mix(before_.y, eyes.y, walk_camera_tuning.steadying), eyes.z};
}

void WalkCamera::steer(const World& world, const Player& player, Vec2 turn, float zoom,
                       float seconds, float blend) {
    const auto& tuning = walk_camera_tuning;
    yaw_ = wrap_angle(yaw_ + turn.x);
    pitch_ = std::clamp(pitch_ + turn.y, tuning.pitch_range.x, tuning.pitch_range.y);
    wanted_boom_ = std::clamp(wanted_boom_ * zoom, tuning.boom_range.x, tuning.boom_range.y);

    // Someone who has been knocked over likes to see it.
    const bool is_inside = player.avatar.now().first_person && player.avatar.doing() != "down";
    const float ease = std::min(tuning.easing_rate * seconds * (is_inside ? 2.5f : 1), 1.0f);
    // It is drawn in at once by whatever is in the way, and drifts back out.
    const auto follow = [&](float& value, float wanted, float room) {
        value = std::min(glm::mix(value, std::min(wanted, room), ease), room);
    };
    const Quat facing = turn_by_yaw(yaw_);
    const Vec3 ahead = facing * Vec3(0, sine(pitch_), cosine(pitch_));
    const Vec3 eyes = glm::mix(before_, now_, blend);
    const Vec3 aside = facing * Vec3(-tuning.shoulder.x, tuning.shoulder.y, 0);
    follow(shoulder_, is_inside ? 0 : 1, 0.95f * room_along(world, player, eyes, aside));
    const Vec3 pivot = eyes + aside * shoulder_;
    const float boom = wanted_boom_ * (player.avatar.doing() == "riding" ? tuning.riding_boom : 1);
    follow(boom_, is_inside ? 0 : boom, boom * room_along(world, player, pivot, -ahead * boom));
    camera_ = {pivot - ahead * boom_, pivot + ahead * tuning.gaze_metres,
               glm::mix(tuning.field_of_view.x, tuning.field_of_view.y, progress(0, 1.5f, boom_))};
}

bool WalkCamera::hides_player() const {
    return boom_ < walk_camera_tuning.hiding_boom;
}

} // namespace romp
