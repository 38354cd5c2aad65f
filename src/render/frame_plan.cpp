#include "render/frame_plan.hpp"

namespace romp {
namespace {

constexpr float near_metres = 0.05f;
/// An instance whose bounding sphere has a smaller radius than this, as a share of the picture's
/// shorter side, is drawn with its simple parts.
constexpr float simple_below = 0.06f;
constexpr float invisible_below_pixels = 0.5f;

Mat4 perspective(Vec2 spread, Vec2 shift) {
    Mat4 lens(0);
    lens[0][0] = 1 / spread.x;
    lens[1][1] = -1 / spread.y;
    lens[2] = {-shift, 0, -1};
    lens[3][2] = near_metres;
    return lens;
}

/// The four sides of a view, as planes that face inward (after Gribb and Hartmann).
class Frustum {
public:
    /// A `reach` below 1 narrows it.
    explicit Frustum(const Mat4& to_clip, float reach = 1) {
        const Mat4 rows = glm::transpose(to_clip);
        const Vec4 edge = rows[3] * reach;
        planes_ = {edge + rows[0], edge - rows[0], edge + rows[1], edge - rows[1]};
    }

    bool touches(const Bounds& bounds) const { return is_inside(bounds, 1); }
    bool holds(const Bounds& bounds) const { return is_inside(bounds, -1); }

private:
    /// Tests the corner that is furthest inside each plane (1), or furthest outside it (-1).
    bool is_inside(const Bounds& bounds, float corner) const {
        const Vec4 centre(bounds.centre(), 1);
        const Vec3 reach = bounds.size() * (corner / 2);
        return std::ranges::all_of(planes_, [&](Vec4 plane) {
            return glm::dot(plane, centre) + glm::dot(glm::abs(Vec3(plane)), reach) >= 0;
        });
    }

    std::array<Vec4, 4> planes_{};
};

bool can_be_drawn(const Instance& instance, const DrawList& list) {
    const Model* model = instance.model;
    return model != nullptr && !model->bounds.empty() &&
           (model->joint_count == 0 ||
            std::size_t{instance.first_joint} + model->joint_count <= list.joints.size());
}

void choose_lights(const DrawList& list, const Frustum& view, std::vector<Light>& chosen) {
    chosen.clear();
    for (const Light& light : list.lights) {
        if (light.reach > 0 &&
            view.touches({light.position - light.reach, light.position + light.reach})) {
            chosen.push_back(light);
        }
    }
    const std::size_t count = std::min(chosen.size(), std::size_t{128});
    std::ranges::partial_sort(
        chosen, chosen.begin() + static_cast<std::ptrdiff_t>(count), {}, [&](const Light& light) {
            return glm::distance(light.position, list.camera.target) - light.reach;
        });
    chosen.resize(count);
}

} // namespace

void FramePlan::remake(const DrawList& list, Vec2 size, Framing how) {
    const Vec2 spread = list.camera.spread(size);
    framing = how;
    any_weather = list.weather.has_value();
    lawn_is_gridded = list.grid_step > 0;
    lawn_is_holed = !list.lawn_holes.empty();
    to_clip = perspective(spread, list.camera.shift) * list.camera.view();
    shadows = fit_shadows(list.camera, list.to_sun);
    shadow_cells = {};

    const Frustum view(to_clip);
    const Frustum sharp(shadows.cascades[0].to_clip);
    // Short of its reach by the width of the wide map's filter.
    const Frustum sharp_middle(shadows.cascades[0].to_clip, ShadowFit::sharp_reach - 0.04f);
    const Frustum wide(shadows.cascades[1].to_clip);
    const float pixels_per_radian = size.y / (2 * spread.y);
    const float simple_below_pixels =
        how == Framing::portrait ? 0 : simple_below * std::min(size.x, size.y);

    for (const Instance& instance : list.instances) {
        if (!can_be_drawn(instance, list)) {
            continue;
        }
        const Model& model = *instance.model;
        const Bounds bounds = model.bounds.transformed(instance.transform);
        if (!is_finite(bounds.size())) {
            continue;
        }
        const glm::mat3 axes(instance.transform);
        const Vec3 own_size = model.bounds.size() * Vec3(glm::length(axes[0]), glm::length(axes[1]),
                                                         glm::length(axes[2]));
        const float distance = glm::distance(bounds.centre(), list.camera.eye);
        const float radius_pixels = glm::length(own_size) / 2 / distance * pixels_per_radian;
        Pick pick{.kind = {.model = &model,
                           .simple = !model.simple_parts.empty(),
                           .mirrored = glm::determinant(axes) < 0},
                  .distance = distance,
                  .instance = &instance};

        if (instance.casts_shadow && wide.touches(bounds)) {
            shadow_cells.mark(bounds, shadows.cascades[1]);
            if (sharp.touches(bounds)) {
                caster_picks_[0].push_back(pick);
            }
            if (!sharp_middle.holds(bounds)) {
                caster_picks_[1].push_back(pick);
            }
        }
        if (radius_pixels >= invisible_below_pixels && view.touches(bounds)) {
            const Finish& finish = instance.finish;
            pick.kind.simple = pick.kind.simple && radius_pixels < simple_below_pixels;
            pick.kind.finished =
                finish.metal || finish.roughness || finish.charred > 0 || finish.molten > 0;
            pick.kind.gridded = finish.gridded;
            pick.kind.outlined = finish.outlined;
            pick.kind.ghostly = finish.opacity < 1;
            pick.kind.variant = finish.variant.get();
            if (std::size_t{finish.decals.first} + finish.decals.count <= list.decals.size()) {
                pick.kind.decals = finish.decals;
            }
            seen_picks_.push_back(pick);
        }
    }

    seen_count = static_cast<int>(seen_picks_.size());
    instances.clear();
    variants.clear();
    make_batches(seen_picks_, seen);
    find_the_see_through();
    make_batches(caster_picks_[0], casters[0]);
    make_batches(caster_picks_[1], casters[1]);
    for (std::vector<Pick>* picks : {&seen_picks_, &caster_picks_[0], &caster_picks_[1]}) {
        picks->clear();
    }
    choose_lights(list, view, lights);
}

void FramePlan::make_batches(std::vector<Pick>& picks, std::vector<Batch>& batches) {
    std::ranges::sort(picks, [](const Pick& one, const Pick& other) {
        return one.kind == other.kind ? one.distance < other.distance : one.kind < other.kind;
    });
    batches.clear();
    for (const Pick& pick : picks) {
        const Instance& instance = *pick.instance;
        const Finish& finish = instance.finish;
        if (batches.empty() || pick.kind != batches.back()) {
            batches.push_back(
                {pick.kind, pick.distance, static_cast<std::uint32_t>(instances.size())});
            if (pick.kind.variant != nullptr) {
                variants.push_back(finish.variant);
            }
        }
        ++batches.back().instance_count;
        const Mat4 rows = glm::transpose(instance.transform);
        instances.push_back({{rows[0], rows[1], rows[2]},
                             instance.tint,
                             instance.glow,
                             instance.first_joint,
                             instance.paint,
                             {finish.metal.value_or(-1), finish.roughness.value_or(-1),
                              finish.opacity, finish.charred > 0 ? finish.charred : -finish.molten},
                             instance.first_weight});
    }
    std::ranges::sort(batches, {}, &Batch::nearest);
}

void FramePlan::find_the_see_through() {
    const auto blends = [](const Model::Part& part) {
        return part.material.alpha == Material::Alpha::blend;
    };
    see_through.clear();
    for (const Batch& batch : seen) {
        if (batch.ghostly || std::ranges::none_of(batch.model->parts, blends)) {
            continue;
        }
        for (std::uint32_t each = 0; each < batch.instance_count; ++each) {
            const Pick& pick = seen_picks_[batch.first_instance + each];
            see_through.push_back({pick.kind, pick.distance, batch.first_instance + each, 1});
        }
    }
    std::ranges::stable_sort(see_through, std::greater(), &Batch::nearest);
}

} // namespace romp
