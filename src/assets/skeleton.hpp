// The bones of a person, as their model and their ragdoll both see them.
#pragma once

#include "base/math.hpp"
#include "base/pool.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace romp {

namespace humanoid {

/// Parents come before their children. A person faces +Z, so their left is +X.
enum Bone : std::uint8_t {
    pelvis,
    torso,
    head,
    left_upper_arm,
    left_forearm,
    right_upper_arm,
    right_forearm,
    left_thigh,
    left_calf,
    right_thigh,
    right_calf,
    left_foot,
    right_foot,
    bone_count,
};

/// The pelvis is its own.
inline constexpr std::array<Bone, bone_count> parent_of{
    pelvis, pelvis,     torso,  torso,       left_upper_arm, torso,     right_upper_arm,
    pelvis, left_thigh, pelvis, right_thigh, left_calf,      right_calf};

template <class T>
using PerBone = std::array<T, bone_count>;

} // namespace humanoid

/// Where each bone is in the world. A bone's origin is the joint with its parent, and in the rest
/// pose no bone is turned.
using BonePoses = PooledList<Pose>;

} // namespace romp
