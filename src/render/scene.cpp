#include "render/scene.hpp"

#include "render/backdrop.hpp"

namespace romp {

using namespace vulkan;

namespace {

/// Keeps a sheet, which has no far side to cast from, out of its own shadow.
constexpr float two_sided_slope_bias = 2.5f;

FrameUniforms uniforms_for(const DrawList& list, const FramePlan& plan) {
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

    const auto remoteness = [&](const Light& light) {
        return glm::distance(light.position, list.camera.target);
    };
    std::array<Light, Light::most> nearest;
    const auto last =
        std::ranges::partial_sort_copy(list.lights, nearest, {}, remoteness, remoteness).out;
    for (const Light& light : std::span(nearest.begin(), last)) {
        const std::size_t slot = std::size_t{2} * uniforms.lamp_count++;
        uniforms.lamps[slot] = {light.position, 1 / (light.reach * light.reach)};
        uniforms.lamps[slot + 1] = {light.colour, 0};
    }
    return uniforms;
}

Owned<VkSampler> make_paint_sampler(const Device& device, Quality quality) {
    VkSamplerCreateInfo info{.maxLod = VK_LOD_CLAMP_NONE};
    if (quality == Quality::fine) {
        info.mipmapMode = VK_SAMPLER_MIPMAP_MODE_LINEAR;
        info.anisotropyEnable = device.gpu().features.samplerAnisotropy;
        info.maxAnisotropy = 4;
    }
    return make_sampler(device, VK_SAMPLER_ADDRESS_MODE_REPEAT, info);
}

void draw_part(VkCommandBuffer commands, const Batch& batch, const GpuPart& part,
               VkCullModeFlags hidden_side, RenderStats& stats) {
    vkCmdSetCullMode(commands, part.material->two_sided ? VkCullModeFlags{} : hidden_side);
    vkCmdSetFrontFace(commands,
                      batch.mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
    part.draw(commands, batch.instance_count, batch.first_instance);
    ++stats.draw_calls;
    stats.triangles += std::int64_t{part.index_count / 3} * batch.instance_count;
}

} // namespace

Scene::Scene(Device& device, VkFormat colour_format, Quality quality)
    : images_(device, colour_format, quality), pipelines_(device, images_), models_(device),
      lawn_(lawn_model()), sky_(sky_model()), clouds_(clouds_model()),
      frame_(device, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, Buffer::Access::writes),
      instances_(device, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Buffer::Access::writes),
      joints_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      shades_(device, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Buffer::Access::writes),
      shadow_map_(device, {.size = {2 * shadow_map_side, shadow_map_side},
                           .format = shadow_format,
                           .usage = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT |
                                    VK_IMAGE_USAGE_SAMPLED_BIT}),
      shadow_sampler_(
          make_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                       {.compareEnable = VK_TRUE, .compareOp = VK_COMPARE_OP_LESS_OR_EQUAL})),
      paint_sampler_(make_paint_sampler(device, quality)) {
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
    frame_.fill(bytes_of(std::array{uniforms_for(list, plan)}));
    instances_.fill(bytes_of(plan.instances));
    joints_.fill(bytes_of(list.joints));
    shades_.fill(bytes_of(list.shades));
    shade_count_ = count_of(list.shades);
}

void Scene::draw_shadows(VkCommandBuffer commands, const FramePlan& plan,
                         RenderStats& stats) const {
    shadow_map_.change(commands, use::discarded, use::depth);
    auto depth = shadow_map_.attachment(VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_STORE_OP_STORE);
    depth.clearValue.depthStencil.depth = 1;
    begin_pass(commands, shadow_map_.size(), nullptr, &depth);
    pipelines_.layout.bind(binding::frame, frame_);
    pipelines_.layout.bind(binding::joints, joints_);
    instances_.bind_vertices(commands, 1);

    for (std::uint32_t cascade = 0; cascade < plan.casters.size(); ++cascade) {
        set_viewport(commands, {{static_cast<int>(cascade) * shadow_map_side, 0},
                                {shadow_map_side, shadow_map_side}});
        pipelines_.layout.push(commands, DrawConstants{.cascade = cascade});
        for (const Batch& batch : plan.casters[cascade]) {
            use_pipeline(commands, pipelines_.caster[batch.model->joint_count > 0 ? 1 : 0]);
            for (const GpuPart& part : models_.parts(*batch.model, batch.simple)) {
                const float bias = part.material->two_sided ? two_sided_slope_bias : 0;
                vkCmdSetDepthBias(commands, bias, 0, bias);
                // Casting from the far side keeps a model out of its simple stand-in's shadow.
                draw_part(commands, batch, part, VK_CULL_MODE_FRONT_BIT, stats);
            }
        }
    }
    vkCmdEndRendering(commands);
    shadow_map_.change(commands, use::depth, use::sampled);
}

void Scene::draw(VkCommandBuffer commands, const FramePlan& plan, const Texture& target,
                 RenderStats& stats) {
    images_.begin(commands, target);
    pipelines_.layout.bind(binding::shadow_map, shadow_map_, shadow_sampler_.get());
    // Untextured pipelines never read this, but they must find something there.
    pipelines_.layout.bind(binding::paint, *models_.parts(*lawn_)[0].texture, paint_sampler_.get());
    draw_models(commands, plan, stats);
    if (plan.framing == Framing::on_the_lawn) {
        draw_backdrop(commands);
    }
    images_.end(commands, target);
}

void Scene::draw_models(VkCommandBuffer commands, const FramePlan& plan, RenderStats& stats) const {
    for (const Batch& batch : plan.seen) {
        const auto& variants = pipelines_.model[batch.model->joint_count > 0 ? 1 : 0];
        for (const GpuPart& part : models_.parts(*batch.model, batch.simple)) {
            use_pipeline(commands, variants[part.texture ? 1 : 0]);
            if (part.texture) {
                pipelines_.layout.bind(binding::paint, *part.texture, paint_sampler_.get());
            }
            const Material& material = *part.material;
            pipelines_.layout.push(
                commands, DrawConstants{material.colour, material.roughness, material.metallic});
            draw_part(commands, batch, part, VK_CULL_MODE_BACK_BIT, stats);
        }
    }
}

// It comes after the models, so that no pixel they hide is shaded.
void Scene::draw_backdrop(VkCommandBuffer commands) const {
    const GpuPart& lawn = models_.parts(*lawn_)[0];
    use_pipeline(commands, pipelines_.lawn);
    pipelines_.layout.bind(binding::paint, *lawn.texture, paint_sampler_.get());
    lawn.draw(commands);

    use_pipeline(commands, pipelines_.contact_shade);
    shades_.bind_vertices(commands, 0);
    vkCmdDraw(commands, 6, shade_count_, 0, 0);

    use_pipeline(commands, pipelines_.clouds);
    models_.parts(*clouds_)[0].draw(commands);
    use_pipeline(commands, pipelines_.sky);
    models_.parts(*sky_)[0].draw(commands);
}

} // namespace romp
