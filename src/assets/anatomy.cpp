#include "assets/anatomy.hpp"

namespace romp {
namespace {

using Role = Anatomy::Role;

constexpr struct {
    /// How far above the hips the spine runs, in girths.
    float spine = 0.35f;
    /// Knees stand this share of the leg out of line, which leaves a stride something to stretch.
    float knee = 0.07f;
    /// How far out a spread leg's foot is, and how far out and up its knee, in hip heights.
    float spread_foot = 1.5f;
    Vec2 spread_knee{0.75f, 0.5f};
    float fan_degrees = 48;
    int tail_bones = 3;
} animal_plan;

Vec3 forward_and_up(float degrees) {
    return {0, sine(from_degrees(degrees)), cosine(from_degrees(degrees))};
}

/// Adds the upper and the lower leg. `along` is 1 for the front pair, and -1 for the hind.
void add_leg(Anatomy& anatomy, const Proportions& body, float along, float side) {
    const float height = body.hip_height;
    const Vec3 hip{side * body.width / 2, height, along * body.length / 2};
    const float ankle_height = std::min(1.3f * body.leg_radius, 0.2f * height);
    // Birds and hind legs bend the other way, at what is really the heel.
    const float way = along > 0 ? 1 : -1;
    Vec3 ankle = flat(hip) + y_axis * ankle_height;
    Vec3 knee = (hip + ankle) / 2.0f + z_axis * (way * animal_plan.knee * height);
    Vec3 hinge = x_axis * way;
    if (body.legs > 4) {
        const Vec3 out =
            turn_by_yaw(side * from_degrees(90 - animal_plan.fan_degrees * along)) * z_axis;
        ankle += out * (animal_plan.spread_foot * height);
        knee =
            hip + (out * animal_plan.spread_knee.x + y_axis * animal_plan.spread_knee.y) * height;
        hinge = glm::cross(y_axis, out);
    }
    const auto upper = static_cast<Anatomy::Index>(anatomy.bones.size());
    const Anatomy::Index trunk = along > 0 ? 1 : 0;
    anatomy.bones.push_back({Role::upper_leg, trunk, hip, knee, 1.15f * body.leg_radius});
    anatomy.bones.push_back({Role::lower_leg, upper, knee, ankle, body.leg_radius, hinge});
}

} // namespace

Anatomy Anatomy::of_person(const Measurements& measurements) {
    using namespace humanoid;
    const auto& [joints, crown, left_hand, girth, head_radius] = measurements;
    const float limb = 0.42f * girth;
    const Vec3 toe = z_axis * (0.25f * joints[left_thigh].y);
    Anatomy anatomy{.upright = true};
    const auto add = [&](Role role, Vec3 tip, float radius, Vec3 hinge = x_axis) {
        const std::size_t bone = anatomy.bones.size();
        anatomy.bones.push_back({role, parent_of.at(bone), joints.at(bone), tip, radius, hinge});
    };
    add(Role::pelvis, joints[pelvis], 0.9f * girth);
    add(Role::chest, joints[humanoid::head] - y_axis * girth, girth);
    add(Role::head, crown, head_radius);
    add(Role::upper_arm, joints[left_forearm], 0.85f * limb);
    add(Role::forearm, left_hand, 0.85f * limb, -x_axis);
    add(Role::upper_arm, joints[right_forearm], 0.85f * limb);
    add(Role::forearm, left_hand * Vec3(-1, 1, 1), 0.85f * limb, -x_axis);
    for (const auto& [knee, ankle] : {std::pair(left_calf, left_foot), {right_calf, right_foot}}) {
        add(Role::upper_leg, joints[knee], 1.1f * limb);
        add(Role::lower_leg, joints[ankle], limb);
    }
    for (const humanoid::Bone ankle : {left_foot, right_foot}) {
        add(Role::foot, flat(joints[ankle]) + toe, limb);
    }
    return anatomy;
}

Anatomy Anatomy::of_animal(const Proportions& body) {
    const Vec3 middle = y_axis * (body.hip_height + animal_plan.spine * body.girth);
    const Vec3 half = z_axis * (body.length / 2);
    const Vec3 rising = forward_and_up(body.neck_angle);
    const Vec3 withers = middle + half + rising * (0.4f * body.girth);
    // What would hang below the ground lies along it.
    const auto above_ground = [](Vec3 point, float radius) {
        return Vec3(point.x, std::max(point.y, radius), point.z);
    };
    const Vec3 nape = above_ground(withers + rising * body.neck, body.head);

    Anatomy anatomy;
    anatomy.bones = {
        {Role::pelvis, 0, middle - half, middle, body.girth},
        {Role::chest, 0, middle, middle + half, body.girth},
        {Role::neck, 1, withers, nape, 0.62f * std::min(body.head, body.girth)},
        {Role::head, 2, nape, nape + z_axis * (1.4f * body.head + body.snout), body.head}};
    const int pairs = body.legs / 2;
    for (int pair = 0; pair < pairs; ++pair) {
        const float along =
            pairs == 1 ? 0 : 1 - 2 * static_cast<float>(pair) / static_cast<float>(pairs - 1);
        add_leg(anatomy, body, along, 1);
        add_leg(anatomy, body, along, -1);
    }

    const Vec3 behind = forward_and_up(180 - body.tail_angle);
    Vec3 along_tail = middle - half + forward_and_up(150) * (0.85f * body.girth);
    Index tail_parent = 0;
    const auto add_tail_bone = [&] {
        const Vec3 tip = above_ground(along_tail + behind * (body.tail / animal_plan.tail_bones),
                                      body.leg_radius);
        anatomy.bones.push_back({Role::tail, tail_parent, along_tail, tip, 0.8f * body.leg_radius});
        tail_parent = static_cast<Index>(anatomy.bones.size() - 1);
        along_tail = tip;
    };
    if (body.tail > 0) {
        add_tail_bone();
    }
    for (const Index leg : anatomy.all(Role::lower_leg)) {
        const Vec3 ankle = anatomy.bones[leg].tip;
        anatomy.bones.push_back(
            {Role::foot, leg, ankle, flat(ankle) + z_axis * body.leg_radius, body.leg_radius});
    }
    for (int bone = 1; body.tail > 0 && bone < animal_plan.tail_bones; ++bone) {
        add_tail_bone();
    }
    return anatomy;
}

std::vector<Anatomy::Index> Anatomy::all(Role role) const {
    std::vector<Index> found;
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        if (bones[bone].role == role) {
            found.push_back(static_cast<Index>(bone));
        }
    }
    return found;
}

BonePoses Anatomy::rest_poses() const {
    BonePoses poses;
    for (const Bone& bone : bones) {
        poses.push_back({bone.joint});
    }
    return poses;
}

} // namespace romp
