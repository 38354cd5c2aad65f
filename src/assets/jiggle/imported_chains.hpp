// Finds what can swing in an imported model: chains with telling names, and those that are asked
// for.
#pragma once

#include "assets/jiggle/jiggle_rig.hpp"
#include "assets/rigs/fitted_rig.hpp"

#include <string>

namespace romp {

/// Of the bones and rigid pieces at which a chain can start.
std::vector<std::string> chain_starts(const Rigging& rigging);

/// A chain starts at each node in `bones`, whatever its capitals, and takes in all under it. A name
/// that the model lacks is ignored. With a fitted rig the frames are on a creature's bones, and
/// without one, on the rigging's joints.
JiggleRig imported_jiggle_rig(const Rigging& rigging, const FittedRig* fitted,
                              std::string_view bones = {}, bool by_name = true);

} // namespace romp
