// What is stored beside a script's text: where its blocks are, and the blocks that aren't in it.
#pragma once

#include "script/graph/survey.hpp"

namespace romp::graph {

std::string write_layout(const Wiring& wiring, const Survey& found);

/// Gives the blocks of a graph just read the ids and positions that they had, and adds the notes
/// and loose blocks. Returns the blocks that the layout doesn't know.
std::vector<NodeId> apply_layout(Graph& graph, std::string_view layout, const Api& api);

} // namespace romp::graph
