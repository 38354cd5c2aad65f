#include "screens/build/landing.hpp"

#include "terrain/relief.hpp"

namespace romp::build {
namespace {

constexpr struct {
    /// A surface whose normal rises less than this is a side.
    float least_slope = 0.5f;
    /// Two widths are about the same within this factor.
    float alike = 1.34f;
    float probe_height = 1;
} landing_tuning;

/// Lights and groups can be pointed at, but nothing stands on them.
std::optional<Pick> pick_solid(const Workbench& bench, const Ray& ray,
                               std::span<const ThingId> ignored) {
    std::vector<ThingId> passed;
    for (;;) {
        const std::optional<Pick> hit = pick(bench.world(), ray, ignored);
        const Placement* found = hit ? bench.level().things.find(hit->thing) : nullptr;
        if (found == nullptr || found->block != marker_id) {
            return hit;
        }
        passed = std::vector(std::from_range, ignored);
        passed.insert(std::ranges::upper_bound(passed, hit->thing), hit->thing);
        ignored = passed;
    }
}

} // namespace

std::optional<Vec3> landing(const Workbench& bench, const Ray& ray, const Load& load) {
    const std::optional<Pick> hit = pick_solid(bench, ray, load.things);
    if (!hit) {
        return std::nullopt;
    }
    const Placement* under = bench.level().things.find(hit->thing);
    const Bounds base = under != nullptr ? bounds_of(bench.world(), *under) : Bounds{};
    Vec3 spot = hit->point;
    for (const int axis : {0, 2}) {
        const float ratio = under != nullptr ? base.size()[axis] / load.size[axis] : 0;
        const bool centres = bench.snap.metres > 0 && ratio < landing_tuning.alike &&
                             ratio > 1 / landing_tuning.alike;
        spot[axis] = centres ? base.centre()[axis]
                             : snapped(spot[axis] + load.snap_point[axis], bench.snap.metres) -
                                   load.snap_point[axis];
    }
    if (under == nullptr) {
        return on_ground(bench.level().land, spot);
    }
    if (hit->normal.y < landing_tuning.least_slope || base.high.y - spot.y < 0.01f) {
        spot.y = base.high.y;
    } else if (const std::optional<Pick> below = pick_solid(
                   bench, {spot + y_axis * landing_tuning.probe_height, -y_axis}, load.things);
               below && below->thing == hit->thing && hit->normal.y < 0.999f) {
        // Snapping has moved it along a slope.
        spot.y = below->point.y;
    }
    return spot;
}

} // namespace romp::build
