#include "game/cart.hpp"

namespace romp {
namespace {

struct CartTuning {
    /// As shares of a wheel's radius: how far it holds the chassis off the ground, and how far in
    /// from the end its hub is.
    float clearance = 0.4f;
    float inset = 0.25f;
    float gap = 0.015f;
};

constexpr CartTuning cart_tuning;

/// Whichever of the six axis directions is nearest, leaving out any along `not_along`.
Vec3 nearest_axis(Vec3 direction, Vec3 not_along = {}) {
    const std::array axes{z_axis, x_axis, y_axis, -z_axis, -x_axis, -y_axis};
    return std::ranges::max(axes, {}, [&](Vec3 axis) {
        return glm::dot(axis, not_along) == 0 ? glm::dot(axis, direction) : -2.0f;
    });
}

bool has_motor(const Joint& joint) {
    return joint.kind == Joint::Kind::hinge && joint.motor.strength > 0;
}

} // namespace

std::vector<Hub> free_hubs(const Systems& systems, ThingId chassis, const Bounds& wheel, Vec3 point,
                           Vec3 normal) {
    // All of this is in the chassis's own space.
    const Thing& thing = systems.things.at(chassis);
    const Pose placed = systems.mover.pose(chassis);
    const Quat to_own = placed.inverse().rotation;
    const Bounds body = bounds_of(thing.shape());

    std::vector<Pose> taken;
    for (const JointId id : systems.joints.of(chassis)) {
        const Joint& joint = *systems.joints.find(id);
        if (has_motor(joint) && joint.ends[0].thing == chassis) {
            const Pose& frame = joint.ends[0].frame;
            taken.push_back({frame.position * thing.look.scale(), frame.rotation});
        }
    }
    const Vec3 axle = taken.empty() ? nearest_axis(to_own * normal, nearest_axis(to_own * y_axis))
                                    : nearest_axis(taken.front().rotation * x_axis);
    const Vec3 up = nearest_axis(to_own * y_axis, axle);
    const Vec3 ahead = glm::cross(up, axle);
    const auto half = [&](Vec3 axis) { return glm::dot(glm::abs(axis), body.size()) / 2; };

    const float radius = wheel.size().y / 2;
    const Vec3 low = body.centre() + up * (radius * (1 - cart_tuning.clearance) - half(up));
    const Vec3 out = axle * (half(axle) + wheel.size().z / 2 + cart_tuning.gap);
    const Vec3 along =
        ahead * std::max(half(ahead) - radius * cart_tuning.inset, radius + cart_tuning.gap);

    std::vector<Hub> hubs;
    for (const Vec3 corner : {out + along, out - along, along - out, -out - along}) {
        const auto is_there = [&](const Pose& other) {
            return glm::distance(other.position, low + corner) < wheel.size().z;
        };
        if (taken.size() < 4 && std::ranges::none_of(taken, is_there)) {
            hubs.push_back(placed * Pose{low + corner, glm::quat_cast(glm::mat3(ahead, up, axle))});
        }
    }
    std::ranges::stable_sort(hubs, {},
                             [&](const Hub& hub) { return glm::distance(hub.position, point); });
    return hubs;
}

ThingId chassis_of(const Systems& systems, ThingId part) {
    for (const JointId id : systems.joints.of(part)) {
        const Joint& joint = *systems.joints.find(id);
        if (has_motor(joint) && joint.ends[0].thing != ThingId::none) {
            return joint.ends[0].thing;
        }
    }
    return part;
}

std::vector<JointId> motors_of(const Systems& systems, ThingId part) {
    std::vector<ThingId> parts = joined_to({part}, systems.joints.all(), Through::rigid_joints);
    std::ranges::sort(parts);
    std::vector<JointId> motors;
    for (const auto& [id, joint] : systems.joints.all()) {
        const ThingId one = joint.other_than(ThingId::none);
        if (has_motor(joint) && std::ranges::binary_search(parts, one)) {
            motors.push_back(id);
        }
    }
    return motors;
}

} // namespace romp
