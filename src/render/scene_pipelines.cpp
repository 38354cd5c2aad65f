#include "render/scene_pipelines.hpp"

#include "render/plan/batch.hpp"
#include "render/warm_up.hpp"

namespace romp {

namespace embedded {
extern const std::span<const unsigned char> caster_vert, masked_caster_vert, masked_caster_frag,
    outline_vert, outline_frag, model_vert, model_frag, lawn_vert, lawn_frag, contact_shade_vert,
    contact_shade_frag, clouds_vert, clouds_frag, sky_vert, sky_frag, lawn_mark_vert,
    lawn_mark_frag, particle_vert, particle_frag, bulging_particle_frag, billboard_vert,
    billboard_frag, terrain_frag, rain_vert, rain_frag, liquid_frag, water_vert, water_frag,
    screen_vert, underwater_frag;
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
constexpr Attribute normal{8, 0, float3, offsetof(Vertex, normal)};
constexpr Attribute uv{9, 0, float2, offsetof(Vertex, uv)};

/// What shaders/placement.glsl reads.
constexpr std::array placement{
    position,
    Attribute{1, 0, VK_FORMAT_R16G16B16A16_UINT, offsetof(Vertex, joints)},
    Attribute{2, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Vertex, weights)},
    Attribute{3, 1, float4, offsetof(PlacedInstance, rows)},
    Attribute{4, 1, float4, offsetof(PlacedInstance, rows) + sizeof(Vec4)},
    Attribute{5, 1, float4, offsetof(PlacedInstance, rows) + 2 * sizeof(Vec4)},
    Attribute{6, 1, VK_FORMAT_R32_UINT, offsetof(PlacedInstance, first_joint)},
    Attribute{15, 1, VK_FORMAT_R32G32_UINT, offsetof(PlacedInstance, first_weight)}};

/// What shaders/model.vert reads as well.
constexpr std::array surface{colour,
                             normal,
                             uv,
                             Attribute{10, 1, float3, offsetof(PlacedInstance, tint)},
                             Attribute{11, 1, float3, offsetof(PlacedInstance, glow)},
                             Attribute{12, 1, float4, offsetof(PlacedInstance, paint)},
                             Attribute{13, 0, float2, offsetof(Vertex, second_uv)},
                             Attribute{14, 1, float4, offsetof(PlacedInstance, finish)}};

using Shader = ScenePipelines::Shader;

PipelineRecipe for_models(Shader shader, const Switches& switches) {
    PipelineRecipe recipe{.streams = {vertices, instances},
                          .attributes = {std::from_range, placement}};
    if (shader == Shader::caster) {
        recipe.vertex_shader = embedded::caster_vert;
    } else if (shader == Shader::masked_caster) {
        recipe.vertex_shader = embedded::masked_caster_vert;
        recipe.fragment_shader = embedded::masked_caster_frag;
        recipe.attributes.push_back(uv);
    } else if (shader == Shader::silhouette || shader == Shader::outline) {
        recipe.vertex_shader = embedded::outline_vert;
        recipe.fragment_shader = embedded::outline_frag;
    } else {
        recipe.vertex_shader = embedded::model_vert;
        recipe.fragment_shader =
            shader == Shader::terrain ? embedded::terrain_frag : embedded::model_frag;
        recipe.attributes.append_range(surface);
    }
    if (shader == Shader::model_depth || shader == Shader::silhouette) {
        recipe.blend = Blend::unseen;
    } else if (switches.blended) {
        recipe.blend = Blend::over;
        recipe.writes_depth = shader == Shader::model_sunken;
    }
    if (shader == Shader::model_behind || shader == Shader::model_sunken) {
        recipe.depth_test = VK_COMPARE_OP_GREATER;
    }
    return recipe;
}

PipelineRecipe recipe_for(Shader shader, const Switches& switches) {
    switch (shader) {
    case Shader::lawn:
        return {.vertex_shader = embedded::lawn_vert,
                .fragment_shader = embedded::lawn_frag,
                .streams = {vertices},
                .attributes = {position}};
    case Shader::contact_shade:
        return {.vertex_shader = embedded::contact_shade_vert,
                .fragment_shader = embedded::contact_shade_frag,
                .streams = {{0, sizeof(ContactShade), VK_VERTEX_INPUT_RATE_INSTANCE}},
                .attributes = {{0, 0, float3, offsetof(ContactShade, centre)},
                               {1, 0, float2, offsetof(ContactShade, half_size)},
                               {2, 0, float1, offsetof(ContactShade, yaw)},
                               {3, 0, float1, offsetof(ContactShade, roundness)},
                               {4, 0, float1, offsetof(ContactShade, strength)},
                               {5, 0, float2, offsetof(ContactShade, slope)}},
                .writes_depth = false,
                .blend = Blend::multiply};
    case Shader::lawn_mark:
        return {.vertex_shader = embedded::lawn_mark_vert,
                .fragment_shader = embedded::lawn_mark_frag,
                .writes_depth = false,
                .blend = Blend::over};
    case Shader::particle:
    case Shader::bulging_particle:
        return {.vertex_shader = embedded::particle_vert,
                .fragment_shader = shader == Shader::particle ? embedded::particle_frag
                                                              : embedded::bulging_particle_frag,
                .blend = Blend::cut_out};
    case Shader::billboard:
        return {.vertex_shader = embedded::billboard_vert,
                .fragment_shader = embedded::billboard_frag,
                .streams = {{0, sizeof(Billboard), VK_VERTEX_INPUT_RATE_INSTANCE}},
                .attributes = {{0, 0, float3, offsetof(Billboard, centre)},
                               {1, 0, float1, offsetof(Billboard, height)},
                               {2, 0, float3, offsetof(Billboard, colour)},
                               {3, 0, VK_FORMAT_R32_UINT, offsetof(Billboard, picture)}},
                .blend = Blend::cut_out};
    case Shader::clouds:
        return {.vertex_shader = embedded::clouds_vert,
                .fragment_shader = embedded::clouds_frag,
                .streams = {vertices},
                .attributes = {position, colour, normal}};
    case Shader::sky:
        return {.vertex_shader = embedded::sky_vert,
                .fragment_shader = embedded::sky_frag,
                .streams = {vertices},
                .attributes = {position},
                .writes_depth = false};
    case Shader::water:
        return {.vertex_shader = embedded::water_vert, .fragment_shader = embedded::water_frag};
    case Shader::underwater:
        return {.vertex_shader = embedded::screen_vert,
                .fragment_shader = embedded::underwater_frag,
                .depth_test = VK_COMPARE_OP_ALWAYS,
                .writes_depth = false};
    case Shader::liquid:
        return {.vertex_shader = embedded::screen_vert,
                .fragment_shader = embedded::liquid_frag,
                .blend = Blend::over};
    case Shader::rain:
        return {.vertex_shader = embedded::rain_vert,
                .fragment_shader = embedded::rain_frag,
                .writes_depth = false,
                .blend = Blend::over};
    default:
        return for_models(shader, switches);
    }
}

/// Of the constant that holds a variant, well clear of the switches.
constexpr std::size_t variant_id = 31;

constexpr VkDescriptorType storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
constexpr VkDescriptorType picture = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;

} // namespace

ScenePipelines::ScenePipelines(const Device& device, const FrameImages& images)
    : layout(device,
             {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
              storage,
              picture,
              storage,
              storage,
              picture,
              picture,
              picture,
              picture,
              picture,
              picture,
              storage,
              storage,
              picture,
              storage,
              storage,
              picture,
              picture,
              picture,
              picture,
              VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
              storage},
             sizeof(DrawConstants)),
      device_(device), images_(images) {
    for (const Shader shader :
         {Shader::model, Shader::lawn, Shader::caster, Shader::sky, Shader::clouds}) {
        first_makers_.push_back(start_making({&find(shader)}));
    }
}

void ScenePipelines::use(VkCommandBuffer commands, Shader shader, const Switches& switches,
                         std::uint32_t variant) {
    use_pipeline(commands, find(shader, switches, variant).get());
}

const LazyPipeline& ScenePipelines::find(Shader shader, const Switches& switches,
                                         std::uint32_t variant) {
    const Key key{shader, switches, variant};
    return known_.try_emplace(key, [this, key] { return make_new(key); }).first->second;
}

Owned<VkPipeline> ScenePipelines::make_new(const Key& key) const {
    auto [shader, switches, variant] = key;
    PipelineRecipe recipe = recipe_for(shader, switches);
    if (shader == Shader::caster || shader == Shader::masked_caster) {
        recipe.depth_format = shadow_format;
        recipe.depth_test = VK_COMPARE_OP_LESS;
        recipe.biases_depth = true;
    } else {
        recipe = images_.fit(std::move(recipe));
    }
    switches.sunken = shader == Shader::model_sunken;
    switches.rich = images_.is_rich();
    recipe.switches = constants_of(switches);
    recipe.switches.resize(variant_id);
    recipe.switches.push_back(variant);
    return make_pipeline(device_, layout, recipe);
}

} // namespace romp
