#include "screens/land/covered_lawn.hpp"

namespace romp {
namespace {

/// In metres.
constexpr struct {
    float tallest_plant = 0.2f;
    float clump_radius = 0.4f;
    /// Anything smaller may as well lie among the flowers.
    float narrowest_cover = 0.7f;
} cover_tuning;

} // namespace

CoveredLawn::CoveredLawn(std::span<const Instance> drawn) {
    for (const Instance& each : drawn) {
        // Nearly everything fails this, before its box has been worked out.
        if (std::abs(each.transform[3].y) > cover_tuning.tallest_plant ||
            each.model->bounds.size().y * std::abs(each.transform[1].y) >
                2 * cover_tuning.tallest_plant) {
            continue;
        }
        const Bounds box = each.model->bounds.transformed(each.transform);
        const bool covers = box.high.y > 0 && box.high.y < cover_tuning.tallest_plant &&
                            std::min(box.size().x, box.size().z) > cover_tuning.narrowest_cover;
        if (!covers) {
            continue;
        }
        const glm::ivec2 low = cell_of(box.low - cover_tuning.clump_radius);
        const glm::ivec2 high = cell_of(box.high + cover_tuning.clump_radius);
        const auto span = ~std::bitset<side>() >> (side - 1 - (high.x - low.x)) << low.x;
        for (int row = low.y; row <= high.y; ++row) {
            rows_.at(row) |= span;
        }
    }
}

bool CoveredLawn::smothers(Vec3 foot) const {
    const glm::ivec2 cell = cell_of(foot);
    return glm::length(foot) < open_lawn_metres - 1 && rows_.at(cell.y).test(cell.x);
}

glm::ivec2 CoveredLawn::cell_of(Vec3 point) {
    const Vec2 cells = (Vec2(point.x, point.z) + open_lawn_metres) * cells_a_metre;
    return {glm::clamp(cells, Vec2(0), Vec2(side - 1))};
}

} // namespace romp
