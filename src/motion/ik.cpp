#include "motion/ik.hpp"

namespace romp {
namespace {

/// Takes X to `along`, and Y as near to `hinge` as it can.
Quat frame_of(Vec3 along, Vec3 hinge) {
    const Vec3 x = normalized_or(along, -y_axis);
    const Vec3 y = normalized_or(hinge - x * glm::dot(hinge, x), z_axis);
    return glm::quat_cast(glm::mat3(x, y, glm::cross(x, y)));
}

} // namespace

void reach_for(const Rig& rig, const Rig::Limb& limb, Vec3 target, BonePoses& poses) {
    const Rig::Bone& upper = rig.bones[limb.upper];
    const Rig::Bone& lower = rig.bones[limb.lower];
    const Vec3 upper_at_rest = lower.offset;
    const Vec3 lower_at_rest = lower.tip - lower.joint;
    const float first = glm::length(upper_at_rest);
    const float second = glm::length(lower_at_rest);

    const Vec3 root = poses[limb.upper].position;
    const Vec3 way = normalized_or(target - root, -y_axis);
    const float span =
        std::clamp(glm::distance(root, target),
                   std::abs(first - second) + 0.15f * std::min(first, second), first + second);
    const Vec3 carried = poses[upper.parent].rotation * lower.hinge;
    const Vec3 hinge = normalized_or(carried - way * glm::dot(carried, way),
                                     poses[upper.parent].rotation * y_axis);
    // The law of cosines gives how far along the knee is.
    const float along = (span * span + first * first - second * second) / (2 * span);
    const float aside = std::sqrt(std::max(first * first - along * along, 0.0f));
    const Vec3 knee = root + way * along + glm::cross(way, hinge) * aside;
    const Vec3 tip = root + way * span;

    const auto turn = [&](Vec3 at_rest, Vec3 now) {
        return frame_of(now, hinge) * glm::conjugate(frame_of(at_rest, lower.hinge));
    };
    poses[limb.upper].rotation = turn(upper_at_rest, knee - root);
    poses[limb.lower] = {knee, turn(lower_at_rest, tip - knee)};
    if (limb.foot != 0) {
        poses[limb.foot] = {tip, poses[limb.lower].rotation};
    }
}

void pull_chain(std::span<Vec3> points, Vec3 target) {
    constexpr int passes = 3;
    std::array<float, Anatomy::most_bones> lengths{};
    for (std::size_t at = 1; at < points.size(); ++at) {
        lengths.at(at) = glm::distance(points[at - 1], points[at]);
    }
    const Vec3 root = points.front();
    for (int pass = 0; pass < passes; ++pass) {
        points.back() = target;
        for (std::size_t at = points.size() - 1; at > 0; --at) {
            points[at - 1] =
                points[at] + normalized_or(points[at - 1] - points[at], y_axis) * lengths[at];
        }
        points.front() = root;
        for (std::size_t at = 1; at < points.size(); ++at) {
            points[at] =
                points[at - 1] + normalized_or(points[at] - points[at - 1], y_axis) * lengths[at];
        }
    }
}

} // namespace romp
