// What a block looks like from outside: its title, its kind and its pins.
#pragma once

#include "script/api.hpp"
#include "script/graph/graph.hpp"

#include <optional>

namespace romp::graph {

/// It picks the colour of the header.
enum class Kind : std::uint8_t { event, action, flow, value, code, note };

/// A pin of a block. Its `name` is the key in `Port` and `Node::values`.
struct Socket : Pin {
    /// What to write beside it. Often empty for a flow pin.
    std::string label;
    /// It carries the order of steps, and has no type.
    bool flow = false;
    /// A number input that takes a vector too.
    bool or_vector = false;
    /// It holds a value, and can't take a wire.
    bool constant = false;
    /// For an output: what `Activity::variables` calls it, if anything: "event.target".
    std::string variable;
    /// For an output that is a variable: which of `Node::names` holds it. Otherwise negative.
    int slot = -1;
};

struct Description {
    std::string title;
    std::string doc;
    Kind kind = Kind::value;
    /// From the top down. "in" is the first input and "next" the first output, where they exist.
    std::vector<Socket> inputs;
    std::vector<Socket> outputs;
    /// What `rename` would change, if this block has such a name.
    std::optional<std::string> name;
    /// `set_count` works on it: it can have more or fewer inputs, branches or parameters.
    bool grows = false;

    /// Null when there is none of that name.
    const Socket* input(std::string_view pin) const;
    const Socket* output(std::string_view pin) const;
};

/// Without what only the graph knows: the parameter names on a call block.
Description describe(const Node& node, const Api& api);
/// The node need not be in the graph, so this also serves a catalogue's entries.
Description describe(const Graph& graph, const Node& node, const Api& api);

/// Whether a wire between them would carry the right sort of thing.
bool fits(const Socket& output, const Socket& input);

/// "a number", "a thing".
std::string_view in_words(ValueType type);

} // namespace romp::graph
