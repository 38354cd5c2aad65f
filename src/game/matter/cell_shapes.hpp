// The body of what is left of a prop that has been cut.
#pragma once

#include "matter/deforming.hpp"
#include "matter/fracture.hpp"
#include "physics/physics.hpp"

namespace romp {

inline Shape shape_of_cells(Physics& physics, const Fracture& fracture, Cells cells,
                            const Wear& wear) {
    Shape shape;
    for_each_cell(cells, [&](std::size_t cell) {
        physics.learn(fracture.cells[cell].lump);
        shape.push_back(fracture.cells[cell].lump.solid);
    });
    return wear.dents.empty() ? shape : dented(std::move(shape), wear.dents);
}

} // namespace romp
