#include "motion/stance.hpp"

#include "base/random.hpp"
#include "motion/figure.hpp"
#include "motion/ik.hpp"
#include "motion/swimming.hpp"

namespace romp {
namespace {

/// Lengths are in hip heights.
constexpr struct {
    Vec2 neck_range{from_degrees(60), from_degrees(35)};
    float wave_seconds = 1.3f;
    /// Every rhythm fits a whole number of times into this, so the clock can wrap unseen.
    float loop_seconds = 36;
    float most_tilt = from_degrees(25);
    float most_bank = from_degrees(14);
    float bob = 0.04f;
    float sway = 0.03f;
    float crouch = 0.42f;
    /// Legs are never locked straight, where the least bob would snap the knee.
    float straightest = 0.998f;
    Vec2 wag_hertz{0.6f, 5.5f};
    float tail_stiffness = 90;
    float tail_damping = 9;
    float grazing_neck = from_degrees(-38);
} stance_tuning;

/// From 0 at a walk to 1 at a run.
float haste_of(const Rig& rig, const Stride& stride) {
    const float froude =
        glm::dot(stride.velocity(), stride.velocity()) / (gravity * rig.hip_height);
    return eased(0.3f, 1.3f, froude);
}

Vec3 ankle_over(const Rig& rig, const Rig::Limb& leg, const Stride::Foot& foot) {
    return foot.sole() + foot.at.rotation * y_axis * rig.bones[leg.foot].joint.y;
}

/// How far the trunk has to sink for every foot that is down, or nearly, to be within reach.
float sinking_for(const Rig& rig, const Stride& stride, const BonePoses& poses) {
    float most = 0;
    for (const auto& [leg, foot] : std::views::zip(rig.legs, stride.feet())) {
        const Vec3 span = poses[leg.upper].position - ankle_over(rig, leg, foot);
        const float reach = stance_tuning.straightest * leg.reach;
        const float highest = std::sqrt(
            std::max(reach * reach - glm::dot(flat(span), flat(span)), 0.1f * reach * reach));
        const float say =
            foot.planted ? 1 : eased(0.6f, 1, foot.swing) + eased(0.3f, 0, foot.swing);
        most = std::max(most, (span.y - highest) * say);
    }
    return most * (1 - stride.flight());
}

void put_feet_down(const Rig& rig, const Stride& stride, BonePoses& poses) {
    const float sinking = sinking_for(rig, stride, poses);
    for (Pose& pose : poses) {
        pose.position.y -= sinking;
    }
    for (const auto& [leg, foot] : std::views::zip(rig.legs, stride.feet())) {
        reach_for(rig, leg, ankle_over(rig, leg, foot), poses);
        // In the air it hangs from the ankle.
        const float hanging =
            foot.planted ? 0 : std::max(0.8f * sine(pi * foot.swing), 0.7f * stride.flight());
        poses[leg.foot].rotation = blend(foot.at.rotation, poses[leg.foot].rotation, hanging);
    }
}

} // namespace

Stance::Stance(std::uint32_t variant)
    : seconds_(Random(variant).between(0, stance_tuning.loop_seconds)) {}

void Stance::tick(const Manner& wanted, Vec3 sight, float turn_speed, const Stride& stride) {
    seconds_ += seconds_ < stance_tuning.loop_seconds ? tick_seconds
                                                      : tick_seconds - stance_tuning.loop_seconds;
    wave_seconds_left_ = std::max(wave_seconds_left_ - tick_seconds, 0.0f);
    manner_.crouch = approach(manner_.crouch, wanted.crouch, 5 * tick_seconds);
    manner_.graze = approach(manner_.graze, wanted.graze, 2 * tick_seconds);
    manner_.rest =
        approach(manner_.rest, wanted.rest, (wanted.rest > 0 ? 1.0f : 3.0f) * tick_seconds);
    manner_.wag = approach(manner_.wag, wanted.wag, 2 * tick_seconds);
    manner_.swim = approach(manner_.swim, wanted.swim, 3 * tick_seconds);
    for (const auto& [hand, grip, goal] : std::views::zip(manner_.hands, grips_, wanted.hands)) {
        hand = goal ? goal : hand;
        grip = approach(grip, goal ? 1 : 0, 9 * tick_seconds);
    }

    const Vec2 gaze{yaw_of(sight), 0.7f * arc_tangent(sight.y, glm::length(flat(sight)))};
    look_ +=
        (glm::clamp(gaze, -stance_tuning.neck_range, stance_tuning.neck_range) - look_) * 0.14f;
    const float inward = stride.velocity().z * turn_speed / gravity;
    bank_ +=
        (std::clamp(0.5f * inward, -stance_tuning.most_bank, stance_tuning.most_bank) - bank_) *
        0.15f;

    // The tail lags behind a turn, and streams and bounces with the gait.
    const Vec2 pulled{std::clamp(-0.15f * turn_speed, -0.5f, 0.5f) + 0.25f * stride.load().left,
                      0.4f * progress(1, 5, stride.velocity().z) + 0.3f * stride.load().front +
                          0.25f * manner_.wag - 0.4f * manner_.rest};
    tail_speed_ += ((pulled - tail_) * stance_tuning.tail_stiffness -
                    tail_speed_ * stance_tuning.tail_damping) *
                   tick_seconds;
    tail_ += tail_speed_ * tick_seconds;
    const float hertz = glm::mix(stance_tuning.wag_hertz.x, stance_tuning.wag_hertz.y, manner_.wag);
    wag_phase_ = wrap_angle(wag_phase_ + 2 * pi * hertz * tick_seconds);
}

void Stance::wave() {
    if (!is_waving()) {
        wave_seconds_left_ = stance_tuning.wave_seconds;
    }
}

BonePoses Stance::poses(const Rig& rig, const Stride& stride, Vec3 position, float yaw) const {
    const Pose place{position, turn_by_yaw(yaw)};
    const float length = rig.hip_height;
    const float haste = haste_of(rig, stride);
    const Vec2 level = stride.level();

    // A walk vaults over a straight leg, which bobs it. A run sinks into each step, and springs.
    const float belly =
        rig.upright ? 0.6f * length : rig.bones[Rig::chest].joint.y - rig.bones[Rig::chest].radius;
    const float stooping = stance_tuning.crouch * length * eased(0, 1, manner_.crouch) +
                           haste * length * (0.04f + 2 * stance_tuning.bob * stride.load().all) +
                           stride.squash() + (rig.upright ? 0 : 0.08f * length * manner_.graze);
    const float sunk = std::min(glm::mix(stooping, belly, eased(0, 1, manner_.rest)), belly);
    const Vec3 middle{0, rig.bones[Rig::pelvis].joint.y, 0};
    const Vec3 sway{(stance_tuning.sway * stride.load().left * (1 - haste) + bank_ / 2) * length,
                    -sunk, 0};

    Quat tilt = turn_about(z_axis, -bank_);
    if (!rig.upright) {
        const float slope = rig.wheelbase > 0 ? arc_tangent(level.x - level.y, rig.wheelbase) : 0;
        const float rocking = 0.13f * haste * stride.load().front;
        const float pecking = (rig.wheelbase > 0 ? 0.13f : 0.6f) * eased(0, 1, manner_.graze);
        tilt = turn_about(x_axis,
                          std::clamp(slope, -stance_tuning.most_tilt, stance_tuning.most_tilt) +
                              rocking + pecking) *
               turn_about(z_axis, -bank_ + 0.05f * stride.load().left);
    }
    const Pose trunk = Pose{{position.x, (level.x + level.y) / 2, position.z}, place.rotation} *
                       Pose{middle + sway, tilt};
    BonePoses poses =
        rig.pose(rig.upright ? person_posture(rig, stride, place) : animal_posture(rig, stride),
                 trunk * (rig.bones[Rig::pelvis].joint - middle), trunk.rotation);
    put_feet_down(rig, stride, poses);
    if (manner_.swim > 0) {
        swim(rig, place, {eased(0, 1, manner_.swim), stride.velocity().z, seconds_, look_.x},
             poses);
    }
    hold_out_hands(rig, place, poses);
    curl_tail(rig, poses);
    return poses;
}

Posture Stance::person_posture(const Rig& rig, const Stride& stride, const Pose& place) const {
    const float breath = rhythm(3);
    const float haste = haste_of(rig, stride);
    const float low = std::max(eased(0, 1, manner_.crouch), manner_.rest);
    const Vec3 apart = glm::conjugate(place.rotation) *
                       (stride.feet()[0].at.position - stride.feet()[1].at.position);
    // Each arm goes forward with the other leg.
    const float lead = std::clamp(apart.z / (0.8f * rig.hip_height), -1.2f, 1.2f);
    const auto arm = [&](float forward) {
        return Figure::Limb{.forward = glm::mix(26.0f, 46.0f, haste) * forward + 18 * low,
                            .out = 3 + 2 * breath + 8 * haste + 42 * stride.flight(),
                            .bend = 12 + 3 * breath + 14 * std::max(forward, 0.0f) + 62 * haste +
                                    30 * low};
    };
    const float lean =
        3 * std::clamp(stride.velocity().z, -2.0f, 4.0f) + 24 * low + 30 * manner_.graze;
    Figure figure{.lean = 0.5f * lean,
                  .sway = 1.2f * rhythm(7.2f) - 2.5f * stride.load().left,
                  .roll = -6 * lead,
                  .stoop = 0.5f * lean - 1.6f * breath,
                  .twist = 0.2f * to_degrees(look_.x) + 13 * lead,
                  .nod = 1.2f * breath - to_degrees(look_.y) - 0.7f * lean,
                  .look_left = 0.8f * to_degrees(look_.x) - 7 * lead,
                  .tilt = 3.5f * rhythm(9),
                  .left_arm = arm(-lead),
                  .right_arm = arm(lead)};
    if (!is_waving()) {
        return figure.posture();
    }
    const Posture idle = figure.posture();
    figure.right_arm = {.forward = -12, .out = 128 + 15 * rhythm(0.36f), .bend = 18};
    figure.tilt = -8;
    const float raised = eased(0, 0.3f, wave_seconds_left_) *
                         eased(0, 0.22f, stance_tuning.wave_seconds - wave_seconds_left_);
    return blend(idle, figure.posture(), raised);
}

Posture Stance::animal_posture(const Rig& rig, const Stride& stride) const {
    Posture posture(rig.bones.size(), unturned);
    const float haste = haste_of(rig, stride);
    const float wiggle = 0.1f * manner_.wag * manner_.wag * sine(wag_phase_);
    posture[Rig::pelvis] = turn_by_yaw(-wiggle / 2);
    posture[Rig::chest] =
        turn_by_yaw(wiggle + 0.8f * bank_) * turn_about(x_axis, 0.012f * rhythm(3));

    const float grazing = eased(0, 1, manner_.graze);
    const Vec2 look = look_ * (1 - grazing);
    const Rig::Index neck = rig.bones[rig.head].parent;
    const Vec3 along = rig.bones[rig.head].joint - rig.bones[neck].joint;
    const float raised = neck != Rig::chest ? arc_tangent(along.y, along.z) : 0;
    const float stretch =
        0.3f * haste * raised + 0.07f * stride.load().front + 0.06f * (stride.load().all - 0.5f);
    const float down = grazing * (raised - stance_tuning.grazing_neck) + stretch;
    const float nibble = grazing * (0.55f + 0.09f * rhythm(0.4f) + 0.06f * rhythm(2.4f));
    if (neck != Rig::chest) {
        posture[neck] = turn_by_yaw(0.5f * look.x + 0.2f * grazing * rhythm(6)) *
                        turn_about(x_axis, down - 0.4f * look.y);
    }
    const float levelling = neck != Rig::chest ? -down : 0;
    posture[rig.head] = turn_about(x_axis, levelling) * turn_by_yaw(0.5f * look.x) *
                        turn_about(x_axis, nibble - 0.6f * look.y) *
                        turn_about(z_axis, 0.06f * rhythm(9));
    return posture;
}

void Stance::hold_out_hands(const Rig& rig, const Pose& place, BonePoses& poses) const {
    for (const auto& [arm, hand, grip] : std::views::zip(rig.arms, manner_.hands, grips_)) {
        if (hand && grip > 0) {
            const Vec3 swinging = poses[arm.lower] * (arm.home - rig.bones[arm.lower].joint);
            reach_for(rig, arm, glm::mix(swinging, place * *hand, eased(0, 1, grip)), poses);
        }
    }
}

void Stance::curl_tail(const Rig& rig, BonePoses& poses) const {
    if (rig.tail.empty()) {
        return;
    }
    std::array<Vec3, Anatomy::most_bones> storage{};
    const std::span points(storage.data(), rig.tail.size() + 1);
    points[0] = poses[rig.tail.front()].position;
    for (std::size_t at = 0; at < rig.tail.size(); ++at) {
        const Rig::Bone& bone = rig.bones[rig.tail[at]];
        points[at + 1] = poses[rig.tail[at]] * (bone.tip - bone.joint);
    }
    const Vec3 straight = points.back() - points.front();
    const float length = glm::length(straight);
    const Vec3 swung{tail_.x + (0.12f + 0.6f * manner_.wag) * sine(wag_phase_), tail_.y, 0};
    const Vec3 way = normalized_or(straight + poses[Rig::pelvis].rotation * swung * length, y_axis);
    pull_chain(points, points.front() + way * (0.96f * length));
    for (std::size_t at = 0; at < rig.tail.size(); ++at) {
        const Rig::Bone& bone = rig.bones[rig.tail[at]];
        Pose& pose = poses[rig.tail[at]];
        const Quat turn = turn_between(pose.rotation * normalized_or(bone.tip - bone.joint, y_axis),
                                       normalized_or(points[at + 1] - points[at], y_axis));
        pose = {points[at], turn * pose.rotation};
    }
}

Posture crouching(const Rig& rig, float hind, float front) {
    const Vec3 middle{0, rig.bones[Rig::pelvis].joint.y, 0};
    const float pitch = arc_tangent((hind - front) * rig.hip_height,
                                    std::max(rig.wheelbase, 2 * rig.hip_height / 3));
    const Pose trunk{middle - y_axis * (rig.hip_height * (1 - (hind + front) / 2)),
                     turn_about(x_axis, pitch)};
    Posture posture(rig.bones.size(), unturned);
    posture[rig.head] = turn_about(x_axis, -0.7f * pitch);
    BonePoses poses =
        rig.pose(posture, trunk * (rig.bones[Rig::pelvis].joint - middle), trunk.rotation);
    for (const Rig::Limb& leg : rig.legs) {
        reach_for(rig, leg, rig.bones[leg.foot].joint, poses);
    }
    return rig.posture_of(poses, unturned);
}

} // namespace romp
