// Builds an anatomy inside a skeleton that has been recognised and brought to life size.
#pragma once

#include "assets/anatomy.hpp"
#include "assets/rigs/body_plan.hpp"

namespace romp::rigs {

struct Frame {
    Anatomy anatomy;
    /// For each bone, what takes it from where the armature has it to the anatomy's rest.
    std::vector<Pose> settling;
    /// For each bone, the node that stands for it.
    std::vector<Node> leaders;
    /// For each node, the bone that it rides on.
    std::vector<Anatomy::Index> bearers;
};

Frame frame_of_person(const BodyPlan& plan);
Frame frame_of_animal(const BodyPlan& plan);

/// Gives every node its bearer, and the trunk its leaders. The other bones must have theirs.
/// Of the trunk, what lies on the `chestward` side of the chest's joint is the chest.
void share_out_nodes(Frame& frame, const Armature& armature, Vec3 chestward);
/// All that rides on a bone, at the anatomy's rest.
std::vector<Vec3> skin_on(const Frame& frame, const Armature& armature, Anatomy::Index bone);
/// Gives each bone the radius of its skin, and rounds every length to a tenth of a millimetre.
void measure_radii(Frame& frame, const Armature& armature);

} // namespace romp::rigs
