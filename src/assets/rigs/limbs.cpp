#include "assets/rigs/limbs.hpp"

namespace romp::rigs {
namespace {

constexpr struct {
    /// In sizes of the model.
    float central = 0.012f;
    /// A joint this low, in hip heights, is the ankle. A higher one is too, if a foot slants off
    /// it.
    float ankle = 0.2f;
    float high_ankle = 0.36f;
    /// In a usual arm, as shares of its length: the hand, and from the spine to the shoulder.
    float hand = 0.24f;
    float shoulder = 0.25f;
    /// No arm's wrist is further along its chain than this.
    std::size_t most_arm_joints = 12;
} limb_tuning;

/// Follows the branch whose skin reaches furthest.
Chain chain_from(const Armature& armature, Node first) {
    const Vec3 root = armature[first].joint();
    Chain chain{.root = root, .tip = root, .lowest = root.y};
    Node last = first;
    for (const Node node : armature.joints) {
        if (!armature.is_under(node, first)) {
            continue;
        }
        for (const Vec3 point : armature[node].skin) {
            chain.lowest = std::min(chain.lowest, point.y);
            if (glm::distance(point, chain.root) >= chain.reach()) {
                chain.tip = point;
                last = node;
            }
        }
    }
    for (Node node = last; node >= first; node = armature[node].parent) {
        chain.nodes.insert(chain.nodes.begin(), node);
    }
    return chain;
}

/// How far `end` starts from the last joint of `limb`, if it could be what that limb ends in.
std::optional<float> gap_to_end(const Armature& armature, const Chain& limb, const Chain& end) {
    const Vec3 last = armature[limb.nodes.back()].joint();
    const Vec3 along = last - limb.root;
    const Vec3 onward = end.root - last;
    const float gap = glm::length(onward);
    const Node holder = armature[end.nodes.front()].parent;
    const bool is_at_home = holder != no_node && !armature[holder].skin.empty() &&
                            glm::distance(armature[holder].middle(), end.root) < gap;
    const bool fits = limb.nodes.size() > 1 && end.reach() < limb.reach() &&
                      gap < 3 * glm::length(along) && !is_at_home &&
                      glm::dot(along, onward) > 0.4f * gap * glm::length(along);
    return fits ? std::optional(gap) : std::nullopt;
}

void mend(const Armature& armature, std::vector<Chain>& chains) {
    for (Chain& end : chains) {
        Chain* nearest = nullptr;
        float least = std::numeric_limits<float>::max();
        for (Chain& limb : chains) {
            if (&limb == &end || limb.nodes.empty()) {
                continue;
            }
            if (const auto gap = gap_to_end(armature, limb, end); gap && *gap < least) {
                least = *gap;
                nearest = &limb;
            }
        }
        if (nearest != nullptr) {
            nearest->nodes.append_range(std::exchange(end.nodes, {}));
            nearest->tip = end.tip;
            nearest->lowest = std::min(nearest->lowest, end.lowest);
        }
    }
    std::erase_if(chains, [](const Chain& chain) { return chain.nodes.empty(); });
}

std::vector<Vec3> joints_of(const Armature& armature, const Chain& chain) {
    std::vector<Vec3> joints;
    joints.reserve(chain.nodes.size() + 1);
    for (const Node node : chain.nodes) {
        joints.push_back(armature[node].joint());
    }
    return joints;
}

/// 1 for straight down, and 0 for level.
float steepness(Vec3 from, Vec3 to) {
    return -normalized_or(to - from, {}).y;
}

/// 0 when `bend` is as far from both ends, and 1 when it is at either.
float lopsidedness(Vec3 root, Vec3 bend, Vec3 end) {
    const float upper = glm::distance(root, bend);
    const float lower = glm::distance(bend, end);
    return upper + lower > 0 ? std::abs(upper - lower) / (upper + lower) : 1;
}

/// Twist bones lie along a bone, and a true joint that was passed over seldom does.
float crookedness(std::span<const Vec3> joints) {
    float path = 0;
    for (const auto& [from, to] : joints | std::views::pairwise) {
        path += glm::distance(from, to);
    }
    return path > 0 ? 1 - glm::distance(joints.front(), joints.back()) / path : 1;
}

Limb limb_of(const Chain& chain, std::span<const Vec3> joints, std::array<std::size_t, 3> at) {
    const auto [root, bend, end] = at;
    return {.upper = chain.nodes[root],
            .lower = chain.nodes[bend],
            .end = end < chain.nodes.size() ? chain.nodes[end] : no_node,
            .root = joints[root],
            .bend = joints[bend],
            .ankle = joints[end],
            .tip = chain.tip};
}

} // namespace

bool is_central(Vec3 joint, float size) {
    return std::abs(joint.x) < limb_tuning.central * size;
}

std::vector<Chain> chains_on(const Armature& armature, float side) {
    const float size = armature.size();
    std::vector<bool> is_taken(armature.bones.size());
    std::vector<Chain> chains;
    for (const Node node : armature.joints) {
        const Armature::Bone& bone = armature[node];
        if (bone.parent != no_node && is_taken[bone.parent]) {
            is_taken[node] = true;
            continue;
        }
        // A root may stand off to one side, with the whole body hanging from it.
        const auto crosses = [&](Node other) {
            const Vec3 joint = armature[other].joint();
            return joint.x * side < 0 && !is_central(joint, size) && armature.is_under(other, node);
        };
        if (bone.joint().x * side > 0 && !is_central(bone.joint(), size) &&
            std::ranges::none_of(armature.joints, crosses)) {
            is_taken[node] = true;
            chains.push_back(chain_from(armature, node));
        }
    }
    mend(armature, chains);
    return chains;
}

std::optional<Limb> as_leg(const Armature& armature, const Chain& chain, float knee_way) {
    std::vector<Vec3> joints = joints_of(armature, chain);
    // Some rigs start a leg with a bone that runs out sideways from the spine.
    std::size_t hip = 0;
    const auto runs_sideways = [&](Vec3 along) {
        return std::abs(along.x) > -along.y || glm::length(along) < 0.05f * chain.reach();
    };
    while (hip + 2 < joints.size() && runs_sideways(joints[hip + 1] - joints[hip])) {
        ++hip;
    }
    const float height = joints[hip].y - chain.lowest;
    const auto is_ankle = [&](std::size_t at) {
        const float share = (joints[at].y - chain.lowest) / height;
        return share < limb_tuning.ankle ||
               (share < limb_tuning.high_ankle &&
                (at + 1 == joints.size() || steepness(joints[at], joints[at + 1]) < 0.85f));
    };
    std::size_t ankle = hip + 2;
    while (ankle < joints.size() && !is_ankle(ankle)) {
        ++ankle;
    }
    if (ankle == joints.size()) {
        joints.push_back(flat(joints.back()) + y_axis * (chain.lowest + 0.08f * height));
    }
    if (ankle >= joints.size()) {
        return std::nullopt;
    }
    const auto cost = [&](std::size_t knee) {
        const float along = progress(joints[hip].y, joints[ankle].y, joints[knee].y);
        const float jut = joints[knee].z - glm::mix(joints[hip].z, joints[ankle].z, along);
        return lopsidedness(joints[hip], joints[knee], joints[ankle]) - 3 * knee_way * jut / height;
    };
    const std::size_t knee = std::ranges::min(std::views::iota(hip + 1, ankle), {}, cost);
    if (lopsidedness(joints[hip], joints[knee], joints[ankle]) > 0.7f) {
        return std::nullopt;
    }
    return limb_of(chain, joints, {hip, knee, ankle});
}

std::optional<Limb> as_arm(const Armature& armature, const Chain& chain) {
    std::vector<Vec3> joints = joints_of(armature, chain);
    // In case it has no wrist.
    joints.push_back(glm::mix(joints.back(), chain.tip, 0.65f));
    const auto cost = [&](std::size_t shoulder, std::size_t elbow, std::size_t wrist) {
        const float hand = glm::distance(joints[wrist], chain.tip);
        const float length = glm::distance(joints[shoulder], joints[elbow]) +
                             glm::distance(joints[elbow], joints[wrist]) + hand;
        return 2 * lopsidedness(joints[shoulder], joints[elbow], joints[wrist]) +
               3 * std::abs(hand / length - limb_tuning.hand) +
               2 * std::abs(std::abs(joints[shoulder].x) / length - limb_tuning.shoulder) +
               4 * crookedness(std::span(joints).subspan(shoulder, elbow - shoulder + 1)) +
               4 * crookedness(std::span(joints).subspan(elbow, wrist - elbow + 1)) +
               0.05f * static_cast<float>(wrist - shoulder) +
               (wrist == chain.nodes.size() ? 0.3f : 0);
    };
    std::optional<Limb> best;
    float least = std::numeric_limits<float>::max();
    for (std::size_t wrist = 2; wrist < std::min(joints.size(), limb_tuning.most_arm_joints);
         ++wrist) {
        for (std::size_t elbow = 1; elbow < wrist; ++elbow) {
            for (std::size_t shoulder = 0; shoulder < elbow; ++shoulder) {
                if (const float each = cost(shoulder, elbow, wrist);
                    each < least &&
                    lopsidedness(joints[shoulder], joints[elbow], joints[wrist]) < 0.6f) {
                    least = each;
                    best = limb_of(chain, joints, {shoulder, elbow, wrist});
                }
            }
        }
    }
    return best;
}

} // namespace romp::rigs
