#include "script/graph/wiring.hpp"

#include <algorithm>

namespace romp::graph {
namespace {

/// Room for all that reading Lua can make.
constexpr int deepest_graph = 450;
/// How much sharing values may add to a script, in blocks.
constexpr std::size_t most_repeats = 20'000;

std::size_t weight_of(const Node& node) {
    std::size_t bytes = node.text.size() + node.name.size();
    for (const auto& [pin, value] : node.values) {
        bytes += value.size();
    }
    return 1 + bytes / 32;
}

} // namespace

Wiring::Wiring(const Graph& graph) : graph_(graph) {
    for (const Node& each : graph.nodes) {
        nodes_[each.id] = &each;
        branches_[each.id];
    }
    for (const Wire& wire : graph.wires) {
        into_[wire.to] = &wire;
        if (wire.is_flow()) {
            onward_[wire.from] = &wire;
            branches_[wire.from.node].push_back(&wire);
        } else if (is_inline(wire)) {
            branches_[wire.to.node].push_back(&wire);
        }
    }
}

const Wire* Wiring::wire_into(NodeId id, const std::string& pin) const {
    const auto found = into_.find({id, pin});
    return found == into_.end() ? nullptr : found->second;
}

const Node* Wiring::step_after(NodeId id, const std::string& pin) const {
    const auto found = onward_.find({id, pin});
    return found == onward_.end() ? nullptr : &node(found->second->to.node);
}

std::vector<const Node*> Wiring::steps_from(NodeId id, const std::string& pin) const {
    std::vector<const Node*> steps;
    for (const Node* step = step_after(id, pin); step; step = step_after(step->id)) {
        steps.push_back(step);
    }
    return steps;
}

bool Wiring::is_inline(const Wire& wire) const {
    const Node& source = node(wire.from.node);
    return !wire.is_flow() && !source.in_flow && !source.stands_alone() &&
           (source.type != "lambda" || wire.from.pin == "value");
}

const std::vector<const Wire*>& Wiring::branches(NodeId id) const {
    return branches_.at(id);
}

std::vector<const Node*> Wiring::top_level() const {
    const std::vector<const Node*> steps = steps_from(graph_.start(), flow_body);
    // A block whose step has been cut off comes last, but never after a `return`.
    std::map<NodeId, std::size_t> places{{NodeId::none, 0}};
    std::size_t last = 0;
    for (const Node* step : steps) {
        if (step->type == "return") {
            break;
        }
        places[step->id] = ++last;
    }
    std::vector<std::vector<const Node*>> gaps(steps.size() + 1);
    for (const Node& each : graph_.nodes) {
        if (each.stands_alone()) {
            gaps[places.contains(each.after) ? places[each.after] : last].push_back(&each);
        }
    }
    std::vector<const Node*> order = gaps.front();
    for (std::size_t i = 0; i < steps.size(); ++i) {
        order.push_back(steps[i]);
        order.insert(order.end(), gaps[i + 1].begin(), gaps[i + 1].end());
    }
    return order;
}

// Flows may be very long, so this works inward from the tips, and doesn't recurse.
std::optional<Tangle> find_tangle(const Wiring& wiring) {
    struct Tally {
        std::size_t waiting = 0;
        std::size_t weight = 0;
        int depth = 0;
        std::vector<std::pair<NodeId, int>> holders;
    };
    std::map<NodeId, Tally> tallies;
    std::vector<NodeId> ready;
    std::size_t heaviest = most_repeats;
    for (const Node& node : wiring.graph().nodes) {
        Tally& tally = tallies[node.id];
        tally.waiting = wiring.branches(node.id).size();
        tally.weight = weight_of(node);
        heaviest += tally.weight;
        for (const Wire* wire : wiring.branches(node.id)) {
            const bool level = wire->is_flow() && wire->from.pin == flow_next;
            tallies[branch_tip(*wire)].holders.emplace_back(node.id, level ? 0 : 1);
        }
        if (tally.waiting == 0) {
            ready.push_back(node.id);
        }
    }
    std::size_t written = 0;
    while (!ready.empty()) {
        const NodeId id = ready.back();
        ready.pop_back();
        const Tally& tally = tallies[id];
        const Node& node = wiring.node(id);
        written += node.stands_alone() || node.type == "start" ? tally.weight : 0;
        if (tally.depth > deepest_graph) {
            return Tangle{id, "Too many blocks are inside one another here."};
        }
        if (std::max(tally.weight, written) > heaviest) {
            return Tangle{id, "This value is worked out too many times. Keep it in a variable."};
        }
        for (const auto& [holder_id, deeper] : tally.holders) {
            Tally& holder = tallies[holder_id];
            holder.weight += tally.weight;
            holder.depth = std::max(holder.depth, tally.depth + deeper);
            if (--holder.waiting == 0) {
                ready.push_back(holder_id);
            }
        }
    }
    for (const auto& [id, tally] : tallies) {
        if (tally.waiting > 0) {
            return Tangle{id, "Wires can't go round in a circle."};
        }
    }
    return std::nullopt;
}

void arrange(Graph& graph, const std::vector<NodeId>& top_level) {
    std::vector<Node> alone;
    NodeId step = NodeId::none;
    for (const NodeId id : top_level) {
        if (const Node& node = *graph.find(id); node.stands_alone()) {
            alone.emplace_back(node).after = step;
        } else {
            step = id;
        }
    }
    auto next = alone.begin();
    for (Node& node : graph.nodes) {
        if (node.stands_alone()) {
            node = std::move(*next++);
        }
    }
}

} // namespace romp::graph
