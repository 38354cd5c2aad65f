// The scene's shaders, and the data that they and the C++ have to agree on.
#pragma once

#include "render/draw_list.hpp"
#include "render/frame_images.hpp"
#include "render/shadow_fit.hpp"

#include <array>

namespace romp {

inline constexpr VkFormat shadow_format = VK_FORMAT_D16_UNORM;

namespace binding {
inline constexpr std::uint32_t frame = 0;
inline constexpr std::uint32_t joints = 1;
inline constexpr std::uint32_t shadow_map = 2;
inline constexpr std::uint32_t paint = 3;
} // namespace binding

/// `Frame` in shaders/frame.glsl.
struct FrameUniforms {
    Mat4 to_clip;
    std::array<Mat4, 2> to_cascade;
    Vec3 eye;
    float seconds;
    Vec3 to_sun;
    float shadow_texel_metres;
    Vec2 sharp_to_wide_offset;
    float sharp_to_wide_scale;
    float shadow_texel_depth;
    ShadowCells shadow_cells;
    /// For each lamp, its position and one over the square of its reach, and then its colour.
    std::array<Vec4, 2 * Light::most> lamps;
    std::uint32_t lamp_count;
};

/// `Draw` in shaders/frame.glsl.
struct DrawConstants {
    Vec3 colour{1};
    float roughness = 1;
    float metallic = 0;
    std::uint32_t cascade = 0;
};

struct ScenePipelines {
    using Pipeline = vulkan::Owned<VkPipeline>;

    ScenePipelines(const vulkan::Device& device, const FrameImages& images);

    vulkan::Layout layout;
    /// By whether the model is skinned.
    std::array<Pipeline, 2> caster;
    /// By whether the model is skinned, and then whether the part is textured.
    std::array<std::array<Pipeline, 2>, 2> model;
    Pipeline lawn;
    Pipeline contact_shade;
    Pipeline clouds;
    Pipeline sky;
};

} // namespace romp
