#include "minds/crowd.hpp"

namespace romp::minds {
namespace {

int cell_of(float metres) {
    constexpr float cell_metres = 4;
    constexpr float farthest = 1e6f;
    return static_cast<int>(std::floor(std::clamp(metres, -farthest, farthest) / cell_metres));
}

} // namespace

void Crowd::assign(PooledList<Figure> figures) {
    figures_ = std::move(figures);
    by_cell_.clear();
    for (std::uint32_t index = 0; index < figures_.size(); ++index) {
        const Vec3 at = figures_[index].position;
        by_cell_.push_back({{cell_of(at.z), cell_of(at.x)}, index});
    }
    std::ranges::sort(by_cell_);
}

const Figure* Crowd::find(ThingId id) const {
    const auto found = std::ranges::lower_bound(figures_, id, {}, &Figure::id);
    return found != figures_.end() && found->id == id ? &*found : nullptr;
}

PooledList<const Figure*> Crowd::near(Vec3 point, float reach) const {
    PooledList<const Figure*> found;
    for (int row = cell_of(point.z - reach); row <= cell_of(point.z + reach); ++row) {
        const std::pair first(row, cell_of(point.x - reach));
        const std::pair last(row, cell_of(point.x + reach));
        for (auto each = std::ranges::lower_bound(by_cell_, first, {}, &Entry::cell);
             each != by_cell_.end() && each->cell <= last; ++each) {
            const Figure& figure = figures_[each->index];
            const Vec3 gap = figure.position - point;
            if (glm::dot(gap, gap) <= reach * reach) {
                found.push_back(&figure);
            }
        }
    }
    return found;
}

} // namespace romp::minds
