// Lays a creature's pose and its clips over the stance that its gait has given it.
#pragma once

#include "game/creatures/creature.hpp"
#include "world/things.hpp"

namespace romp {

struct Clip;

/// The block whose model has the clips that `playback` is one of.
const Block& lender_of(const Things& things, const Thing& thing, const Playback& playback);
/// Null while its model is missing, or if that has no such clip.
const Clip* clip_of(const Things& things, const Thing& thing, const Playback& playback);

/// Most creatures have neither, and keep the `stance` as it is.
BonePoses act_out(const Things& things, const Thing& thing, const Creature& creature, Vec3 feet,
                  Tick now, BonePoses stance);

} // namespace romp
