// What the edits have in common.
#pragma once

#include "script/graph/describe.hpp"
#include "script/graph/edit.hpp"

namespace romp::graph {

inline std::unexpected<Error> refusal(std::string sentence) {
    return fail({.sentence = std::move(sentence)});
}

inline std::unexpected<Error> gone() {
    return refusal("That block isn't there any more.");
}

/// Refuses what isn't a name, or would change the meaning of another.
Result<> check_new_name(const Graph& graph, std::string_view name, const Api& api);

/// Gives a block about to be added a hook, timer or variable name that no other has.
void make_unique(Node& node, const Graph& graph, const Api& api);
/// Adds the block under a new id, and gives one that stands alone a place in the text.
NodeId insert(Graph& graph, Node node);

/// Names what needs a name, and moves events and functions to where the text can see the
/// variables and functions that they use.
void settle(Graph& graph, const Api& api);

} // namespace romp::graph
