// `Avatar`: holding tools, swinging them, and leaning on what they push.
#include "game/walk/avatar.hpp"

namespace romp {
namespace {

/// Points are in their own space, for someone whose shoulders are at `shoulders`.
constexpr struct {
    float shoulders = 1.13f;
    Vec3 carrying{-0.3f, 0.92f, 0.26f};
    Vec3 carrying_in_view{-0.34f, 1.02f, 0.42f};
    Vec3 thrust{0.08f, 0.16f, 0.16f};
    float thrust_seconds = 0.25f;
    /// A swing finds anything this near, and this far to either side of where they look.
    float swing_reach = 1.75f;
    float swing_cosine = 0.35f;
    float swing_height = 1.05f;
    /// The bat meets its mark a little early, which sends it away from them as well as sideways.
    float swing_slant = from_degrees(62);
    float arm = 0.36f;
    float pushing_reach = 0.48f;
} hands_tuning;

} // namespace

bool Avatar::is_tool(std::string_view id) const {
    const Block* block = blocks_.find(id);
    return block != nullptr && (block->kind == Block::Kind::tool || id == heavy_ball_id);
}

bool Avatar::give(std::string_view tool) {
    if (!is_tool(tool)) {
        return false;
    }
    if (state_.thing == ThingId::none) {
        state_.gear = {};
        state_.gear.take(std::string(tool), {});
        return true;
    }
    state_.gear.take(std::string(tool), stand());
    journal_.raise({.kind = Event::Kind::picked_up, .point = state_.place});
    return true;
}

const SwingInProgress* Avatar::swing() const {
    const std::optional<SwingInProgress>& swinging = bat_.swinging();
    return swinging && swinging->aim.by == state_.thing ? &*swinging : nullptr;
}

bool Avatar::use_tool() {
    const Block* tool = blocks_.find(state_.gear.held());
    if (tool == nullptr || state_.clamber || creature().state() != Creature::State::standing) {
        return false;
    }
    state_.used_at = journal_.now();
    if (tool->kind != Block::Kind::tool || tool->gesture != Block::Gesture::swing) {
        return true;
    }
    const Vec3 hands =
        state_.place + y_axis * (hands_tuning.swing_height * (state_.crouching ? 0.6f : 1));
    const Vec3 looking = turn_by_yaw(state_.stroll.yaw) * z_axis;
    const Vec3 facing = stand().rotation * z_axis;
    command::Swing aim{
        .point = hands + looking * swing_tuning.sweet_spot, .tool = tool->id, .by = state_.thing};
    // Anything alive comes before anything else, and then the nearest.
    std::pair best{true, hands_tuning.swing_reach};
    for (const Touch& touch :
         physics_.overlaps({Solid::sphere({}, hands_tuning.swing_reach)}, {hands}, state_.thing)) {
        const Vec3 way = normalized_or(flat(touch.point - hands), looking);
        const std::pair rank{creatures_.find(touch.owner) == nullptr,
                             glm::distance(touch.point, hands)};
        if (touch.owner != ThingId::none && physics_.traits(touch.body).is_loose() && rank < best &&
            std::max(glm::dot(way, looking), glm::dot(way, facing)) > hands_tuning.swing_cosine) {
            best = rank;
            aim.target = touch.owner;
            aim.point = touch.point;
        }
    }
    aim.heading = yaw_of(aim.point - hands) + hands_tuning.swing_slant;
    bat_.swing(std::move(aim));
    return true;
}

void Avatar::place_hands(Intent& intent) const {
    auto& [left, right] = intent.manner.hands;
    if (right) {
        return;
    }
    const Rig& rig = *creature().rig;
    const Vec3 lowered = y_axis * (rig.bones[rig.arms[1].upper].joint.y - hands_tuning.shoulders -
                                   0.36f * creature().stance.manner().crouch);
    if (const SwingInProgress* swinging = swing()) {
        const float angle = swing_angle(journal_.seconds_since(swinging->began) + tick_seconds);
        const Vec3 along =
            glm::conjugate(stand().rotation) * bat_direction(swinging->aim, 0.7f * angle);
        right = Vec3(0, 0.98f, 0.08f) + lowered + along * hands_tuning.arm;
        left = *right - along * 0.09f;
        return;
    }
    if (intent.velocity != Vec3() && !creature().perch) {
        const Ray ahead{state_.place + y_axis * 0.68f, stand().rotation * z_axis};
        const auto load = physics_.cast_ray(ahead, hands_tuning.pushing_reach, state_.thing);
        if (load && physics_.traits(load->body).is_loose() &&
            creatures_.find(load->owner) == nullptr) {
            left = Vec3(0.18f, 0.78f, load->distance);
            right = Vec3(-0.18f, 0.78f, load->distance);
            intent.manner.graze = 0.5f;
            return;
        }
    }
    if (!state_.gear.held().empty()) {
        const float since = state_.used_at ? journal_.seconds_since(*state_.used_at) : 1;
        right = (state_.first_person ? hands_tuning.carrying_in_view : hands_tuning.carrying) +
                lowered +
                hands_tuning.thrust * sine(pi * progress(0, hands_tuning.thrust_seconds, since));
    }
}

Pose Avatar::grip() const {
    const Rig& rig = *creature().rig;
    const Rig::Limb& arm = rig.arms[1];
    const Pose forearm = creatures_.poses(state_.thing)[arm.lower];
    const Vec3 hand = forearm * (arm.home - rig.bones[arm.lower].joint);
    if (const SwingInProgress* swinging = swing()) {
        const Vec3 along =
            bat_direction(swinging->aim, swing_angle(journal_.seconds_since(swinging->began)));
        const float dip = std::clamp(hand.y - swinging->aim.point.y, -0.2f, 0.8f);
        return {hand, turn_by_yaw(yaw_of(along)) * turn_about(x_axis, pi / 2 + dip)};
    }
    if (creature().state() != Creature::State::standing) {
        return {hand, forearm.rotation * turn_about(x_axis, pi / 2)};
    }
    // Either way, it is held where the camera can see it, and see past it.
    const Vec2 lean = state_.first_person ? Vec2(0.95f, 0.2f) : Vec2(0.3f, 0.5f);
    return {hand, stand().rotation * turn_about(x_axis, lean.x) * turn_about(z_axis, lean.y)};
}

} // namespace romp
