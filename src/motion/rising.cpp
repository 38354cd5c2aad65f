#include "motion/rising.hpp"

#include "motion/figure.hpp"
#include "motion/stance.hpp"

#include <span>

namespace romp {
namespace {

/// A figure to pass through, and how far through the rise it comes.
struct Key {
    float at = 0;
    Figure figure;
};

/// The same, for any creature.
struct Stage {
    float at = 0;
    Posture posture;
};

constexpr Figure both_sides(Figure figure, Figure::Limb arm, Figure::Limb leg) {
    figure.left_arm = figure.right_arm = arm;
    figure.left_leg = figure.right_leg = leg;
    return figure;
}

constexpr Figure half_up =
    both_sides({.lean = 16, .stoop = 12, .nod = -16}, {22, 22, 30}, {48, 4, 52});

constexpr std::array from_sitting{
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

/// An arm and a leg reach across and take them over, and then they rise as from the belly.
constexpr std::array rolling_over{Key{0.19f,
                                      {.lean = 88,
                                       .roll = 108,
                                       .stoop = 10,
                                       .twist = -14,
                                       .nod = 10,
                                       .left_arm = {55, 0, 60},
                                       .right_arm = {35, 0, 70},
                                       .left_leg = {35, 0, 50},
                                       .right_leg = {12, 0, 25}}},
                                  Key{0.37f,
                                      {.lean = 86,
                                       .roll = 25,
                                       .stoop = -12,
                                       .nod = -22,
                                       .left_arm = {15, 30, 110},
                                       .right_arm = {0, 15, 125},
                                       .left_leg = {22, 14, 45},
                                       .right_leg = {6, 2, 25}}}};

constexpr std::array from_dangling{
    Key{0.55f, both_sides({.lean = 8, .stoop = 6, .nod = -6}, {10, 32, 20}, {28, 4, 38})}};

Figure mirrored(Figure figure) {
    figure.roll = -figure.roll;
    figure.twist = -figure.twist;
    std::swap(figure.left_arm, figure.right_arm);
    std::swap(figure.left_leg, figure.right_leg);
    return figure;
}

std::vector<Stage> stages_of_person(Rising::Way way, float side) {
    std::vector<Stage> stages;
    const auto add = [&](std::span<const Key> keys, float from = 0) {
        for (const Key& key : keys) {
            stages.push_back({glm::mix(from, 1.0f, key.at),
                              (side > 0 ? key.figure : mirrored(key.figure)).posture()});
        }
    };
    switch (way) {
    case Rising::Way::from_back:
        add(rolling_over);
        add(std::span(from_belly).subspan(1), 0.22f);
        break;
    case Rising::Way::from_belly:
        add(from_belly);
        break;
    case Rising::Way::from_sitting:
        add(from_sitting);
        break;
    case Rising::Way::from_dangling:
        add(from_dangling);
        break;
    case Rising::Way::from_stumble:
        break;
    }
    return stages;
}

/// It tucks its legs in, rolls onto its belly, props itself up in front, and heaves up behind.
std::vector<Stage> stages_of_animal(const Rig& rig, Rising::Way way, float side) {
    if (way == Rising::Way::from_stumble) {
        return {};
    }
    if (way == Rising::Way::from_dangling) {
        return {{0.55f, crouching(rig, 0.8f, 0.8f)}};
    }
    std::vector<Stage> stages{{0.42f, crouching(rig, 0.42f, 0.45f)},
                              {0.72f, crouching(rig, 0.5f, 0.92f)}};
    if (way == Rising::Way::from_back) {
        stages.insert(stages.begin(), {0.2f, stages[0].posture});
        stages[0].posture[Rig::pelvis] = turn_about(z_axis, side * from_degrees(70));
    }
    return stages;
}

/// Nothing stands on its tail, though a long one would reach the ground first.
float lowest_but_tail(const Rig& rig, const BonePoses& poses) {
    Bounds all;
    for (const auto& [bone, pose] : std::views::zip(rig.bones, poses)) {
        if (bone.role != Anatomy::Role::tail) {
            all.add(bounds_of(bone.shape, pose));
        }
    }
    return all.low.y;
}

} // namespace

Rising::Rising(const Rig& rig, const BonePoses& lying, Vec3 feet, float pace) {
    const Pose& pelvis = lying[Rig::pelvis];
    const Vec3 up = pelvis.rotation * y_axis;
    const Vec3 forward = pelvis.rotation * z_axis;
    const bool on_legs = pelvis.position.y - lowest_but_tail(rig, lying) > 0.62f * rig.hip_height;
    // The way that it would face if it were tipped upright.
    const Vec3 ahead = forward * up.y - up * forward.y;
    float seconds = 1.4f;
    side_ = (pelvis.rotation * x_axis).y > 0 ? 1 : -1;
    if (up.y > 0.7f && on_legs) {
        way_ = Way::from_dangling;
        yaw_ = yaw_of(forward);
        seconds = 0.5f;
    } else if (!rig.upright) {
        way_ = up.y > 0.4f ? Way::from_belly : Way::from_back;
        yaw_ = yaw_of(std::abs(forward.y) < 0.8f ? forward : ahead);
    } else if (up.y > 0.6f && (forward.y > 0 || up.y > 0.85f)) {
        way_ = Way::from_sitting;
        yaw_ = yaw_of(ahead);
    } else {
        way_ = forward.y > 0 ? Way::from_back : Way::from_belly;
        yaw_ = yaw_of(std::abs(up.y) < 0.8f ? up : ahead);
        seconds = forward.y > 0 ? 1.8f : seconds;
    }
    start_from(rig, lying, feet, seconds / pace);
}

Rising Rising::after_stumble(const Rig& rig, const BonePoses& poses, Vec3 feet) {
    Rising rising;
    rising.way_ = Way::from_stumble;
    rising.yaw_ = yaw_of(poses[Rig::pelvis].rotation * z_axis);
    rising.start_from(rig, poses, feet, 0.35f);
    return rising;
}

void Rising::start_from(const Rig& rig, const BonePoses& poses, Vec3 feet, float seconds) {
    const Vec3 pelvis = poses[Rig::pelvis].position;
    start_ = rig.posture_of(poses, turn_by_yaw(yaw_));
    start_offset_ = Vec3(pelvis.x, lowest_but_tail(rig, poses), pelvis.z) - feet;
    step_ = tick_seconds / seconds;
}

BonePoses Rising::poses(const Rig& rig, Vec3 feet, const BonePoses& standing) const {
    const Quat facing = turn_by_yaw(yaw_);
    std::vector<Stage> stages =
        rig.upright ? stages_of_person(way_, side_) : stages_of_animal(rig, way_, side_);
    stages.insert(stages.begin(), {0, start_});
    stages.push_back({1, rig.posture_of(standing, facing)});
    const auto next =
        std::ranges::upper_bound(stages.begin(), stages.end() - 1, progress_, {}, &Stage::at);
    const Stage& last = next[-1];
    // Half eased: each figure is felt, but the body doesn't stop on it.
    const float amount =
        (progress(last.at, next->at, progress_) + eased(last.at, next->at, progress_)) / 2;

    // Whatever is lowest rests on the ground, be it a back, a knee or a shoe.
    const Vec3 over =
        glm::mix(feet + start_offset_, standing[Rig::pelvis].position, eased(0, 0.85f, progress_));
    const float ground = glm::mix(feet.y + start_offset_.y, lowest_but_tail(rig, standing),
                                  eased(0, 0.45f, progress_));
    BonePoses poses = rig.pose(blend(last.posture, next->posture, amount), over, facing);
    const float lift = ground - lowest_but_tail(rig, poses);
    for (Pose& pose : poses) {
        pose.position.y += lift;
    }
    return poses;
}

} // namespace romp
