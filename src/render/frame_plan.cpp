#include "render/frame_plan.hpp"

#include <tuple>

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

} // namespace

void FramePlan::remake(const DrawList& list, Vec2 size, Framing how) {
    const Vec2 spread = list.camera.spread(size);
    framing = how;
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
        Pick pick{.model = &model,
                  .simple = !model.simple_parts.empty(),
                  .mirrored = glm::determinant(axes) < 0,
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
            pick.simple = pick.simple && radius_pixels < simple_below_pixels;
            seen_picks_.push_back(pick);
        }
    }

    seen_count = static_cast<int>(seen_picks_.size());
    instances.clear();
    make_batches(seen_picks_, seen);
    make_batches(caster_picks_[0], casters[0]);
    make_batches(caster_picks_[1], casters[1]);
}

void FramePlan::make_batches(std::vector<Pick>& picks, std::vector<Batch>& batches) {
    const auto kind = [](const auto& item) {
        return std::tuple(reinterpret_cast<std::uintptr_t>(item.model), item.simple, item.mirrored);
    };
    std::ranges::sort(picks, {},
                      [&](const Pick& pick) { return std::pair(kind(pick), pick.distance); });
    batches.clear();
    for (const Pick& pick : picks) {
        if (batches.empty() || kind(batches.back()) != kind(pick)) {
            batches.push_back({pick.model, pick.simple, pick.mirrored, pick.distance,
                               static_cast<std::uint32_t>(instances.size())});
        }
        ++batches.back().instance_count;
        const Instance& instance = *pick.instance;
        const Mat4 rows = glm::transpose(instance.transform);
        instances.push_back({{rows[0], rows[1], rows[2]},
                             instance.tint,
                             instance.glow,
                             instance.first_joint,
                             instance.paint});
    }
    std::ranges::sort(batches, {}, &Batch::nearest);
    picks.clear();
}

} // namespace romp
