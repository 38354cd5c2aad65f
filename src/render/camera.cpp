#include "render/camera.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace romp {

Mat4 Camera::view() const {
    return glm::lookAt(eye, target, y_axis);
}

Vec2 Camera::spread(Vec2 size) const {
    const float half = field_of_view / 2;
    return size / std::min(size.x, size.y) * (sine(half) / cosine(half));
}

Ray Camera::ray_through(Vec2 pixel, Vec2 size) const {
    const Vec2 slope = (pixel / size * 2.0f - 1.0f - shift) * spread(size);
    const Vec3 direction = glm::transpose(glm::mat3(view())) * Vec3(slope.x, -slope.y, -1);
    return {eye, glm::normalize(direction)};
}

std::optional<Vec2> Camera::pixel_of(Vec3 point, Vec2 size) const {
    const Vec3 seen = view() * Vec4(point, 1);
    if (seen.z > -1e-3f) {
        return std::nullopt;
    }
    return (Vec2(seen.x, -seen.y) / -seen.z / spread(size) + shift + 1.0f) / 2.0f * size;
}

} // namespace romp
