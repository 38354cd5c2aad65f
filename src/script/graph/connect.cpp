#include "base/text.hpp"
#include "script/graph/editing.hpp"
#include "script/graph/naming.hpp"
#include "script/graph/survey.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace romp::graph {
namespace {

/// Functions that need each other could be moved for ever.
constexpr int most_moves = 32;

/// A top-level statement, and a later one that makes something it uses.
struct Need {
    NodeId user = NodeId::none;
    NodeId maker = NodeId::none;
};

std::vector<Need> unmet_needs(const Wiring& wiring, const Api& api) {
    const Survey found = survey(wiring, api);
    std::map<std::string, NodeId> makers;
    for (const Node* node : wiring.top_level()) {
        for (const std::string& name : names_left_by(*node)) {
            makers.try_emplace(name, node->id);
        }
    }
    std::vector<Need> needs;
    for (const Survey::Use& use : found.uses) {
        if (use.maker == NodeId::none && makers.contains(use.name) && !is_reserved(use.name, api)) {
            needs.push_back({found.visit(use.node).statement, makers[use.name]});
        }
    }
    for (const Port& stray : found.strays) {
        const Node& source = wiring.node(wiring.wire_into(stray.node, stray.pin)->from.node);
        if (found.reaches(source.id) && found.visit(source.id).statement == source.id &&
            !names_left_by(source).empty() && source.type != "function") {
            needs.push_back({found.visit(stray.node).statement, source.id});
        }
    }
    std::erase_if(needs, [&](const Need& need) {
        return found.visit_of.at(need.maker) <= found.visit_of.at(need.user);
    });
    return needs;
}

/// A function moves up to its first user, once. After that, or for a step, the user moves down.
bool meet_a_need(Graph& graph, std::set<NodeId>& raised, const Api& api) {
    const Wiring wiring(graph);
    for (const auto& [user, maker] : unmet_needs(wiring, api)) {
        const bool raise = wiring.node(maker).stands_alone() && raised.insert(maker).second;
        if (!raise && !wiring.node(user).stands_alone()) {
            continue;
        }
        std::vector<NodeId> order;
        for (const Node* node : wiring.top_level()) {
            order.push_back(node->id);
        }
        const auto first = std::ranges::find(order, user);
        const auto last = std::ranges::find(order, maker);
        std::rotate(first, raise ? last : first + 1, last + 1);
        arrange(graph, order);
        return true;
    }
    return false;
}

/// Puts `to`, and the steps that follow it, between `from` and where that led.
void splice(Graph& graph, const Port& from, const Port& to, const Api& api) {
    const Wire* old = graph.wire_from(from);
    const Port led_to = old ? old->to : Port{};
    std::erase_if(graph.wires,
                  [&](const Wire& wire) { return wire.from == from || wire.to == to; });
    const Wiring wiring(graph);
    const std::vector<const Node*> rest = wiring.steps_from(to.node, flow_next);
    const Node& tail = rest.empty() ? wiring.node(to.node) : *rest.back();
    graph.wires.push_back({from, to});
    if (led_to.node != NodeId::none && led_to != to && describe(tail, api).output(flow_next)) {
        graph.wires.push_back({{tail.id, flow_next}, led_to});
        if (find_tangle(Wiring(graph))) {
            graph.wires.pop_back();
        }
    }
}

Result<Graph> connected(const Graph& graph, const Port& from, const Port& to, const Api& api) {
    if (!graph.find(from.node) || !graph.find(to.node)) {
        return gone();
    }
    const Description giver = describe(graph, *graph.find(from.node), api);
    const Description taker = describe(graph, *graph.find(to.node), api);
    const Socket* output = giver.output(from.pin);
    const Socket* input = taker.input(to.pin);
    if (!output || !input) {
        return refusal("A wire goes out of one block and into another.");
    }
    if (from.node == to.node) {
        return refusal("A block can't be wired to itself.");
    }
    if (input->constant || output->flow != input->flow) {
        return refusal(input->constant ? "This can be changed, but it can't take a wire."
                                       : "A flow only joins a flow, and a value a value.");
    }
    if (!fits(*output, *input)) {
        return refusal(fmt::format("{} needs {}, and this is {}.", in_quotes(input->label),
                                   in_words(input->type), in_words(output->type)));
    }
    Graph changed = graph;
    if (input->flow) {
        splice(changed, from, to, api);
    } else {
        std::erase_if(changed.wires, [&](const Wire& wire) { return wire.to == to; });
        changed.find(to.node)->values.erase(to.pin);
        changed.wires.push_back({from, to});
    }
    if (const std::optional<Tangle> tangle = find_tangle(Wiring(changed))) {
        return refusal(tangle->sentence);
    }
    settle(changed, api);
    const Survey before = survey(Wiring(graph), api);
    const Wiring wiring(changed);
    const Survey after = survey(wiring, api);
    for (const Port& stray : after.strays) {
        const Port& source = wiring.wire_into(stray.node, stray.pin)->from;
        if (after.reaches(source.node) && (stray == to || !before.strays.contains(stray))) {
            return refusal(why_stray(wiring.node(source.node), source.pin, api));
        }
    }
    return changed;
}

} // namespace

void settle(Graph& graph, const Api& api) {
    name_outputs(graph, api);
    std::set<NodeId> raised;
    for (int moves = 0; moves < most_moves && meet_a_need(graph, raised, api);) {
        ++moves;
    }
}

Result<> connect(Graph& graph, const Port& from, const Port& to, const Api& api) {
    return connected(graph, from, to, api).transform([&](Graph&& changed) {
        graph = std::move(changed);
    });
}

Result<> can_connect(const Graph& graph, const Port& from, const Port& to, const Api& api) {
    return connected(graph, from, to, api).transform([](const Graph&) {});
}

void disconnect(Graph& graph, const Port& to, const Api& api) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `to` may be part of the wire.
    const Port input = to;
    if (std::erase_if(graph.wires, [&](const Wire& wire) { return wire.to == input; }) == 0) {
        return;
    }
    Node& node = *graph.find(input.node);
    const Description description = describe(node, api);
    if (const Socket* socket = description.input(input.pin); socket && !socket->sample.empty()) {
        node.values[input.pin] = socket->sample;
    }
}

} // namespace romp::graph
