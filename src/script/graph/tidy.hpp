// Lays a graph out as its Lua is indented: steps run down a column, with values on their left and
// bodies on their right. Nearly every wire that carries a value then runs left to right.
#pragma once

#include "script/api.hpp"
#include "script/graph/graph.hpp"

#include <functional>

namespace romp::graph {

/// The size of a node's card, in dp. It is also asked about nodes of a graph still being read.
using Measure = std::function<Vec2(const Graph&, const Node&)>;

/// Moves every block so that none overlap. With no `measure`, sizes are guessed from the pins.
void tidy(Graph& graph, const Api& api, const Measure& measure = {});

/// Whether `tidy` would move nothing far, so nobody has arranged the blocks by hand.
bool is_tidy(const Graph& graph, const Api& api, const Measure& measure = {});

/// Moves only `newcomers`, each to a free spot near what it is wired to.
void find_room(Graph& graph, const std::vector<NodeId>& newcomers, const Api& api,
               const Measure& measure = {});

} // namespace romp::graph
