// The chains of bones to one side of a skeleton, and which of their joints are the hip, the knee
// and the ankle, or the shoulder, the elbow and the wrist. It stands on Y = 0, mirrored in X = 0.
#pragma once

#include "assets/rigs/armature.hpp"

namespace romp::rigs {

/// From the trunk outward: a leg, an arm, an ear or a wing.
struct Chain {
    std::vector<Node> nodes;
    Vec3 root{};
    Vec3 tip{}; ///< The far end of its skin.
    float lowest = 0;

    float reach() const { return glm::distance(root, tip); }
};

/// Two bones and what is on their end. Twist bones and toes ride on these.
struct Limb {
    Node upper = no_node;
    Node lower = no_node;
    Node end = no_node; ///< The foot or the hand. Some rigs have none.
    Vec3 root{};
    Vec3 bend{};
    Vec3 ankle{}; ///< Or the wrist.
    Vec3 tip{};
};

/// Whether it is too near the mirror to be part of a limb.
bool is_central(Vec3 joint, float size);

/// `side` is 1 for +X or -1. A foot or a hand that hangs from the root, as a target for IK, is put
/// back on the end of its limb.
std::vector<Chain> chains_on(const Armature& armature, float side);

/// Nothing if it has no knee. `knee_way` is 1 or -1 to favour a joint that juts toward +Z or -Z.
std::optional<Limb> as_leg(const Armature& armature, const Chain& chain, float knee_way);
/// Nothing if it has no elbow.
std::optional<Limb> as_arm(const Armature& armature, const Chain& chain);

} // namespace romp::rigs
