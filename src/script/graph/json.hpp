// A whole graph as JSON, as docs/graph-format.md describes it.
#pragma once

#include "base/error.hpp"
#include "script/api.hpp"
#include "script/graph/graph.hpp"

namespace romp::graph {

std::string to_json(const Graph& graph);

/// `source` names the file in errors. With an `api`, unknown blocks and pins are refused too.
Result<Graph> from_json(std::string text, std::string source, const Api* api = nullptr);

} // namespace romp::graph
