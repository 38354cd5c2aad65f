// What every shader is told about a frame.
#pragma once

#include "render/day_colours.hpp"
#include "render/plan/frame_plan.hpp"

namespace romp {

/// `Frame` in shaders/frame.glsl.
struct FrameUniforms {
    Mat4 to_clip;
    std::array<Mat4, Tier::most_shadow_views> to_shadow;
    Vec3 eye;
    float seconds;
    Vec3 to_sun;
    float shadow_texel_metres;
    Vec2 sharp_to_wide_offset;
    float sharp_to_wide_scale;
    float shadow_texel_depth;
    ShadowCells shadow_cells;
    /// From the sharp cascade's clip space to each far one's.
    std::array<Vec4, 2> far_scales;
    std::array<Vec4, 2> far_offsets;
    DayColours day;
    Vec4 lens; ///< The camera's spread, and its shift.
    /// Its middle in X and Z, its step, and how far it reaches.
    Vec4 grid;
    std::array<Vec4, 64> lawn_holes;
    std::array<PlacedLamp, LampPlan::few> lamps;
    Vec2 size;
    std::uint32_t lamp_count;
    std::uint32_t cluster_words;
    std::uint32_t far_cascades;
    float cascade_side;
    float brightness;
    std::uint32_t lawn_hole_count;
};

FrameUniforms uniforms_for(const DrawList& list, const FramePlan& plan, const Tier& tier);

} // namespace romp
