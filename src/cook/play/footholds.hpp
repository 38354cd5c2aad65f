// The console's map of where creatures can walk: a grid, with a foothold for each floor of a cell.
#pragma once

#include "cook/play/convex.hpp"
#include "terrain/landscape.hpp"

#include <console/format/play.hpp>

namespace romp::cook {

struct FootholdMap {
    console::format::Grid grid;
    std::vector<std::uint16_t> starts;
    std::vector<console::format::Foothold> footholds;
};

/// Over `area` as seen from above. The bigger that is, the bigger its cells are.
FootholdMap find_footholds(const Bounds& area, const Landscape& land,
                           std::span<const Convex> scenery);

} // namespace romp::cook
