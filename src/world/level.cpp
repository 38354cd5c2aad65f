#include "world/level.hpp"

namespace romp {

Pose Placement::pose() const {
    const Quat yaw = turn_by_yaw(from_degrees(yaw_degrees));
    return {position, tilt == unturned ? yaw : yaw * glm::normalize(tilt)};
}

void Placement::move_to(Vec3 to, float yaw) {
    // Adding zero turns a negative zero into a plain one.
    position = glm::round(glm::clamp(to, -Level::reach, Level::reach) * 1000.0f) / 1000.0f + 0.0f;
    yaw_degrees = std::round(to_degrees(wrap_angle(yaw)) * 10) / 10 + 0.0f;
    tilt = unturned;
    pivot = false;
}

void Placement::move_to(const Pose& to) {
    constexpr float barely = 0.002f;
    move_to(to.position, 2 * arc_tangent(to.rotation.y, to.rotation.w));
    const Quat lean = glm::conjugate(pose().rotation) * to.rotation;
    if (glm::length(Vec3(lean.x, lean.y, lean.z)) > barely) {
        tilt = rounded({{}, lean}).rotation;
    }
}

Vec3 Placement::turn_of(std::string_view bone) const {
    const auto found = std::ranges::find(bones, bone, &BoneTurn::bone);
    return found != bones.end() ? found->turn : Vec3();
}

void Placement::turn_bone(std::string_view bone, Vec3 degrees) {
    std::erase_if(bones, [&](const BoneTurn& each) { return each.bone == bone; });
    if (degrees != Vec3()) {
        bones.insert(std::ranges::upper_bound(bones, bone, {}, &BoneTurn::bone),
                     {std::string(bone),
                      glm::clamp(degrees, BoneTurn::turn_field.low, BoneTurn::turn_field.high)});
    }
}

Pose rounded(const Pose& pose) {
    const Quat q = pose.rotation.w < 0 ? -pose.rotation : pose.rotation;
    const Vec4 turn = glm::round(Vec4(q.x, q.y, q.z, q.w) * 1e5f) / 1e5f + 0.0f;
    return {glm::round(pose.position * 1e4f) / 1e4f + 0.0f, {turn.w, turn.x, turn.y, turn.z}};
}

bool within_level(Vec3 point) {
    return glm::all(glm::lessThanEqual(glm::abs(point), Vec3(Level::reach)));
}

} // namespace romp
