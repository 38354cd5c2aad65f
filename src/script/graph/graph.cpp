#include "script/graph/graph.hpp"

#include <algorithm>

namespace romp::graph {
namespace {

template <class List, class Key, class Member>
auto* found_in(List& list, const Key& key, Member member) {
    const auto found = std::ranges::find(list, key, member);
    return found == list.end() ? nullptr : &*found;
}

} // namespace

const Node* Graph::find(NodeId id) const {
    return found_in(nodes, id, &Node::id);
}

Node* Graph::find(NodeId id) {
    return found_in(nodes, id, &Node::id);
}

const Wire* Graph::wire_into(const Port& input) const {
    return found_in(wires, input, &Wire::to);
}

const Wire* Graph::wire_from(const Port& output) const {
    return found_in(wires, output, &Wire::from);
}

NodeId Graph::start() const {
    const Node* node = found_in(nodes, "start", &Node::type);
    return node ? node->id : NodeId::none;
}

NodeId Graph::unused_id() const {
    NodeId highest = NodeId::none;
    for (const Node& node : nodes) {
        highest = std::max(highest, node.id);
    }
    return NodeId{static_cast<std::uint32_t>(highest) + 1};
}

NodeId node_at_line(const Graph& graph, int line) {
    const auto length = [](const Node& node) { return node.lines.last - node.lines.first; };
    const Node* best = nullptr;
    for (const Node& node : graph.nodes) {
        if ((node.in_flow || node.stands_alone()) && line > 0 && node.lines.holds(line) &&
            (!best || length(node) <= length(*best))) {
            best = &node;
        }
    }
    return best ? best->id : NodeId::none;
}

} // namespace romp::graph
