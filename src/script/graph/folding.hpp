// Graphs that differ may be written as the same Lua. These let a layout bring the difference back.
#pragma once

#include "script/graph/graph.hpp"

#include <optional>

namespace romp::graph {

/// The Lua of a block so plain that it is read back as a value on its user's pin: `me`, `-1`.
std::optional<std::string> as_pin_value(const Graph& graph, const Node& node);

/// A value with several wires was written once for each. `twins` gives, for each later copy, the
/// first. Those that are still alike become one block again.
void share_again(Graph& graph, const std::map<NodeId, NodeId>& twins);

} // namespace romp::graph
