#include "terrain/lawn_slabs.hpp"

#include <ranges>
#include <set>

namespace romp {
namespace {

/// Deeper than any terrain can go.
constexpr float slab_depth = 160;

/// A huge box is too coarse to rest on, so they grow with their distance from the middle.
std::set<float> graded_cuts(float reach) {
    std::set<float> cuts{-reach, reach};
    for (int far = 256; static_cast<float>(far) < reach; far *= 4) {
        cuts.insert({static_cast<float>(-far), static_cast<float>(far)});
    }
    return cuts;
}

Solid slab(Vec2 low, Vec2 high, float top = 0) {
    const Bounds box{{low.x, top - slab_depth, low.y}, {high.x, top, high.y}};
    return Solid::box(box.centre(), box.size() / 2.0f, 0);
}

} // namespace

Shape slabs_around(std::span<const Bounds> holes, float reach) {
    std::set<float> columns = graded_cuts(reach);
    for (const Bounds& hole : holes) {
        columns.insert({std::max(hole.low.x, -reach), std::min(hole.high.x, reach)});
    }
    Shape slabs;
    for (const auto [left, right] : columns | std::views::pairwise) {
        auto crossed = holes | std::views::filter([&](const Bounds& hole) {
                           return hole.low.x < right && hole.high.x > left;
                       });
        std::set<float> rows = graded_cuts(reach);
        for (const Bounds& hole : crossed) {
            rows.insert({std::max(hole.low.z, -reach), std::min(hole.high.z, reach)});
        }
        for (const auto [near, far] : rows | std::views::pairwise) {
            const auto covers = [&](const Bounds& hole) {
                return hole.low.z < far && hole.high.z > near;
            };
            if (std::ranges::none_of(crossed, covers)) {
                slabs.push_back(slab({left, near}, {right, far}));
            }
        }
    }
    // A body must have some shape, so with no lawn left it keeps a scrap out of reach.
    return slabs.empty() ? Shape{slab(Vec2(reach), Vec2(reach + 1), -slab_depth)} : slabs;
}

} // namespace romp
