#include "assets/rigs/mirror.hpp"

namespace romp::rigs {
namespace {

constexpr struct {
    /// How near a joint's reflection must come to its twin, in sizes of the model.
    float twin_distance = 0.05f;
    /// Joints come trunk first, so those beyond this many are fingers, faces and hair.
    std::size_t most_compared = 120;
    /// A plane this nearly square to one of the artist's axes is taken to be so.
    float square = 0.985f;
} mirror_tuning;

struct Mirror {
    Vec3 normal{};
    Vec3 point{};

    Vec3 reflect(Vec3 other) const { return other - 2 * glm::dot(other - point, normal) * normal; }
};

/// A joint that is its own reflection counts for little, since a T-pose is all in one plane.
float evenness(std::span<const Vec3> joints, const Mirror& mirror, float near) {
    float total = 0;
    for (const Vec3 joint : joints) {
        const Vec3 image = mirror.reflect(joint);
        float gap = near;
        for (const Vec3 other : joints) {
            gap = std::min(gap, glm::distance(image, other));
        }
        total += (1 - gap / near) * (glm::distance(image, joint) < near ? 0.3f : 1);
    }
    return total;
}

std::optional<Mirror> best_mirror(const Armature& armature) {
    const auto nodes = armature.joints | std::views::take(mirror_tuning.most_compared);
    std::vector<Vec3> joints;
    for (const Node node : nodes) {
        joints.push_back(armature[node].joint());
    }
    const float near = mirror_tuning.twin_distance * armature.size();
    std::optional<Mirror> best;
    float most = 0;
    for (const Node first : nodes) {
        for (const Node second : nodes) {
            const Vec3 apart = armature[first].joint() - armature[second].joint();
            if (second <= first || armature[first].parent != armature[second].parent ||
                glm::length(apart) < near / 8) {
                continue;
            }
            Mirror mirror{glm::normalize(apart), armature[second].joint() + apart / 2.0f};
            for (const int axis : {0, 1, 2}) {
                if (std::abs(glm::dot(mirror.normal, armature.axes[axis])) > mirror_tuning.square) {
                    mirror.normal = armature.axes[axis];
                }
            }
            if (const float score = evenness(joints, mirror, near); score > most) {
                most = score;
                best = mirror;
            }
        }
    }
    return best;
}

} // namespace

std::vector<Pose> ways_to_stand(const Armature& armature) {
    const std::optional<Mirror> mirror = best_mirror(armature);
    if (!mirror) {
        return {};
    }
    const Vec3 left = mirror->normal;
    const Vec3 axis = std::ranges::min({armature.axes[1], armature.axes[2], armature.axes[0]}, {},
                                       [&](Vec3 each) { return std::abs(glm::dot(each, left)); });
    const Vec3 first = glm::normalize(axis - left * glm::dot(axis, left));
    const Vec3 second = glm::cross(left, first);
    std::array ups{first, second, -first, -second};
    std::ranges::stable_sort(ups, std::greater(), &Vec3::y);

    std::vector<Pose> ways;
    for (const Vec3 up : ups) {
        // Most models face +Z, so that is the front until something says otherwise.
        const Vec3 side = glm::cross(left, up).z < 0 ? -left : left;
        const glm::mat3 axes(side, up, glm::cross(side, up));
        ways.push_back(Pose{mirror->point, glm::normalize(glm::quat_cast(axes))}.inverse());
    }
    return ways;
}

} // namespace romp::rigs
