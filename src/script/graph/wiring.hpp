// A graph indexed for walking, and the limits on its shape that make walking it safe.
#pragma once

#include "script/graph/graph.hpp"

#include <optional>

namespace romp::graph {

/// It refers to the graph, and is good until nodes or wires are added or removed.
class Wiring {
public:
    explicit Wiring(const Graph& graph);

    const Graph& graph() const { return graph_; }
    const Node& node(NodeId id) const { return *nodes_.at(id); }
    bool has(NodeId id) const { return nodes_.contains(id); }

    /// Each of these gives null when there is none.
    const Wire* wire_into(NodeId id, const std::string& pin) const;
    const Node* step_after(NodeId id, const std::string& pin = flow_next) const;
    /// The steps that follow one another from a flow pin.
    std::vector<const Node*> steps_from(NodeId id, const std::string& pin) const;

    /// Whether the wire's source is worked out at its end, and doesn't just name a variable.
    bool is_inline(const Wire& wire) const;
    /// What hangs from a node: its inline values, its bodies and the next step.
    const std::vector<const Wire*>& branches(NodeId id) const;

    /// The start flow's steps and the blocks that stand alone, in the order they are written.
    std::vector<const Node*> top_level() const;

private:
    const Graph& graph_;
    std::map<NodeId, const Node*> nodes_;
    std::map<Port, const Wire*> into_;
    std::map<Port, const Wire*> onward_;
    std::map<NodeId, std::vector<const Wire*>> branches_;
};

/// The end of one of `Wiring::branches` that is further from the start of the flow.
inline NodeId branch_tip(const Wire& wire) {
    return wire.is_flow() ? wire.to.node : wire.from.node;
}

struct Tangle {
    NodeId node = NodeId::none;
    std::string sentence;
};

/// Finds a circle, nesting too deep to walk, or values shared so often that the Lua would be huge.
std::optional<Tangle> find_tangle(const Wiring& wiring);

/// Makes `Wiring::top_level` give this order, as far as the start flow allows.
void arrange(Graph& graph, const std::vector<NodeId>& top_level);

} // namespace romp::graph
