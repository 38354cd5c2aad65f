// The parts of a block's card that can be pressed.
#pragma once

#include "screens/look/graph/block_card.hpp"
#include "screens/look/graph/viewport.hpp"
#include "screens/look/target.hpp"

namespace romp::look {

/// Adds one for its header, and one for each pin and each thing on it that can be changed.
void add_card_targets(Targets& targets, const BlockCard& card, const Viewport& view, bool chosen);

/// The round x on its corner, which is as big at any zoom.
Target cross_of(const BlockCard& card, const Viewport& view, float dp);

} // namespace romp::look
