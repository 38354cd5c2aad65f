// Recognises a skeleton as a person's or a four-legged animal's. Its shape and its skin decide, and
// names only settle what those leave in doubt.
#pragma once

#include "assets/rigs/limbs.hpp"
#include "base/error.hpp"

namespace romp::rigs {

struct BodyPlan {
    /// Standing on Y = 0 and facing +Z, in its file's units.
    Armature armature;
    std::vector<Limb> legs; ///< From front to back, left before right.
    std::vector<Limb> arms; ///< Left and right. An animal has none.
    Node head = no_node;
    /// Only an animal has these, and not every one.
    Node neck = no_node;
    std::vector<Node> tail;

    bool is_upright() const { return !arms.empty(); }
};

/// The error says which part is missing.
Result<BodyPlan> recognise(const Rigging& rigging);

} // namespace romp::rigs
