// Works out what a sum or a test gave, from glimpses of what went into it. Lua keeps no trace of
// those, and a wire should show its last value all the same.
#pragma once

#include "script/graph/graph.hpp"

#include <span>

namespace romp::graph {

/// Values are spelt as in `Activity`, and one that isn't known is empty. `inputs` are in the order
/// of the block's pins.
std::string reckon(const Node& node, std::span<const std::string> inputs);

/// The glimpse that Lua would give of an unwired input's text. Empty if it isn't a plain value.
std::string glimpse_of_literal(std::string_view lua);

/// Whether `and` or `or` has its answer from `first`, and so never looks at its second input.
bool is_settled_by(const Node& node, std::string_view first);

} // namespace romp::graph
