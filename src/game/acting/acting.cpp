#include "game/acting/acting.hpp"

#include "assets/rigs/fitted_rig.hpp"
#include "motion/figure.hpp"
#include "motion/posing.hpp"

namespace romp {
namespace {

/// A pose gives way to the gait between these speeds.
constexpr Vec2 pose_fading_speeds{0.02f, 0.7f};

BonePoses blend_whole(const Rig& rig, const BonePoses& from, const BonePoses& to, float amount) {
    return rig.pose(blend(rig.posture_of(from, unturned), rig.posture_of(to, unturned), amount),
                    glm::mix(from[Rig::pelvis].position, to[Rig::pelvis].position, amount),
                    unturned);
}

BonePoses strike_pose(const Rig& rig, const Placement& placement, Quat facing, float amount,
                      const BonePoses& stance) {
    Posture posture = rig.posture_of(stance, facing);
    for (const auto& [turn, name] : std::views::zip(posture, bone_names(rig))) {
        const Vec3 angles = placement.turn_of(name) * from_degrees(amount);
        turn = turn_by_yaw(angles.y) * turn_about(x_axis, angles.x) * turn_about(z_axis, angles.z) *
               turn;
    }
    // Whatever is now lowest rests on the ground, so bent knees make it sit or kneel.
    BonePoses poses = rig.pose(posture, stance[Rig::pelvis].position, facing);
    const float lift = rig.bounds(stance).low.y - rig.bounds(poses).low.y;
    for (Pose& pose : poses) {
        pose.position.y += lift;
    }
    return poses;
}

/// Over the origin.
std::optional<BonePoses> poses_in_clip(const Things& things, const Thing& thing, const Rig& rig,
                                       const Playback& playback, double now) {
    const FittedRig* fitted = lender_of(things, thing, playback).fitted.get();
    const Clip* clip = clip_of(things, thing, playback);
    if (fitted == nullptr || clip == nullptr) {
        return std::nullopt;
    }
    const Rigging::Layer layer{clip, playback.seconds_into(clip->seconds, now)};
    BonePoses poses = fitted->poses_like(fitted->rigging->place(std::array{layer}));
    const bool is_own = playback.lender.empty() && poses.size() == rig.bones.size();
    return is_own ? poses : retarget(*fitted->anatomy, poses, rig);
}

} // namespace

const Block& lender_of(const Things& things, const Thing& thing, const Playback& playback) {
    const Placement lender{.block = playback.lender, .asset = playback.lender_asset};
    return things.can_make(lender) ? things.block_for(lender) : *thing.block;
}

const Clip* clip_of(const Things& things, const Thing& thing, const Playback& playback) {
    const ModelRef& model = lender_of(things, thing, playback).imported;
    return model && model->rigging ? model->rigging->find_clip(playback.clip) : nullptr;
}

BonePoses act_out(const Things& things, const Thing& thing, const Creature& creature, Vec3 feet,
                  Tick now, BonePoses stance) {
    const Rig& rig = *creature.rig;
    if (!thing.origin.bones.empty()) {
        const float stillness = eased(pose_fading_speeds.y, pose_fading_speeds.x,
                                      glm::length(creature.stride.velocity()));
        stance = strike_pose(rig, thing.origin, turn_by_yaw(creature.yaw), stillness, stance);
    }
    if (thing.look.clips.empty()) {
        return stance;
    }
    BonePoses poses = stance;
    for (const Playback& playback : thing.look.clips) {
        std::optional<BonePoses> over = poses_in_clip(things, thing, rig, playback, clock_at(now));
        for (Pose& pose : over ? std::span(*over) : std::span<Pose>()) {
            pose = Pose{feet, turn_by_yaw(creature.yaw)} * pose;
        }
        poses = blend_whole(rig, poses, over ? *over : stance, playback.amount(clock_at(now)));
    }
    return poses;
}

} // namespace romp
