// A skeleton made physical: each bone's shape, share of the weight and joint limits.
#pragma once

#include "assets/toys/physique.hpp"
#include "physics/body.hpp"
#include "physics/shape.hpp"

namespace romp {

/// How each bone is turned from its parent; the pelvis, from the way the creature faces.
using Posture = humanoid::PerBone<Quat>;

struct Rig {
    struct Bone {
        Vec3 offset{}; ///< From the parent's joint at rest; for the pelvis, from the ground.
        Shape shape;
        float mass_share = 0;
        JointLimits limits;
    };

    humanoid::PerBone<Bone> bones;

    static Rig person(const Physique& physique);

    /// Follows the chain of joints out from a pelvis at `pelvis`, facing the way of `facing`.
    BonePoses pose(const Posture& posture, Vec3 pelvis, Quat facing) const;
    /// The inverse of `pose`.
    static Posture posture_of(const BonePoses& poses, Quat facing);
    Bounds bounds(const BonePoses& poses) const;
    /// The bone whose surface is nearest to `point`, roughly.
    humanoid::Bone nearest_bone(const BonePoses& poses, Vec3 point) const;
};

} // namespace romp
