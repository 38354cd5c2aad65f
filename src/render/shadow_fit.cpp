#include "render/shadow_fit.hpp"

#include <glm/ext/matrix_clip_space.hpp>

#include <cmath>

namespace romp {
namespace {

struct Tuning {
    /// Half the sharp map's width, for each metre from the eye to its target.
    float sharp_radius = 0.9f;
    float least_sharp_radius = 2;
    float wide_over_sharp = 4;
    float least_wide_radius = 16;
    /// How far beyond the target each map is centred, in its own radii: that is where the view is.
    std::array<float, 2> lead{0.15f, 0.6f};
    /// Zooming changes the size in steps, since each change moves every texel.
    float steps_per_doubling = 3;
};
constexpr Tuning fit_tuning;

} // namespace

ShadowFit fit_shadows(const Camera& camera, Vec3 to_sun) {
    const Vec3 across = normalized_or(glm::cross(y_axis, to_sun), x_axis);
    const glm::mat3 to_light =
        glm::transpose(glm::mat3(across, glm::cross(to_sun, across), to_sun));

    const float wanted =
        std::max(glm::distance(camera.eye, camera.target) * fit_tuning.sharp_radius,
                 fit_tuning.least_sharp_radius);
    const float sharp = std::exp2(std::ceil(std::log2(wanted) * fit_tuning.steps_per_doubling) /
                                  fit_tuning.steps_per_doubling);
    const float wide = std::max(sharp * fit_tuning.wide_over_sharp, fit_tuning.least_wide_radius);
    const Vec3 ahead = flat(normalized_or(camera.target - camera.eye, -z_axis));

    ShadowFit fit{.depth_metres = 6 * wide};
    const float nearest = -glm::dot(camera.target, to_sun) - fit.depth_metres / 2;
    for (std::size_t index = 0; index < fit.cascades.size(); ++index) {
        const float radius = index == 0 ? sharp : wide;
        const float texel = 2 * radius / shadow_map_side;
        const Vec2 middle = to_light * (camera.target + ahead * (radius * fit_tuning.lead[index]));
        const Vec2 snapped = glm::round(middle / texel) * texel;
        // Top and bottom are swapped, as in the camera's projection, since Vulkan's y runs down.
        const Mat4 lens = glm::ortho(snapped.x - radius, snapped.x + radius, snapped.y + radius,
                                     snapped.y - radius, nearest, nearest + fit.depth_metres);
        fit.cascades[index] = {lens * Mat4(to_light), texel};
    }
    return fit;
}

void ShadowCells::mark(const Bounds& caster, const Cascade& wide) {
    // The filter spreads a shadow by up to this much, in clip space.
    constexpr float blur = 5.0f / shadow_map_side;
    const auto cell_at = [](Vec2 clip) {
        return glm::ivec2(glm::clamp((clip + 1.0f) * (side / 2.0f), 0.0f, side - 1.0f));
    };
    const Bounds clip = caster.transformed(wide.to_clip);
    const glm::ivec2 low = cell_at(Vec2(clip.low) - blur);
    const glm::ivec2 high = cell_at(Vec2(clip.high) + blur);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            bits_[(y * side + x) / 32] |= 1U << (x % 32);
        }
    }
}

} // namespace romp
