// A whole graph as JSON, as docs/graph-format.md describes it.
#pragma once

#include "base/error.hpp"
#include "script/graph/graph.hpp"

namespace romp::graph {

std::string to_json(const Graph& graph);

/// `source` names the file in errors.
Result<Graph> from_json(std::string text, std::string source);

} // namespace romp::graph
