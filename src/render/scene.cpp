#include "render/scene.hpp"

#include "render/model_painter.hpp"

namespace romp {

using namespace vulkan;

namespace {

/// How far the lawn's grid reaches, for each metre from the eye to its target.
constexpr float grid_reach = 1.6f;

FrameUniforms uniforms_for(const DrawList& list, const FramePlan& plan, Quality quality) {
    const auto& [sharp, wide] = plan.shadows.cascades;
    const float scale = sharp.texel_metres / wide.texel_metres;
    FrameUniforms uniforms{.to_clip = plan.to_clip,
                           .to_cascade = {sharp.to_clip, wide.to_clip},
                           .eye = list.camera.eye,
                           .seconds = list.seconds,
                           .to_sun = list.to_sun,
                           .shadow_texel_metres = sharp.texel_metres,
                           .sharp_to_wide_offset =
                               Vec2(wide.to_clip[3]) - Vec2(sharp.to_clip[3]) * scale,
                           .sharp_to_wide_scale = scale,
                           .shadow_texel_depth = sharp.texel_metres / plan.shadows.depth_metres,
                           .shadow_cells = plan.shadow_cells};

    uniforms.day = {};
    uniforms.brightness = list.brightness;
    for (const Vec4 hole : list.lawn_holes | std::views::take(uniforms.lawn_holes.size())) {
        uniforms.lawn_holes[uniforms.lawn_hole_count++] = hole;
    }
    const Camera& camera = list.camera;
    uniforms.grid = {camera.target.x, camera.target.z, list.grid_step.value_or(1),
                     grid_reach * std::max(glm::distance(camera.eye, camera.target), camera.eye.y)};

    const std::size_t most = quality == Quality::quick ? 32 : 128;
    for (const Light& light : std::span(plan.lights).first(std::min(most, plan.lights.size()))) {
        const std::size_t slot = std::size_t{2} * uniforms.lamp_count++;
        uniforms.lamps[slot] = {light.position, 1 / (light.reach * light.reach)};
        uniforms.lamps[slot + 1] = {light.colour, 0};
    }
    return uniforms;
}

} // namespace

Scene::Scene(Device& device, VkFormat colour_format, Quality quality, const Backdrop& backdrop)
    : quality_(quality), images_(device, colour_format, quality), pipelines_(device, images_),
      models_(device, quality), lawn_(backdrop.lawn), sky_(backdrop.sky), clouds_(backdrop.clouds),
      frame_(device, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, Buffer::Access::writes),
      instances_(device, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Buffer::Access::writes),
      joints_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      weights_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      shades_(device, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Buffer::Access::writes),
      decals_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      billboards_(device, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Buffer::Access::writes),
      particles_(device, quality),
      shadow_map_(device, {.size = {2 * shadow_map_side, shadow_map_side},
                           .format = shadow_format,
                           .usage = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT |
                                    VK_IMAGE_USAGE_SAMPLED_BIT}),
      shadow_sampler_(
          make_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                       {.compareEnable = VK_TRUE, .compareOp = VK_COMPARE_OP_LESS_OR_EQUAL})) {
    for (const ModelRef& model : {lawn_, sky_, clouds_}) {
        models_.upload_if_new(*model);
    }
}

void Scene::upload(const DrawList& list, const FramePlan& plan) {
    models_.forget_the_dead();
    for (const auto* batches : {&plan.seen, &plan.casters[0], &plan.casters[1]}) {
        for (const Batch& batch : *batches) {
            models_.upload_if_new(*batch.model);
        }
    }
    for (const ImageRef& variant : plan.variants) {
        models_.upload_if_new(variant);
    }
    frame_.fill(bytes_of(std::array{uniforms_for(list, plan, quality_)}));
    instances_.fill(bytes_of(plan.instances));
    joints_.fill(bytes_of(list.joints));
    weights_.fill(bytes_of(list.weights));
    shades_.fill(bytes_of(list.shades));
    shade_count_ = count_of(list.shades);
    lawn_decals_ = {count_of(list.decals), count_of(list.lawn_decals)};
    decals_.reserve(sizeof(Decal) * (list.decals.size() + list.lawn_decals.size()));
    decals_.write(bytes_of(list.decals), 0);
    decals_.write(bytes_of(list.lawn_decals), sizeof(Decal) * list.decals.size());
    billboards_.fill(bytes_of(list.billboards));
    billboard_count_ = count_of(list.billboards);
    particles_.upload(list.sprays);
}

void Scene::fly_particles(VkCommandBuffer commands, const FramePlan& plan, RenderStats& stats) {
    particles_.fly(commands, frame_, plan.any_weather);
    stats.particles = particles_.count();
}

void Scene::draw_shadows(VkCommandBuffer commands, const FramePlan& plan, RenderStats& stats) {
    shadow_map_.change(commands, use::discarded, use::depth);
    auto depth = shadow_map_.attachment(VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_STORE_OP_STORE);
    depth.clearValue.depthStencil.depth = 1;
    begin_pass(commands, shadow_map_.size(), nullptr, &depth);
    pipelines_.layout.bind(binding::frame, frame_);
    pipelines_.layout.bind(binding::joints, joints_);
    pipelines_.layout.bind(binding::weights, weights_);
    // A shader that is switched not to read these must still find something there.
    pipelines_.layout.bind(binding::shifts, weights_);
    for (std::uint32_t role = 0; role < material_maps.size(); ++role) {
        bind_blades(binding::paint + role);
    }
    instances_.bind_vertices(commands, 1);

    for (std::uint32_t cascade = 0; cascade < plan.casters.size(); ++cascade) {
        set_viewport(commands, {{static_cast<int>(cascade) * shadow_map_side, 0},
                                {shadow_map_side, shadow_map_side}});
        ModelPainter(commands, plan, pipelines_, models_, stats).draw_casters(cascade);
    }
    vkCmdEndRendering(commands);
    shadow_map_.change(commands, use::depth, use::sampled);
}

void Scene::draw(VkCommandBuffer commands, const FramePlan& plan, const Texture& target,
                 RenderStats& stats) {
    images_.begin(commands, target);
    pipelines_.layout.bind(binding::shadow_map, shadow_map_, shadow_sampler_.get());
    pipelines_.layout.bind(binding::decals, decals_);
    bind_blades(binding::blades);
    const ModelPainter painter(commands, plan, pipelines_, models_, stats);
    painter.draw_solids();
    if (plan.framing == Framing::on_the_lawn) {
        draw_backdrop(commands, plan);
    }
    particles_.draw(commands, pipelines_);
    draw_billboards(commands);
    painter.draw_see_through();
    painter.draw_outlines(target.size());
    images_.end(commands, target);
}

void Scene::bind_blades(std::uint32_t binding) {
    const Material::Map& blades = lawn_->parts[0].material.texture;
    pipelines_.layout.bind(binding, *models_.texture(blades.picture.get()),
                           models_.sampler(blades));
}

// It comes after the models, so that no pixel they hide is shaded.
void Scene::draw_backdrop(VkCommandBuffer commands, const FramePlan& plan) {
    using enum ScenePipelines::Shader;
    pipelines_.use(commands, lawn,
                   {.gridded = plan.lawn_is_gridded,
                    .any_weather = plan.any_weather,
                    .holed = plan.lawn_is_holed});
    models_.parts(*lawn_)[0].draw(commands);

    if (lawn_decals_.count > 0) {
        pipelines_.use(commands, lawn_mark, {.any_weather = plan.any_weather});
        vkCmdDraw(commands, 6, lawn_decals_.count, 0, lawn_decals_.first);
    }
    if (shade_count_ > 0) {
        pipelines_.use(commands, contact_shade);
        shades_.bind_vertices(commands, 0);
        vkCmdDraw(commands, 6, shade_count_, 0, 0);
    }

    pipelines_.use(commands, clouds, {.any_weather = plan.any_weather});
    models_.parts(*clouds_)[0].draw(commands);
    pipelines_.use(commands, sky, {.any_weather = plan.any_weather});
    models_.parts(*sky_)[0].draw(commands);
}

void Scene::draw_billboards(VkCommandBuffer commands) {
    if (billboard_count_ > 0) {
        pipelines_.use(commands, ScenePipelines::Shader::billboard);
        billboards_.bind_vertices(commands, 0);
        vkCmdDraw(commands, 6, billboard_count_, 0, 0);
    }
}

} // namespace romp
