// An imported person or animal at life size: the anatomy that moves it, and how its own skeleton
// follows that. It uses only arithmetic that is the same on every machine.
#pragma once

#include "assets/anatomy.hpp"
#include "assets/rigging.hpp"
#include "base/error.hpp"

namespace romp {

struct FittedRig {
    /// One of the model's joints, which rides on one bone of the anatomy. So nothing can stretch
    /// but the skin over a joint.
    struct Rider {
        Anatomy::Index bone = 0;
        Mat4 in_bone{1};
        /// It is one of several weapons in one hand, and isn't the one that is shown.
        bool is_put_away = false;
    };

    /// The node whose turn in a clip is a bone's turn.
    struct Leader {
        std::uint32_t node = 0;
        Mat4 bone_in_node{1};
    };

    /// The name of the `asset` may say what animal it is. The error says which part is missing.
    static Result<FittedRig> of(const Model& model, std::string_view asset);

    AnatomyRef anatomy;
    std::shared_ptr<const Rigging> rigging;
    std::string block; ///< The id of the built-in creature that it is most like.
    /// From the model's space to life size, standing on the origin and facing +Z.
    Mat4 to_life{1};
    std::vector<Rider> riders;   ///< One for each of the rigging's joints.
    std::vector<Leader> leaders; ///< One for each of the anatomy's bones.

    /// The anatomy over the origin, posed like nodes that `Rigging::place` has placed.
    BonePoses poses_like(std::span<const Mat4> nodes) const;

    /// What the anatomy is too plain to show of one of its own clips, such as the curl of a spine
    /// or of fingers.
    struct Detail {
        Rigging::Layer clip;
        float share = 0;
    };
    /// The matrices that skin the rigging's body.
    std::vector<Mat4> joints(const BonePoses& poses, std::span<const Detail> details = {}) const;
};

} // namespace romp
