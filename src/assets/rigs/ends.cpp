#include "assets/rigs/ends.hpp"

namespace romp::rigs {
namespace {

constexpr std::size_t most_tail_bones = 5;

/// From -1 to 1: how much bigger the first is.
float lead_of(float first, float second) {
    return first + second > 0 ? std::clamp(3 * (first - second) / (first + second), -1.0f, 1.0f)
                              : 0;
}

/// 1 if it is called left, and -1 if right.
float side_by_name(const Armature& armature, const Chain& chain) {
    const Armature::Bone& bone = armature[chain.nodes.front()];
    return (bone.is_called({"l", "left"}) ? 1.0f : 0) - (bone.is_called({"r", "right"}) ? 1.0f : 0);
}

/// Toes reach further from the shin than heels do.
float vote_of_foot(const Armature& armature, const Chain& leg) {
    const std::optional<Limb> limb = as_leg(armature, leg, 0);
    if (!limb) {
        return 0;
    }
    Bounds sole{limb->ankle, limb->ankle};
    for (const Node node : leg.nodes) {
        for (const Vec3 point : armature[node].skin) {
            sole.add(point.y < glm::mix(leg.lowest, leg.root.y, 0.15f) ? point : limb->ankle);
        }
    }
    return lead_of(sole.high.z - limb->ankle.z, limb->ankle.z - sole.low.z);
}

/// A head is mostly higher, wider and more detailed than a tail.
float vote_of_ends(const Armature& armature, const Chain& first, const Chain& last) {
    const float middle = (first.root.z + last.root.z) / 2;
    const float beyond = 0.85f * (first.root.z - last.root.z);
    std::array<Bounds, 2> ends;
    std::array<float, 2> points{};
    float named = 0;
    for (const Node node : armature.joints) {
        const Armature::Bone& bone = armature[node];
        const float way = bone.middle().z > middle ? 1 : -1;
        named +=
            (bone.is_called({"head", "neck"}) ? way : 0) - (bone.is_called({"tail"}) ? way : 0);
        for (const Vec3 point : bone.skin) {
            if (std::abs(point.z - middle) > beyond) {
                const std::size_t end = point.z > middle ? 0 : 1;
                ends.at(end).add(point - y_axis * first.lowest);
                ++points.at(end);
            }
        }
    }
    const auto lead_in = [&](const auto& measure) {
        return lead_of(ends[0].empty() ? 0 : measure(ends[0]),
                       ends[1].empty() ? 0 : measure(ends[1]));
    };
    return lead_of(points[0], points[1]) + lead_in([](const Bounds& end) { return end.high.y; }) +
           lead_in([](const Bounds& end) { return end.size().x; }) +
           0.6f * std::clamp(named, -1.0f, 1.0f);
}

/// The bones down its middle that no limb hangs from.
std::vector<Node> free_central_bones(const BodyPlan& plan) {
    const Armature& armature = plan.armature;
    const float size = armature.size();
    std::vector<Node> found;
    for (const Node node : armature.joints) {
        const auto is_joined = [&](const Limb& limb) {
            return armature.is_under(limb.upper, node) || armature.is_under(node, limb.upper);
        };
        if (is_central(armature[node].joint(), 3 * size) &&
            std::ranges::none_of(plan.legs, is_joined) &&
            std::ranges::none_of(plan.arms, is_joined)) {
            found.push_back(node);
        }
    }
    return found;
}

/// A head may be a rigid mesh on a bone that has no skin.
std::vector<Vec3> flesh_of(const Armature& armature, Node node) {
    std::vector<Vec3> points = armature[node].skin;
    if (points.empty()) {
        for (const Armature::Bone& other : armature.bones) {
            if (other.parent == node) {
                points.append_range(other.worn);
            }
        }
    }
    return points;
}

void find_tail(BodyPlan& plan, std::span<const Node> central) {
    const Armature& armature = plan.armature;
    const Vec3 hip = plan.legs.back().root;
    const float rump = hip.z - 0.12f * (plan.legs.front().root.z - hip.z);
    const float trunk_width = 2 * std::abs(hip.x);
    const auto is_tail = [&](Node node) {
        const Armature::Bone& bone = armature[node];
        return std::ranges::contains(central, node) && bone.middle().z < rump &&
               bone.joint().z < hip.z;
    };
    Node last = no_node;
    for (const Node node : central) {
        if (is_tail(node) && !armature[node].skin.empty() &&
            (last == no_node || armature.is_under(node, last))) {
            last = node;
        }
    }
    for (Node node = last; node != no_node && is_tail(node); node = armature[node].parent) {
        plan.tail.insert(plan.tail.begin(), node);
    }
    // The first may be the rump itself.
    while (!plan.tail.empty() &&
           bounds_round(armature[plan.tail.front()].skin).size().x > 0.9f * trunk_width &&
           armature[plan.tail.front()].joint().z > hip.z - 0.6f * trunk_width) {
        plan.tail.erase(plan.tail.begin());
    }
    const auto step = static_cast<std::ptrdiff_t>(plan.tail.size() / (most_tail_bones + 1) + 1);
    plan.tail = std::vector(std::from_range, plan.tail | std::views::stride(step));
}

} // namespace

bool faces_backward(const Armature& armature, std::span<const Chain> legs) {
    const float by_shape = legs.size() == 1 ? vote_of_foot(armature, legs.front())
                                            : vote_of_ends(armature, legs.front(), legs.back());
    return by_shape + 0.3f * side_by_name(armature, legs.front()) + 0.1f < 0;
}

void find_ends(BodyPlan& plan) {
    const Armature& armature = plan.armature;
    const std::vector<Node> central = free_central_bones(plan);
    const Vec3 shoulder = (plan.is_upright() ? plan.arms : plan.legs).front().root;
    const Vec3 trunk = shoulder - plan.legs.back().root;
    const auto is_beyond_shoulders = [&](Vec3 point) {
        return plan.is_upright() ? point.y > shoulder.y + 0.1f * trunk.y
                                 : point.z > shoulder.z + 0.12f * trunk.z;
    };
    float most = 0;
    for (const Node node : central) {
        const std::vector<Vec3> flesh = flesh_of(armature, node);
        const Bounds bounds = bounds_round(flesh);
        if (flesh.empty() || !is_beyond_shoulders(bounds.centre())) {
            continue;
        }
        // A long neck is bulky too, but a head has the detail, and is further out.
        const float likeness = static_cast<float>(flesh.size()) * bounds.size().x *
                               glm::distance(bounds.centre(), shoulder * Vec3(0, 1, 1)) *
                               (armature[node].is_called({"head"}) ? 2.0f : 1);
        if (likeness > most) {
            most = likeness;
            plan.head = node;
        }
    }
    if (plan.head == no_node) {
        return;
    }
    plan.armature.bones[plan.head].skin = flesh_of(armature, plan.head);
    if (plan.is_upright()) {
        return;
    }
    for (Node node = armature[plan.head].parent;
         std::ranges::contains(central, node) && is_beyond_shoulders(armature[node].middle());
         node = armature[node].parent) {
        plan.neck = node;
    }
    find_tail(plan, central);
}

} // namespace romp::rigs
