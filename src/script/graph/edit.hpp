// Every change that can be made to a graph. One that is refused leaves the graph as it was, and
// gives a sentence fit to show a child.
#pragma once

#include "base/error.hpp"
#include "script/api.hpp"
#include "script/graph/tidy.hpp"

#include <span>

namespace romp::graph {

/// Adds a block from the catalogue, unwired, with sample values and names that aren't taken.
NodeId add(Graph& graph, Node node, Vec2 position, const Api& api);
NodeId add_note(Graph& graph, std::string words, Vec2 position);

/// A script needs its start, and a toy its table.
bool is_removable(const Node& node);
/// The steps before and after a removed one are joined up.
void remove(Graph& graph, std::span<const NodeId> selection);

/// Takes the place of any wire into `to`. Joining a step to a flow pin that already leads on puts
/// it in between.
Result<> connect(Graph& graph, const Port& from, const Port& to, const Api& api);
/// What `connect` would say.
Result<> can_connect(const Graph& graph, const Port& from, const Port& to, const Api& api);
/// Removes the wire into that input. One that needs a value gets its sample back.
void disconnect(Graph& graph, const Port& to, const Api& api);

/// `lua` is one expression, or empty to leave the input out. It takes the place of any wire.
/// literal.hpp turns words, numbers and vectors into Lua and back.
Result<> set_value(Graph& graph, const Port& input, std::string_view lua, const Api& api);
/// A grey block's Lua, or a note's words.
Result<> set_text(Graph& graph, NodeId id, std::string_view text);
/// For a block that `grows`: pass `Node::count` plus or minus one.
Result<> set_count(Graph& graph, NodeId id, int count, const Api& api);
/// Changes `Description::name`. Blocks that use a renamed variable or function follow it.
Result<> rename(Graph& graph, NodeId id, std::string_view name, const Api& api);

/// The comments above a block as plain words, a line each, without the `--`.
std::string comment_of(const Node& node);
void set_comment(Graph& graph, NodeId id, std::string_view words);

/// The selection and the wires within it, as text for a clipboard.
std::string copy(const Graph& graph, std::span<const NodeId> selection);
/// Adds what was copied, with its top left at `position`, and gives the new blocks.
Result<std::vector<NodeId>> paste(Graph& graph, std::string_view copied, Vec2 position,
                                  const Api& api);

/// Moves an unbroken run of steps, or one sum, into a `local function` of that name, with a
/// parameter for each wire that comes in. What is inside the selected steps, and the values that
/// only they use, go along. Gives the call block that takes their place.
Result<NodeId> group(Graph& graph, std::span<const NodeId> selection, std::string_view name,
                     const Api& api, const Measure& measure = {});

} // namespace romp::graph
