// The blocks that can be added to a graph, and ways to find one.
#pragma once

#include "script/graph/describe.hpp"

namespace romp::graph {

struct Entry {
    /// What to hand to `add`.
    Node node;
    Description description;
    /// The heading it is listed under: "Events", "Flow", "Maths", "Mine", or an operation's topic.
    std::string topic;
};

using Catalogue = std::vector<Entry>;

/// Events, operations, built-ins, and the script's own variables and functions; topic by topic.
Catalogue catalogue(const Graph& graph, const Api& api);

/// The entries that match every word, best first. No words match everything.
Catalogue search(const Catalogue& entries, std::string_view words);

/// Which side of its block a pin is on.
enum class Side : std::uint8_t { input, output };

/// The pin of `block` that suits a wire dragged from `held`, which is on `side` of its own block.
/// Null when none does.
const Socket* pin_for(const Description& block, const Socket& held, Side side);

/// The entries that have such a pin, those of exactly the right type first.
Catalogue fitting(const Catalogue& entries, const Socket& held, Side side);

} // namespace romp::graph
