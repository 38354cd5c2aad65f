// The scene's shaders, and the data that they and the C++ have to agree on.
#pragma once

#include "render/day_colours.hpp"
#include "render/frame_images.hpp"
#include "render/shadow_fit.hpp"

#include <array>
#include <map>

namespace romp {

inline constexpr VkFormat shadow_format = VK_FORMAT_D16_UNORM;

namespace binding {
inline constexpr std::uint32_t frame = 0;
inline constexpr std::uint32_t joints = 1;
inline constexpr std::uint32_t shadow_map = 2;
inline constexpr std::uint32_t weights = 3;
inline constexpr std::uint32_t shifts = 4;
/// The first of `material_maps`, which the others follow.
inline constexpr std::uint32_t paint = 5;
inline constexpr std::uint32_t decals = 11;
inline constexpr std::uint32_t particles = 12;
inline constexpr std::uint32_t blades = 13;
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
    DayColours day;
    /// Its middle in X and Z, its step, and how far it reaches.
    Vec4 grid;
    std::array<Vec4, 64> lawn_holes;
    /// For each lamp, its position and one over the square of its reach, and then its colour.
    std::array<Vec4, 256> lamps;
    std::uint32_t lamp_count;
    float brightness;
    std::uint32_t lawn_hole_count;
};

/// `Draw` in shaders/frame.glsl.
struct DrawConstants {
    Vec4 colour{1};
    Vec3 emission{};
    float roughness = 1;
    float metallic = 0;
    float cutoff = 0;
    float bumpiness = 1;
    float occlusion = 1;
    float heeds_alpha = 0; ///< 1 if its own alpha is blended, and not only its instance's.
    /// A bit for each of `material_maps`: whether it is there, and whether it takes the second UV.
    std::uint32_t maps = 0;
    std::uint32_t second_uvs = 0;
    std::uint32_t cascade = 0;
    std::uint32_t morph_count = 0;
    std::uint32_t first_weight = 0;
    std::uint32_t vertex_count = 0;
    DecalRange decals;
    float cell_metres = 1;
    glm::uvec2 atlas_tiles{1};
};

/// The switches of shaders/frame.glsl, in order. A shader pays only for those that are on, which
/// matters in software.
struct Switches {
    bool skinned = false;
    bool morphed = false;
    bool textured = false;
    bool mapped = false;   ///< With more maps than its texture.
    bool finished = false; ///< It heeds its instance's finish, and may give off light.
    bool masked = false;
    bool blended = false;
    bool gridded = false;
    bool any_weather = false;
    bool marked = false;
    bool holed = false; ///< The lawn has holes in it.

    auto operator<=>(const Switches&) const = default;
};

/// As a pipeline takes them.
std::vector<VkBool32> constants_of(const Switches& switches);

/// Makes each pipeline the first time that it is used.
class ScenePipelines {
public:
    enum class Shader : std::uint8_t {
        caster,
        masked_caster,
        model,
        model_depth,  ///< Changes no colours.
        model_behind, ///< For what a `masked` pass over the same part left out.
        silhouette,   ///< Changes no colours.
        outline,
        terrain,
        lawn,
        contact_shade,
        lawn_mark,
        particle,
        bulging_particle,
        billboard,
        clouds,
        sky
    };

    ScenePipelines(const vulkan::Device& device, const FrameImages& images);

    /// Starts with both sides drawn and counter-clockwise as the front. A particle's `variant` is
    /// its shape.
    void use(VkCommandBuffer commands, Shader shader, const Switches& switches = {},
             std::uint32_t variant = 0);

    vulkan::Layout layout;

private:
    const vulkan::Device& device_;
    const FrameImages& images_;
    std::map<std::tuple<Shader, Switches, std::uint32_t>, vulkan::Owned<VkPipeline>> made_;
};

} // namespace romp
