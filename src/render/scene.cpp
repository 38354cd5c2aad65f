#include "render/scene.hpp"

#include "render/frame_uniforms.hpp"
#include "render/warm_up.hpp"

namespace romp {

using namespace vulkan;

Scene::Scene(Device& device, VkFormat colour_format, Quality quality, const Backdrop& backdrop)
    : quality_(quality), tier_(tier_of(quality)), images_(device, colour_format, tier_),
      pipelines_(device, images_), models_(device, quality), lawn_(backdrop.lawn),
      sky_(backdrop.sky), clouds_(backdrop.clouds),
      frame_(device, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, Buffer::Access::writes),
      instances_(device, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Buffer::Access::writes),
      joints_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      weights_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      shades_(device, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Buffer::Access::writes),
      decals_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      billboards_(device, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, Buffer::Access::writes),
      particles_(device, quality),
      lamps_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      clusters_(device, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer::Access::writes),
      shadow_maps_(device, tier_), sky_image_(device), liquids_(device, tier_),
      water_(device, tier_),
      behind_sampler_(make_sampler(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)) {
    for (const ModelRef& model : {lawn_, sky_, clouds_}) {
        models_.upload_if_new(*model);
    }
}

void Scene::warm_up(unsigned threads) {
    if (threads == 0 || warming_up_.joinable()) {
        return;
    }
    Agenda agenda;
    particles_.list_flights(agenda);
    images_.list_pipelines(agenda);
    liquids_.list_pipelines(agenda);
    list_pipelines_for_toys(pipelines_, agenda);
    warming_up_ = start_making(std::move(agenda), threads);
}

void Scene::upload(const DrawList& list, const FramePlan& plan) {
    upload_models(plan);
    const FrameUniforms uniforms = uniforms_for(list, plan, tier_);
    day_ = uniforms.day;
    frame_.fill(bytes_of(std::span(&uniforms, 1)));
    lamps_.fill(bytes_of(plan.lamps.shining));
    clusters_.fill(bytes_of(plan.lamps.clusters.bits));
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
    liquids_.upload(list);
    water_.upload(list.water);
}

void Scene::upload_models(const FramePlan& plan) {
    models_.forget_the_dead();
    for (const Sorter::Look* look : plan.looks) {
        models_.upload_if_new(*look->model, look->levels);
        models_.upload_if_new(look->variant);
    }
    instances_.fill_with(sizeof(PlacedInstance) * plan.instance_count,
                         [&](std::span<std::byte> room) { plan.copy_instances(room); });
}

void Scene::draw(VkCommandBuffer commands, const FramePlan& plan, const Texture& target,
                 RenderStats& stats, Stopwatch& stopwatch) {
    const ModelPainter painter(commands, plan, pipelines_, models_, stats);
    const bool is_outdoors = plan.framing == Framing::on_the_lawn;
    const bool occludes = is_outdoors && tier_.has_occlusion;
    const bool looks_behind = water_.has_any() || liquids_.any();

    particles_.fly(commands, frame_, plan.any_weather);
    stats.particles = particles_.count();
    stopwatch.lap(commands, "particles");

    if (liquids_.any()) {
        liquids_.draw(commands, target.size(), frame_);
        stopwatch.lap(commands, "liquids");
    }

    bind_models(commands);
    shadow_maps_.draw(commands, plan, painter);
    stopwatch.lap(commands, "shadows");

    if (tier_.is_rich) {
        sky_image_.refresh(commands, frame_, day_);
        bind_models(commands);
    }
    images_.begin(commands, target.size(), (occludes ? 1 : 0) + (looks_behind ? 1 : 0));
    bind_light(plan);
    painter.draw_solids(water_.lowest_seen());
    // The backdrop comes after the models, so that no pixel they hide is shaded.
    if (is_outdoors && !water_.hides_lawn()) {
        draw_lawn(commands, plan);
    }
    if (occludes) {
        stopwatch.lap(commands, "scene");
        images_.occlude(commands, frame_);
        stopwatch.lap(commands, "occlusion");
        bind_models(commands);
        bind_light(plan);
    }
    if (is_outdoors) {
        draw_sky(commands, plan);
    }
    if (looks_behind) {
        if (water_.has_any()) {
            painter.draw_sunken_glass(water_.highest());
        }
        look_behind(commands, plan);
        water_.draw(commands, pipelines_,
                    {.any_weather = plan.any_weather, .raining = plan.rain > 0});
    }
    draw_liquids(commands, plan);
    particles_.draw(commands, pipelines_);
    draw_billboards(commands, plan);
    painter.draw_see_through();
    draw_rain(commands, plan);
    painter.draw_outlines(target.size());
    vkCmdEndRendering(commands);
    stopwatch.lap(commands, "scene");

    images_.develop(commands, target, frame_, day_.bloom > 0);
    stopwatch.lap(commands, tier_.is_rich ? "bloom" : "scene");
}

// A shader that is switched not to read a binding must still find something there.
void Scene::bind_models(VkCommandBuffer commands) {
    pipelines_.layout.bind(binding::frame, frame_);
    pipelines_.layout.bind(binding::joints, joints_);
    pipelines_.layout.bind(binding::weights, weights_);
    pipelines_.layout.bind(binding::shifts, weights_);
    for (std::uint32_t role = 0; role < material_maps.size(); ++role) {
        bind_blades(binding::paint + role);
    }
    instances_.bind_vertices(commands, 1);
}

void Scene::bind_light(const FramePlan& plan) {
    shadow_maps_.bind(pipelines_.layout, plan);
    pipelines_.layout.bind(binding::lamps, lamps_);
    pipelines_.layout.bind(binding::clusters, clusters_);
    pipelines_.layout.bind(binding::decals, decals_);
    bind_blades(binding::blades);
    if (tier_.is_rich) {
        sky_image_.bind(pipelines_.layout, binding::sky_image);
    } else {
        bind_blades(binding::sky_image);
    }
}

void Scene::bind_blades(std::uint32_t binding) {
    const Material::Map& blades = lawn_->parts[0].material.texture;
    pipelines_.layout.bind(binding, *models_.texture(blades.picture.get()),
                           models_.sampler(blades));
}

void Scene::draw_lawn(VkCommandBuffer commands, const FramePlan& plan) {
    using enum ScenePipelines::Shader;
    const bool is_clustered = plan.lamps.is_clustered();
    pipelines_.use(commands, lawn,
                   {.gridded = plan.lawn_is_gridded,
                    .any_weather = plan.any_weather,
                    .holed = plan.lawn_is_holed,
                    .clustered = is_clustered,
                    .raining = plan.rain > 0});
    models_.parts(*lawn_)[0].draw(commands);

    if (lawn_decals_.count > 0) {
        pipelines_.use(commands, lawn_mark,
                       {.any_weather = plan.any_weather, .clustered = is_clustered});
        vkCmdDraw(commands, 6, lawn_decals_.count, 0, lawn_decals_.first);
    }
    if (shade_count_ > 0) {
        pipelines_.use(commands, contact_shade, {.any_weather = plan.any_weather});
        shades_.bind_vertices(commands, 0);
        vkCmdDraw(commands, 6, shade_count_, 0, 0);
    }
}

void Scene::draw_sky(VkCommandBuffer commands, const FramePlan& plan) {
    using enum ScenePipelines::Shader;
    pipelines_.use(commands, clouds, {.any_weather = plan.any_weather});
    models_.parts(*clouds_)[0].draw(commands);
    pipelines_.use(commands, sky, {.any_weather = plan.any_weather});
    models_.parts(*sky_)[0].draw(commands);
}

void Scene::look_behind(VkCommandBuffer commands, const FramePlan& plan) {
    images_.look_behind(commands, frame_);
    bind_models(commands);
    bind_light(plan);
    pipelines_.layout.bind(binding::behind, images_.behind(), behind_sampler_.get());
    pipelines_.layout.bind(binding::behind_depth, images_.behind_depth(), behind_sampler_.get());
}

void Scene::draw_liquids(VkCommandBuffer commands, const FramePlan& plan) {
    if (liquids_.any()) {
        pipelines_.use(commands, ScenePipelines::Shader::liquid, {.any_weather = plan.any_weather});
        liquids_.bind(pipelines_.layout, binding::paint);
        vkCmdDraw(commands, 3, 1, 0, 0);
        bind_models(commands);
    }
}

void Scene::draw_billboards(VkCommandBuffer commands, const FramePlan& plan) {
    if (billboard_count_ > 0) {
        pipelines_.use(commands, ScenePipelines::Shader::billboard,
                       {.any_weather = plan.any_weather});
        billboards_.bind_vertices(commands, 0);
        vkCmdDraw(commands, 6, billboard_count_, 0, 0);
    }
}

void Scene::draw_rain(VkCommandBuffer commands, const FramePlan& plan) {
    const auto drops = static_cast<std::uint32_t>(plan.rain * static_cast<float>(tier_.raindrops));
    if (drops > 0 && !water_.covers_eye()) {
        pipelines_.use(commands, ScenePipelines::Shader::rain, {.any_weather = true});
        vkCmdDraw(commands, 3 * drops, 1, 0, 0);
    }
}

} // namespace romp
