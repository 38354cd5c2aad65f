#include "render/model_painter.hpp"

namespace romp {

using namespace vulkan;

namespace {

using Shader = ScenePipelines::Shader;
using Alpha = Material::Alpha;

struct PainterTuning {
    /// Keeps a sheet, which has no far side to cast from, out of its own shadow.
    float two_sided_slope_bias = 2.5f;
    /// Many a solid model asks to be blended. Whatever has this much alpha is drawn as solid, so
    /// that its near side hides its far one.
    float solid_alpha = 0.97f;
    float shadowing_alpha = 0.5f;
    float faintest_alpha = 0.05f;
    /// Any more metallic than this, and it is worth showing the horizon in it.
    float mirroring_metal = 0.75f;
    /// As a share of the picture's shorter side.
    float outline_width = 0.003f;
    /// An outline draws its triangles five times, so only the nearest this many have one.
    std::int64_t most_outlined_triangles = 300'000;
};

constexpr PainterTuning painter_tuning;

bool has_solid_patches(const Material& material) {
    return material.alpha != Alpha::blend || material.colour.w >= painter_tuning.solid_alpha;
}

float cutoff_of(const Material& material, float if_blended) {
    if (material.alpha == Alpha::opaque) {
        return 0;
    }
    return material.alpha == Alpha::mask ? material.cutoff : if_blended;
}

} // namespace

void ModelPainter::draw_casters(std::uint32_t view) const {
    in_use_.reset();
    for (const Batch& batch : plan_.casters.at(view)) {
        for (const GpuPart& part : parts_of(batch)) {
            const Material& material = part.original->material;
            const float cutoff = cutoff_of(material, painter_tuning.shadowing_alpha);
            const Texture* holes =
                cutoff > 0 ? models_.texture(material.texture.picture.get()) : nullptr;
            if (material.colour.w < cutoff) {
                continue;
            }
            if (holes != nullptr) {
                pipelines_.layout.bind(binding::paint, *holes, models_.sampler(material.texture));
            }
            draw(batch, part, holes != nullptr ? Shader::masked_caster : Shader::caster, {},
                 {.colour = material.colour, .cutoff = cutoff, .shadow_view = view});
        }
    }
}

void ModelPainter::draw_solids(float lowest_ground) const {
    in_use_.reset();
    for (const Batch& batch : plan_.seen) {
        for (const GpuPart& part : parts_of(batch)) {
            const Material& material = part.original->material;
            if (material.tiling) {
                if (batch.model->bounds.high.y >= lowest_ground) {
                    draw_tiled(batch, part, *material.tiling);
                }
            } else if (!batch.ghostly && has_solid_patches(material)) {
                draw_painted(batch, part, Shader::model, false,
                             cutoff_of(material, painter_tuning.solid_alpha));
            }
        }
    }
}

void ModelPainter::draw_sunken_glass(float height) const {
    in_use_.reset();
    for (const Glazing::Layer& layer : plan_.glazing.layers) {
        const Batch& batch = plan_.glazing.batches_of(layer).front();
        for (const GpuPart& part : parts_of(batch)) {
            if (layer.bounds.low.y < height && !batch.ghostly &&
                part.original->material.alpha == Alpha::blend) {
                draw_painted(batch, part, Shader::model_sunken, true, height);
            }
        }
    }
}

void ModelPainter::draw_see_through() const {
    in_use_.reset();
    for (const Glazing::Layer& layer : plan_.glazing.layers) {
        const std::span<const Batch> batches = plan_.glazing.batches_of(layer);
        if (batches.front().ghostly) {
            draw_ghost(batches);
        } else {
            draw_glass(batches.front());
        }
    }
}

void ModelPainter::draw_glass(const Batch& batch) const {
    for (const GpuPart& part : parts_of(batch)) {
        if (part.original->material.alpha == Alpha::blend) {
            draw_painted(batch, part, Shader::model_behind, true, 0);
        }
    }
}

void ModelPainter::draw_ghost(std::span<const Batch> batches) const {
    for (const Shader shader : {Shader::model_depth, Shader::model}) {
        for (const Batch& batch : batches) {
            for (const GpuPart& part : parts_of(batch)) {
                draw_painted(batch, part, shader, true,
                             cutoff_of(part.original->material, painter_tuning.faintest_alpha));
            }
        }
    }
}

// Each is drawn unseen in front of everything, and then in colour just behind that, a little way
// off toward each corner.
void ModelPainter::draw_outlines(VkExtent2D size) const {
    in_use_.reset();
    PooledList<Batch> outlined;
    std::int64_t room = painter_tuning.most_outlined_triangles;
    for (const Batch& batch : plan_.seen) {
        if (!batch.outlined) {
            continue;
        }
        std::int64_t each = 1;
        for (const GpuPart& part : parts_of(batch)) {
            each += part.triangles(batch.coarseness);
        }
        if (const std::int64_t count = std::min<std::int64_t>(batch.instance_count, room / each)) {
            outlined.push_back(batch);
            outlined.back().instance_count = static_cast<std::uint32_t>(count);
            room -= count * each;
        }
    }
    const float width = std::max(std::round(painter_tuning.outline_width *
                                            static_cast<float>(std::min(size.width, size.height))),
                                 1.0f);
    for (const Vec2 way : {Vec2(0), Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
        const bool is_cover = way == Vec2(0);
        set_flat_viewport(commands_, size, way.x * width, way.y * width, is_cover ? 1 : 0.999f);
        for (const Batch& batch : outlined) {
            for (const GpuPart& part : parts_of(batch)) {
                draw(batch, part, is_cover ? Shader::silhouette : Shader::outline, {},
                     {.colour = {plan_.outline_colours.at(batch.outline_colour), 1}});
            }
        }
    }
}

std::span<const GpuPart> ModelPainter::parts_of(const Batch& batch) const {
    return models_.parts(*batch.model, batch.simple);
}

void ModelPainter::draw_painted(const Batch& batch, const GpuPart& part, Shader shader,
                                bool blended, float cutoff) const {
    const Material& material = part.original->material;
    DrawConstants constants{.colour = material.colour,
                            .emission = material.emission,
                            .roughness = material.roughness,
                            .metallic = material.metallic,
                            .cutoff = cutoff,
                            .bumpiness = material.bumpiness,
                            .occlusion = material.occlusion,
                            .heeds_alpha = material.alpha == Alpha::blend ? 1.0f : 0.0f,
                            .decals = batch.decals};
    const bool varied = batch.variant != nullptr && material.takes_variant;
    if (varied && !material.texture.picture) {
        // Its colour was only standing in for a texture that is missing.
        constants.colour = {1, 1, 1, material.colour.w};
    }
    for (std::uint32_t role = 0; role < material_maps.size(); ++role) {
        const Material::Map& map = material.*material_maps.at(role);
        if (const Texture* texture =
                models_.texture(role == 0 && varied ? batch.variant : map.picture.get())) {
            pipelines_.layout.bind(binding::paint + role, *texture, models_.sampler(map));
            constants.maps |= 1U << role;
            constants.second_uvs |= map.second_uv ? 1U << role : 0;
        }
    }
    const bool mapped = constants.maps > 1;
    draw(batch, part, shader,
         {.textured = (constants.maps & 1) != 0,
          .mapped = mapped,
          .finished = mapped || blended || batch.finished || material.emission != Vec3() ||
                      material.metallic > painter_tuning.mirroring_metal,
          .masked = cutoff > 0 && shader != Shader::model_sunken,
          .blended = blended,
          .gridded = batch.gridded,
          .any_weather = plan_.any_weather,
          .marked = batch.decals.count > 0,
          .clustered = plan_.lamps.is_clustered()},
         constants);
}

void ModelPainter::draw_tiled(const Batch& batch, const GpuPart& part, const Tiling& tiling) const {
    const Material::Map& atlas = part.original->material.texture;
    std::uint32_t slot = binding::paint;
    for (const Image* picture : {atlas.picture.get(), tiling.cells.get(), tiling.borders.get()}) {
        pipelines_.layout.bind(slot++, *models_.texture(picture), models_.sampler(atlas));
    }
    draw(batch, part, Shader::terrain,
         {.textured = !tiling.is_built_in,
          .gridded = plan_.lawn_is_gridded,
          .any_weather = plan_.any_weather,
          .marked = batch.decals.count > 0,
          .clustered = plan_.lamps.is_clustered(),
          .raining = plan_.rain > 0},
         {.decals = batch.decals,
          .cell_metres = tiling.cell_metres,
          .atlas_tiles = {tiling.columns, tiling.rows}});
}

void ModelPainter::draw(const Batch& batch, const GpuPart& part, Shader shader, Switches switches,
                        DrawConstants constants) const {
    const auto& [mesh, material] = *part.original;
    switches.skinned = batch.model->joint_count > 0;
    switches.morphed = part.shifts.has_value();
    if (part.shifts) {
        pipelines_.layout.bind(binding::shifts, *part.shifts);
        constants.morph_count = count_of(mesh.morphs);
        constants.first_weight = mesh.morphs.front().weight;
        constants.vertex_count = count_of(mesh.vertices);
    }
    if (const std::pair wanted{shader, switches}; std::exchange(in_use_, wanted) != wanted) {
        pipelines_.use(commands_, shader, switches);
    }
    pipelines_.layout.push(commands_, constants);

    const bool casts = shader == Shader::caster || shader == Shader::masked_caster;
    if (casts) {
        const float bias = material.two_sided ? painter_tuning.two_sided_slope_bias : 0;
        vkCmdSetDepthBias(commands_, bias, 0, bias);
    }
    // Casting from the far side keeps a model out of its simple stand-in's shadow.
    const VkCullModeFlags hidden_side = casts ? VK_CULL_MODE_FRONT_BIT : VK_CULL_MODE_BACK_BIT;
    vkCmdSetFrontFace(commands_,
                      batch.mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE);
    const auto draw_without = [&](VkCullModeFlags side) {
        vkCmdSetCullMode(commands_, side);
        part.draw(commands_, batch.instance_count, batch.first_instance, batch.coarseness);
        ++stats_.draw_calls;
        stats_.triangles += std::int64_t{part.triangles(batch.coarseness)} * batch.instance_count;
    };
    if (material.two_sided && shader == Shader::model_behind) {
        // The far side of a glass is behind its near side.
        draw_without(VK_CULL_MODE_FRONT_BIT);
        draw_without(VK_CULL_MODE_BACK_BIT);
    } else {
        draw_without(material.two_sided ? VkCullModeFlags{} : hidden_side);
    }
}

} // namespace romp
