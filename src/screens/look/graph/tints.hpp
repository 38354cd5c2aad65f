// Works out what flows through pins that take anything, so that their wires have its colour.
#pragma once

#include "screens/look/graph/block_card.hpp"

namespace romp::look {

/// Sets every `Plug::carries`. There is a card for each node, in the same order.
void tint_plugs(std::span<BlockCard> cards, const graph::Graph& graph);

} // namespace romp::look
