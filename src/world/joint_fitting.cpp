#include "world/joint_fitting.hpp"

#include "world/level.hpp"

namespace romp {
namespace {

struct FittingTuning {
    /// Less than this is only the rounding of things that moved together.
    float stray = 0.003f;
    float stray_cosine = 0.99999f; ///< Of half the angle.
    /// A level doesn't say how a person's limbs lie, so an end on one is taken to be this high.
    float waist = 1;
};

constexpr FittingTuning fitting_tuning;

Pose in_world(const JointEnd& end, const Bearer& on) {
    return on.pose *
           Pose{on.is_person ? y_axis * fitting_tuning.waist : end.frame.position * on.scale,
                glm::normalize(end.frame.rotation)};
}

float span_of(const Joint& joint, const std::array<Bearer, 2>& on) {
    return glm::distance(in_world(joint.ends[0], on[0]).position,
                         in_world(joint.ends[1], on[1]).position);
}

} // namespace

Joint refitted(Joint joint, const std::array<Bearer, 2>& before,
               const std::array<Bearer, 2>& after) {
    if (before == after) {
        return joint;
    }
    if (!joint.is_rigid()) {
        const float longer = span_of(joint, after) - span_of(joint, before);
        if (std::abs(longer) > fitting_tuning.stray) {
            joint.length = std::clamp(std::round((joint.length + longer) * 1000) / 1000,
                                      Joint::shortest_rope, Joint::longest_rope);
        }
        return joint;
    }
    const int leader = joint.ends[1].thing == ThingId::none || after[0].is_person ? 0 : 1;
    JointEnd& follower = joint.ends.at(1 - leader);
    const Bearer& under = after.at(1 - leader);
    const Pose wanted = after.at(leader).is_person
                            ? after.at(leader).pose * before.at(leader).pose.inverse() *
                                  in_world(follower, before.at(1 - leader))
                            : in_world(joint.ends.at(leader), after.at(leader));
    const Pose now = in_world(follower, under);
    const bool has_strayed =
        glm::distance(now.position, wanted.position) > fitting_tuning.stray ||
        std::abs(glm::dot(now.rotation, wanted.rotation)) < fitting_tuning.stray_cosine;
    if (has_strayed && !under.is_person) {
        const Pose local = under.pose.inverse() * wanted;
        follower.frame =
            rounded({glm::clamp(local.position / under.scale, 1 - Level::reach, Level::reach - 1),
                     glm::normalize(local.rotation)});
    }
    return joint;
}

} // namespace romp
