#include "render/scene_pipelines.hpp"

#include "render/frame_plan.hpp"

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> caster_vert, model_vert, model_frag, lawn_vert,
    lawn_frag, contact_shade_vert, contact_shade_frag, clouds_vert, clouds_frag, sky_vert, sky_frag;
} // namespace embedded

using namespace vulkan;

namespace {

using Stream = VkVertexInputBindingDescription;
using Attribute = VkVertexInputAttributeDescription;

constexpr VkFormat float1 = VK_FORMAT_R32_SFLOAT;
constexpr VkFormat float2 = VK_FORMAT_R32G32_SFLOAT;
constexpr VkFormat float3 = VK_FORMAT_R32G32B32_SFLOAT;
constexpr VkFormat float4 = VK_FORMAT_R32G32B32A32_SFLOAT;

constexpr Stream vertices{0, sizeof(Vertex), VK_VERTEX_INPUT_RATE_VERTEX};
constexpr Stream instances{1, sizeof(PlacedInstance), VK_VERTEX_INPUT_RATE_INSTANCE};

constexpr Attribute position{0, 0, float3, offsetof(Vertex, position)};
constexpr Attribute colour{7, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Vertex, colour)};

/// What shaders/placement.glsl reads.
constexpr std::array placement{
    position,
    Attribute{1, 0, VK_FORMAT_R16G16B16A16_UINT, offsetof(Vertex, joints)},
    Attribute{2, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Vertex, weights)},
    Attribute{3, 1, float4, offsetof(PlacedInstance, rows)},
    Attribute{4, 1, float4, offsetof(PlacedInstance, rows) + sizeof(Vec4)},
    Attribute{5, 1, float4, offsetof(PlacedInstance, rows) + 2 * sizeof(Vec4)},
    Attribute{6, 1, VK_FORMAT_R32_UINT, offsetof(PlacedInstance, first_joint)}};

/// What shaders/model.vert reads as well.
constexpr std::array surface{colour,
                             Attribute{8, 0, float3, offsetof(Vertex, normal)},
                             Attribute{9, 0, float2, offsetof(Vertex, uv)},
                             Attribute{10, 1, float3, offsetof(PlacedInstance, tint)},
                             Attribute{11, 1, float3, offsetof(PlacedInstance, glow)},
                             Attribute{12, 1, float4, offsetof(PlacedInstance, paint)}};

} // namespace

ScenePipelines::ScenePipelines(const Device& device, const FrameImages& images)
    : layout(device,
             {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
              VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER},
             sizeof(DrawConstants)) {
    const auto in_scene = [&](PipelineRecipe recipe) {
        return make_pipeline(device, layout, images.fit(std::move(recipe)));
    };

    std::vector<Attribute> everything(std::from_range, placement);
    everything.append_range(surface);
    for (const VkBool32 skinned : {VK_FALSE, VK_TRUE}) {
        caster[skinned] = make_pipeline(device, layout,
                                        {.vertex_shader = embedded::caster_vert,
                                         .switches = {skinned},
                                         .streams = {vertices, instances},
                                         .attributes = {std::from_range, placement},
                                         .depth_format = shadow_format,
                                         .depth_test = VK_COMPARE_OP_LESS,
                                         .biases_depth = true});
        for (const VkBool32 textured : {VK_FALSE, VK_TRUE}) {
            model[skinned][textured] = in_scene({.vertex_shader = embedded::model_vert,
                                                 .fragment_shader = embedded::model_frag,
                                                 .switches = {skinned, textured},
                                                 .streams = {vertices, instances},
                                                 .attributes = everything});
        }
    }

    lawn = in_scene({.vertex_shader = embedded::lawn_vert,
                     .fragment_shader = embedded::lawn_frag,
                     .streams = {vertices},
                     .attributes = {position}});
    contact_shade = in_scene({.vertex_shader = embedded::contact_shade_vert,
                              .fragment_shader = embedded::contact_shade_frag,
                              .streams = {{0, sizeof(ContactShade), VK_VERTEX_INPUT_RATE_INSTANCE}},
                              .attributes = {{0, 0, float3, offsetof(ContactShade, centre)},
                                             {1, 0, float2, offsetof(ContactShade, half_size)},
                                             {2, 0, float1, offsetof(ContactShade, yaw)},
                                             {3, 0, float1, offsetof(ContactShade, roundness)},
                                             {4, 0, float1, offsetof(ContactShade, strength)}},
                              .writes_depth = false,
                              .blend = Blend::multiply});
    clouds = in_scene({.vertex_shader = embedded::clouds_vert,
                       .fragment_shader = embedded::clouds_frag,
                       .streams = {vertices},
                       .attributes = {position, colour}});
    sky = in_scene({.vertex_shader = embedded::sky_vert,
                    .fragment_shader = embedded::sky_frag,
                    .streams = {vertices},
                    .attributes = {position},
                    .writes_depth = false});
}

} // namespace romp
