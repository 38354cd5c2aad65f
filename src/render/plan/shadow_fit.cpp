#include "render/plan/shadow_fit.hpp"

#include <glm/ext/matrix_clip_space.hpp>

#include <cmath>

namespace romp {
namespace {

struct FitTuning {
    /// Half the sharp map's width, for each metre from the eye to its target.
    float sharp_radius = 0.9f;
    float least_sharp_radius = 2;
    float wide_over_sharp = 4;
    float least_wide_radius = 16;
    /// The last far map's. With its lead, it reaches half a kilometre.
    float least_far_radius = 320;
    float far_over_wide = 3;
    /// How far beyond the target a map is centred, in its own radii: that is where the view is.
    float sharp_lead = 0.15f;
    float lead = 0.6f;
    /// The far maps are centred this share of the way up to the target, since the land stays down
    /// there however high the camera flies.
    float far_height = 0.25f;
    float depth_in_radii = 6;
    /// Zooming changes the size in steps, since each change moves every texel.
    float steps_per_doubling = 3;
};
constexpr FitTuning fit_tuning;

} // namespace

ShadowFit fit_shadows(const Camera& camera, Vec3 to_sun, const Tier& tier) {
    const Vec3 across = normalized_or(glm::cross(y_axis, to_sun), x_axis);
    ShadowFit fit{.to_light = glm::transpose(glm::mat3(across, glm::cross(to_sun, across), to_sun)),
                  .count = tier.cascades};

    const float wanted =
        std::max(glm::distance(camera.eye, camera.target) * fit_tuning.sharp_radius,
                 fit_tuning.least_sharp_radius);
    const float sharp = std::exp2(std::ceil(std::log2(wanted) * fit_tuning.steps_per_doubling) /
                                  fit_tuning.steps_per_doubling);
    const float wide = std::max(sharp * fit_tuning.wide_over_sharp, fit_tuning.least_wide_radius);
    const float far = std::max(wide * fit_tuning.far_over_wide, fit_tuning.least_far_radius);
    const std::array radii{sharp, wide, fit.count > 3 ? std::sqrt(wide * far) : far, far};
    const Vec3 ahead = flat(normalized_or(camera.target - camera.eye, -z_axis));

    for (std::uint32_t index = 0; index < fit.count; ++index) {
        const bool is_far = index >= 2;
        const Vec3 focus = camera.target * Vec3(1, is_far ? fit_tuning.far_height : 1, 1);
        const float depth = fit_tuning.depth_in_radii * (is_far ? far : wide);
        const float nearest = -glm::dot(focus, to_sun) - depth / 2;
        const float radius = radii.at(index);
        const float texel = 2 * radius / static_cast<float>(tier.cascade_side);
        const float lead = radius * (index == 0 ? fit_tuning.sharp_lead : fit_tuning.lead);
        const Vec2 middle = glm::round(Vec2(fit.to_light * (focus + ahead * lead)) / texel) * texel;
        // Top and bottom are swapped, as in the camera's projection, since Vulkan's y runs down.
        const Mat4 lens = glm::ortho(middle.x - radius, middle.x + radius, middle.y + radius,
                                     middle.y - radius, nearest, nearest + depth);
        fit.cascades.at(index) = {lens * Mat4(fit.to_light), middle, radius, texel, depth};
    }
    return fit;
}

void ShadowCells::mark(Vec2 middle, Vec2 half_size, const Cascade& wide) {
    const auto cell_at = [&](Vec2 metres) {
        const Vec2 clip = metres / wide.radius;
        return glm::ivec2(glm::clamp((clip + 1.0f) * (side / 2.0f), 0.0f, side - 1.0f));
    };
    const Vec2 offset = (middle - wide.middle) * Vec2(1, -1);
    // The filter spreads a shadow a little.
    const Vec2 spread = half_size + 2.5f * wide.texel_metres;
    const glm::ivec2 low = cell_at(offset - spread);
    const glm::ivec2 high = cell_at(offset + spread);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            bits_[(y * side + x) / 32] |= 1U << (x % 32);
        }
    }
}

} // namespace romp
