// What is wrong with a graph, found without running it.
#pragma once

#include "script/api.hpp"
#include "script/graph/graph.hpp"

namespace romp::graph {

struct Problem {
    NodeId node = NodeId::none;
    /// The input at fault, if it is one input.
    std::string pin;
    std::string sentence;
};

/// Only blocks that are part of the script can have problems.
std::vector<Problem> problems(const Graph& graph, const Api& api);

/// The blocks that no flow reaches. They aren't in the Lua, and do nothing. Notes aren't listed.
std::vector<NodeId> loose_nodes(const Graph& graph, const Api& api);

} // namespace romp::graph
