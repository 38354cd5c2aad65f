#include "render/frame_uniforms.hpp"

namespace romp {
namespace {

/// How far the lawn's grid reaches, for each metre from the eye to its target.
constexpr float grid_reach = 1.6f;
/// A far cascade's texels are as big as small toys, which would otherwise shade themselves.
constexpr float far_lift_texels = 1.5f;

/// The scale and the offset that take one cascade's clip space to another's.
std::pair<Vec3, Vec3> between(const Cascade& from, const Cascade& to) {
    const Vec3 scale{Vec2(from.radius / to.radius), from.depth_metres / to.depth_metres};
    return {scale, Vec3(to.to_clip[3]) - Vec3(from.to_clip[3]) * scale};
}

void add_shadows(FrameUniforms& uniforms, const FramePlan& plan) {
    const auto& cascades = plan.shadows.cascades;
    const Cascade& sharp = cascades[0];
    const auto [to_wide, wide_offset] = between(sharp, cascades[1]);
    uniforms.shadow_texel_metres = sharp.texel_metres;
    uniforms.sharp_to_wide_offset = wide_offset;
    uniforms.sharp_to_wide_scale = to_wide.x;
    uniforms.shadow_texel_depth = sharp.texel_metres / sharp.depth_metres;
    uniforms.shadow_cells = plan.shadow_cells;
    uniforms.far_cascades = plan.shadows.count - 2;
    for (std::uint32_t index = 0; index < uniforms.far_cascades; ++index) {
        const Cascade& far = cascades.at(2 + index);
        const auto [scale, offset] = between(sharp, far);
        const float lift = far_lift_texels * far.texel_metres / far.depth_metres;
        uniforms.far_scales.at(index) = {scale, 0};
        uniforms.far_offsets.at(index) = {offset - z_axis * lift, 0};
    }
    auto* next = std::ranges::transform(cascades, uniforms.to_shadow.data(), &Cascade::to_clip).out;
    for (const LampShadows& lamp : plan.lamps.shadows) {
        next = std::ranges::copy(lamp.to_clip, next).out;
    }
}

} // namespace

FrameUniforms uniforms_for(const DrawList& list, const FramePlan& plan, const Tier& tier) {
    const Camera& camera = plan.camera;
    FrameUniforms uniforms{
        .to_clip = plan.to_clip,
        .eye = camera.eye,
        .seconds = list.seconds,
        .to_sun = list.to_sun,
        .day = colours_of(list),
        .lens = {camera.spread(plan.size), camera.shift},
        .grid = {camera.target.x, camera.target.z, list.grid_step.value_or(1),
                 grid_reach * std::max(glm::distance(camera.eye, camera.target), camera.eye.y)},
        .size = plan.size,
        .cluster_words = plan.lamps.clusters.words,
        .cascade_side = static_cast<float>(tier.cascade_side),
        .brightness = list.brightness};
    add_shadows(uniforms, plan);
    if (plan.framing == Framing::portrait) {
        uniforms.day.bloom = 0;
    }
    for (const Vec4 hole : list.lawn_holes | std::views::take(uniforms.lawn_holes.size())) {
        uniforms.lawn_holes.at(uniforms.lawn_hole_count++) = hole;
    }
    for (const PlacedLamp& lamp : plan.lamps.shining | std::views::take(LampPlan::few)) {
        uniforms.lamps.at(uniforms.lamp_count++) = lamp;
    }
    return uniforms;
}

} // namespace romp
