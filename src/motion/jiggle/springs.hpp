// Spring bones. Each link of a jiggle rig lags behind whatever carries it, swings back, and stays
// within its limit, out of its colliders and above the floor.
#pragma once

#include "assets/jiggle/jiggle_rig.hpp"

#include <optional>
#include <span>

namespace romp {

/// What a rig is going through. The first three numbers are times what its links say.
struct JiggleConditions {
    float amount = 1;
    float stiffness = 1;
    float damping = 1;
    std::optional<float> degrees; ///< In place of each link's own limit.
    float floor = std::numeric_limits<float>::lowest();
    Vec3 wind{};
};

/// In the world's space.
struct JiggleState {
    struct Spring {
        /// Which way its tip is off its rest. Its length is twice the tangent of half the angle,
        /// which is the angle itself when that is small, and can never wrap round.
        Vec3 bend{};
        Vec3 speed{};
        Vec3 anchor{}; ///< Where its base alone would put its tip.
        Vec3 lead{};   ///< How far the links before it have moved its tip.
        Vec3 drive{};  ///< The velocity of those two.
    };

    std::vector<Spring> springs;
    /// For each link, its turn about its pivot and its slide, on top of its parent's.
    std::vector<Pose> swings;
    bool knows_drive = false;
};

// In these, `frames` takes the model at rest to the world, once for each of the rig's frames.

/// As it would hang if it had been still for a long time.
JiggleState hang_at_rest(const JiggleRig& rig, std::span<const Mat4> frames,
                         const JiggleConditions& conditions = {});
/// Any step is stable. A long hitch leaves it at rest, and a teleport doesn't shake it.
void swing_on(JiggleState& state, const JiggleRig& rig, std::span<const Mat4> frames, float seconds,
              const JiggleConditions& conditions = {});
/// Sets every link swinging, as a poke would.
void shake_up(JiggleState& state, const JiggleRig& rig, const JiggleConditions& conditions = {});

/// Turns a model's skinning matrices, which must be in the world's space.
void swing_joints(const JiggleRig& rig, std::span<const Pose> swings, std::span<Mat4> joints);

} // namespace romp
