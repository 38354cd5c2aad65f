#include "motion/rising.hpp"

#include "motion/figure.hpp"

#include <span>

namespace romp {
namespace {

/// A figure to pass through, and how far through the rise it comes.
struct Key {
    float at = 0;
    Figure figure;
};

constexpr Figure both_sides(Figure figure, Figure::Limb arm, Figure::Limb leg) {
    figure.left_arm = figure.right_arm = arm;
    figure.left_leg = figure.right_leg = leg;
    return figure;
}

constexpr Figure half_up =
    both_sides({.lean = 16, .stoop = 12, .nod = -16}, {22, 22, 30}, {48, 4, 52});

constexpr std::array from_back{
    Key{0.2f, both_sides({.lean = -68, .stoop = 28, .nod = 24}, {-42, 18, 45}, {42, 8, 48})},
    Key{0.42f, both_sides({.lean = -22, .stoop = 30, .nod = 2}, {-28, 22, 5}, {100, 12, 92})},
    Key{0.64f, both_sides({.lean = 22, .stoop = 24, .nod = -28}, {85, 14, 15}, {116, 12, 124})},
    Key{0.83f, half_up}};

constexpr std::array from_belly{
    Key{0.2f, both_sides({.lean = 80, .stoop = -18, .nod = -26}, {22, 22, 85}, {4, 5, 28})},
    Key{0.42f, both_sides({.lean = 74, .stoop = 4, .nod = -38}, {78, 8, 18}, {78, 6, 96})},
    Key{0.64f,
        {.lean = 22,
         .stoop = 16,
         .nod = -22,
         .left_arm = {48, 10, 45},
         .right_arm = {22, 20, 20},
         .left_leg = {112, 8, 104},
         .right_leg = {26, 5, 98}}},
    Key{0.83f, half_up}};

constexpr std::array from_dangling{
    Key{0.55f, both_sides({.lean = 8, .stoop = 6, .nod = -6}, {10, 32, 20}, {28, 4, 38})}};

std::span<const Key> keys_of(Rising::Way way) {
    switch (way) {
    case Rising::Way::from_back:
        return from_back;
    case Rising::Way::from_belly:
        return from_belly;
    default:
        return from_dangling;
    }
}

} // namespace

Rising::Rising(const Rig& rig, const BonePoses& lying, Vec3 feet, float pace) {
    const Pose& pelvis = lying[humanoid::pelvis];
    const Vec3 headward = pelvis.rotation * y_axis;
    const Vec3 forward = pelvis.rotation * z_axis;
    const Bounds bounds = rig.bounds(lying);
    const bool on_legs = pelvis.position.y - bounds.low.y > 0.4f;
    if (headward.y > 0.7f && on_legs) {
        way_ = Way::from_dangling;
        yaw_ = yaw_of(forward);
    } else if (forward.y > 0 || headward.y > 0.85f) {
        way_ = Way::from_back;
        yaw_ = yaw_of(forward * headward.y - headward * forward.y - headward * 0.1f);
    } else {
        way_ = Way::from_belly;
        yaw_ = yaw_of(forward * headward.y - headward * forward.y + headward * 0.1f);
    }
    start_ = Rig::posture_of(lying, turn_by_yaw(yaw_));
    start_offset_ = Vec3(pelvis.position.x, bounds.low.y, pelvis.position.z) - feet;
    step_ = pace * tick_seconds / (way_ == Way::from_dangling ? 0.5f : 1.4f);
}

BonePoses Rising::poses(const Rig& rig, Vec3 feet, const Posture& standing) const {
    const std::span<const Key> keys = keys_of(way_);
    const auto next = std::ranges::upper_bound(keys, progress_, {}, &Key::at);
    const bool first = next == keys.begin();
    const bool last = next == keys.end();
    const float from = first ? 0 : next[-1].at;
    const float to = last ? 1 : next->at;
    // Half eased: each figure is felt, but the body doesn't stop on it.
    const float amount = (progress(from, to, progress_) + eased(from, to, progress_)) / 2;
    const Posture posture = blend(first ? start_ : next[-1].figure.posture(),
                                  last ? standing : next->figure.posture(), amount);

    // Whatever is lowest rests on the ground, be it a back, a knee or a shoe.
    const Vec3 over = feet + flat(start_offset_) * (1 - eased(0, 0.85f, progress_));
    const float ground = feet.y + start_offset_.y * (1 - eased(0, 0.45f, progress_));
    BonePoses poses = rig.pose(posture, over, turn_by_yaw(yaw_));
    const float lift = ground - rig.bounds(poses).low.y;
    for (Pose& pose : poses) {
        pose.position.y += lift;
    }
    return poses;
}

} // namespace romp
