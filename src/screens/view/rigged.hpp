// Draws imported models that move: people and animals on their fitted rigs, and props in a clip.
#pragma once

#include "assets/rigging.hpp"
#include "screens/view/cast.hpp"

namespace romp {

/// The block must have a fitted rig.
void draw_rigged(DrawList& list, const Block& block, const BonePoses& poses,
                 const Flourish& flourish);

/// The clips that a prop is playing, if any. Those that `models.play` has started fade in over the
/// one that `play.animate` named, or else the one it was placed with.
std::vector<Rigging::Layer> clips_playing(const Rigging& rigging, const Thing::Look& look,
                                          const Playing& playing);

/// Skins a prop's instance, if it is playing a clip or has bones that swing.
void play_clips(DrawList& list, Instance& instance, const Rigging& rigging, const Thing::Look& look,
                const Playing& playing, const Flourish& flourish);

} // namespace romp
