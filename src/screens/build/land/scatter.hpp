// The brush that strews props.
#pragma once

#include "screens/build/workbench.hpp"

namespace romp::build {

/// Puts a few like `prop` on the ground, each turned and sized by chance, where there is room. At a
/// `thickness` of 1 they all but touch.
void scatter(Workbench& bench, const Placement& prop, const Markers::Reach& reach, float thickness,
             std::uint32_t luck);

} // namespace romp::build
