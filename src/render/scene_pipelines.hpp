// The scene's shaders, and the data that they and the C++ have to agree on.
#pragma once

#include "render/draw_list.hpp"
#include "render/frame_images.hpp"
#include "render/vulkan/lazy_pipeline.hpp"

#include <array>
#include <map>
#include <thread>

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
inline constexpr std::uint32_t lamps = 14;
inline constexpr std::uint32_t clusters = 15;
inline constexpr std::uint32_t lamp_shadow_map = 16;
inline constexpr std::uint32_t sky_image = 17;
/// `FrameImages::behind` and `behind_depth`.
inline constexpr std::uint32_t behind = 18;
inline constexpr std::uint32_t behind_depth = 19;
inline constexpr std::uint32_t water = 20;
inline constexpr std::uint32_t shoals = 21;
} // namespace binding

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
    std::uint32_t shadow_view = 0;
    std::uint32_t morph_count = 0;
    std::uint32_t first_weight = 0;
    std::uint32_t vertex_count = 0;
    DecalRange decals;
    float cell_metres = 1;
    glm::uvec2 atlas_tiles{1};
};

/// Makes each pipeline the first time that it is used. Those of a plain, sunny lawn are begun at
/// once, on other threads, while the rest of the program starts.
class ScenePipelines {
public:
    enum class Shader : std::uint8_t {
        caster,
        masked_caster,
        model,
        model_depth,  ///< Changes no colours.
        model_behind, ///< For what a `masked` pass over the same part left out.
        model_sunken, ///< The same under water, with its depth for the water to go by.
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
        sky,
        water,
        underwater,
        liquid,
        rain
    };

    ScenePipelines(const vulkan::Device& device, const FrameImages& images);

    /// Starts with both sides drawn and counter-clockwise as the front. A particle's `variant` is
    /// its shape.
    void use(VkCommandBuffer commands, Shader shader, const Switches& switches = {},
             std::uint32_t variant = 0);
    /// It lasts as long as these do, and may not have been made yet.
    const vulkan::LazyPipeline& find(Shader shader, const Switches& switches = {},
                                     std::uint32_t variant = 0);

    vulkan::Layout layout;

private:
    using Key = std::tuple<Shader, Switches, std::uint32_t>;

    vulkan::Owned<VkPipeline> make_new(const Key& key) const;

    const vulkan::Device& device_;
    const FrameImages& images_;
    std::map<Key, vulkan::LazyPipeline> known_;
    std::vector<std::jthread> first_makers_;
};

} // namespace romp
