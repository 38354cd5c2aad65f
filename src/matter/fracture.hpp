// A prop, cut into cells. The world and the view share one, so what is seen is what collides.
#pragma once

#include "assets/model.hpp"
#include "physics/ready_solid.hpp"
#include "world/wear.hpp"

#include <bit>

namespace romp {

struct Fracture {
    struct Cell {
        ModelRef outside; ///< Its share of the prop's surface. Either of these may be null.
        ModelRef inside;
        ReadySolid lump;
        Bounds bounds;
        float share = 0; ///< Of the prop's mass.
        Cells neighbours = 0;
    };

    /// Any thread may ask. The model is rigid and at its full size, and may be open or overlap
    /// itself. With no triangle that has an area, there are no cells.
    static Fracture of(const Model& model, const Cut& cut, bool hollow, Vec3 own_colour);

    Cells all() const { return cells.empty() ? 0 : ~Cells{0} >> (64 - cells.size()); }
    float share_of(Cells some) const;
    Bounds bounds_of(Cells some) const;

    std::vector<Cell> cells;
};

/// Calls `visit` with the number of each cell, in order.
void for_each_cell(Cells cells, const auto& visit) {
    for (; cells != 0; cells &= cells - 1) {
        visit(static_cast<std::size_t>(std::countr_zero(cells)));
    }
}

constexpr Cells only_cell(std::size_t number) {
    return Cells{1} << number;
}

} // namespace romp
