// The two-way road between Lua text and a graph. The text is the truth: the layout beside it holds
// only positions, notes and blocks that aren't wired in.
#pragma once

#include "base/error.hpp"
#include "script/graph/problems.hpp"
#include "script/graph/tidy.hpp"

namespace romp::graph {

/// Fails only when the text isn't Lua. `layout` may be empty, damaged, or made for an earlier
/// text: blocks that it knows keep their ids and positions, and the others are found room.
Result<Graph> from_lua(std::string_view text, std::string_view layout, const Api& api,
                       const Measure& measure = {});

struct Written {
    std::string text;
    std::string layout;
    /// Of each block that is in the text.
    std::map<NodeId, Lines> lines;
    /// The blocks whose values aren't Lua, which have been written as comments.
    std::vector<Problem> refused;
};

/// The text is valid Lua even when the graph has problems.
Written to_lua(const Graph& graph, const Api& api);

/// Brings every `Node::lines` up to date with what was written.
void set_lines(Graph& graph, const Written& written);

/// Only the layout, for when blocks have moved and the text should stay as it was typed.
std::string layout_of(const Graph& graph, const Api& api);

} // namespace romp::graph
