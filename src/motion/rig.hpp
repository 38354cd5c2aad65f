// An anatomy made physical: each bone's shape, share of the weight and joint limits, and the limbs
// that they add up to.
#pragma once

#include "assets/toys/physique.hpp"
#include "base/pool.hpp"
#include "physics/body.hpp"
#include "physics/shape.hpp"

namespace romp {

/// How each bone is turned from its parent; the pelvis, from the way the creature faces.
using Posture = PooledList<Quat>;

struct Rig {
    using Index = Anatomy::Index;
    static constexpr Index pelvis = 0;
    static constexpr Index chest = 1;

    struct Bone : Anatomy::Bone {
        Vec3 offset{}; ///< From the parent's joint at rest; for the pelvis, from the ground.
        Shape shape;
        float mass_share = 0;
        JointLimits limits;
    };

    /// An arm or a leg.
    struct Limb {
        Index upper = 0;
        Index lower = 0;
        Index foot = 0; ///< Only a leg has one.
        Vec3 home{};    ///< Where its sole, or its hand, is at rest.
        float reach = 0;
    };

    explicit Rig(const Anatomy& anatomy);
    /// With shapes that match the built-in person's model.
    static Rig person(const Physique& physique);

    bool upright = false;
    /// Only bones that were shaped by hand are sure not to overlap at rest.
    bool collides_with_itself = false;
    std::vector<Bone> bones;
    /// The first so many have bodies in a ragdoll.
    Index solid_count = 0;
    Index head = 0;
    std::vector<Limb> legs; ///< From front to back, left before right.
    std::vector<Limb> arms;
    std::vector<Index> tail;
    float hip_height = 0;
    float height = 0;
    /// From the hind feet to the front ones. 0 with two legs.
    float wheelbase = 0;

    /// Follows the chain of joints out from a pelvis at `pelvis_at`, facing the way of `facing`.
    BonePoses pose(const Posture& posture, Vec3 pelvis_at, Quat facing) const;
    /// The inverse of `pose`.
    Posture posture_of(const BonePoses& poses, Quat facing) const;
    Bounds bounds(const BonePoses& poses) const;
    /// Of those with bodies, the bone whose surface is nearest to `point`, roughly.
    Index nearest_bone(const BonePoses& poses, Vec3 point) const;
    /// Its own shape, and those of the bones that ride on it.
    Shape body_shape(Index bone) const;
    /// The point of a leg's foot that meets the ground.
    Vec3 sole(const BonePoses& poses, const Limb& leg) const;
};

} // namespace romp
