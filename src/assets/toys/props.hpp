// The toys that aren't alive, and the shapes that effects are made of. Each call sculpts a new
// model, so keep it. Unless said otherwise, the origin is at the bottom centre.
#pragma once

#include "assets/model.hpp"

namespace romp {

/// A 0.8 m cube of planks in a frame.
ModelRef crate_model();
/// 0.95 m tall, with a radius of 0.38 m at the belly and 0.31 m at the ends.
ModelRef barrel_model();
/// A beach ball with a radius of 0.3 m.
ModelRef ball_model();
/// 0.7 m tall, on a base 0.5 m square and 0.06 m thick. Its radius goes from 0.2 m to 0.04 m.
ModelRef cone_model();
/// Dense and shiny, with a radius of 0.22 m.
ModelRef throw_ball_model();
/// 1.25 m along +Y from the knob at the origin. The barrel's radius is 0.09 m.
ModelRef bat_model();

/// Plump and five-pointed, 1 m across, centred, facing +Z.
ModelRef star_model();
/// White dust, 1 m across, centred.
ModelRef puff_model();
/// A flat white marker with a radius of 1 m, lying on y = 0.
ModelRef ring_model();

} // namespace romp
