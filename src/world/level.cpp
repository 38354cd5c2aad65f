#include "world/level.hpp"

namespace romp {

void Placement::move_to(Vec3 to, float yaw) {
    // Adding zero turns a negative zero into a plain one.
    position = glm::round(glm::clamp(to, -Level::reach, Level::reach) * 1000.0f) / 1000.0f + 0.0f;
    yaw_degrees = std::round(to_degrees(wrap_angle(yaw)) * 10) / 10 + 0.0f;
}

bool within_level(Vec3 point) {
    return glm::all(glm::lessThanEqual(glm::abs(point), Vec3(Level::reach)));
}

} // namespace romp
