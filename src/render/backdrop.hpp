// The meshes of the lawn and the sky. They travel with the eye, and their shaders paint them.
#pragma once

#include "assets/model.hpp"

namespace romp {

/// A disc that reaches the horizon, with a tile of grass blades as its texture.
ModelRef lawn_model();
/// A dome with a radius of 1.
ModelRef sky_model();
/// All the clouds, far away around the origin.
ModelRef clouds_model();

} // namespace romp
