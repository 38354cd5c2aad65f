#include "script/graph/layout.hpp"

#include "base/snapshot.hpp"
#include "script/graph/folding.hpp"
#include "script/graph/json_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace romp::graph {
namespace {

std::uint32_t hashed(std::string_view text) {
    return static_cast<std::uint32_t>(hash_of(std::as_bytes(std::span(text))));
}

std::uint32_t detail_of(const Wiring& wiring, const Node& node) {
    std::map<std::string, std::string> values = node.values;
    for (const Wire* wire : wiring.branches(node.id)) {
        if (const auto lua = as_pin_value(wiring.graph(), wiring.node(wire->from.node))) {
            values[wire->to.pin] = *lua;
        }
    }
    std::string detail = node.type + '\n' + node.name + '\n' + node.text;
    for (const auto& [pin, value] : values) {
        detail.append("\n").append(value);
    }
    return hashed(detail);
}

std::vector<Berth> berths_of(const Wiring& wiring, const Survey& found) {
    std::vector<Berth> berths;
    std::map<NodeId, std::uint32_t> details;
    for (const Survey::Visit& visit : found.writings) {
        const Node& node = wiring.node(visit.node);
        const Node* top = wiring.has(visit.statement) ? &wiring.node(visit.statement) : nullptr;
        if (!as_pin_value(wiring.graph(), node)) {
            berths.push_back(
                {.id = node.id,
                 .position = node.position,
                 .type = hashed(node.type),
                 .detail = details[node.id] = detail_of(wiring, node),
                 .flow = top && top->stands_alone() ? hashed(top->type + top->name) : 0,
                 .holder = details[visit.holder]});
        }
    }
    return berths;
}

/// Pairs blocks that are most alike first. Those equally alike pair off in the order of the text.
std::map<NodeId, const Berth*> match(const std::vector<Berth>& now,
                                     const std::vector<Berth>& then) {
    using Key = std::array<std::uint32_t, 3>;
    constexpr std::array<Key (*)(const Berth&), 6> likenesses{
        [](const Berth& b) { return Key{b.detail, b.flow, b.holder}; },
        [](const Berth& b) { return Key{b.detail, b.flow}; },
        [](const Berth& b) { return Key{b.type, b.flow, b.holder}; },
        [](const Berth& b) { return Key{b.detail}; },
        [](const Berth& b) { return Key{b.type, b.flow}; },
        // A renamed event or function: only these hang from nothing.
        [](const Berth& b) { return Key{b.type, b.holder}; }};
    std::map<NodeId, const Berth*> pairs;
    std::set<const Berth*> used;
    for (const auto key_of : likenesses) {
        std::multimap<Key, const Berth*> free;
        for (const Berth& berth : then) {
            if (!used.contains(&berth)) {
                free.emplace(key_of(berth), &berth);
            }
        }
        for (const Berth& berth : now) {
            const auto first = free.lower_bound(key_of(berth));
            if (!pairs.contains(berth.id) && first != free.end() && first->first == key_of(berth)) {
                pairs[berth.id] = first->second;
                used.insert(first->second);
                free.erase(first);
            }
        }
    }
    return pairs;
}

/// A layout must never change what the text does, so its wires may not add to the script.
void add_loose(Graph& graph, const Graph& parts, const Api& api) {
    Graph loose{.nodes = {}, .wires = parts.wires};
    std::ranges::copy_if(parts.nodes, std::back_inserter(loose.nodes), [](const Node& node) {
        return !node.stands_alone() && node.type != "start";
    });
    std::vector<Wire> wires = loose.wires;
    std::erase_if(wires, [&](const Wire& wire) {
        const Node* source = loose.find(wire.from.node);
        if (loose.find(wire.to.node)) {
            return wire.is_flow() && !source;
        }
        const Node* user = graph.find(wire.to.node);
        if (!user || !source || wire.is_flow()) {
            return true;
        }
        // A loose step's result was written as `nil`, which is what its wire will give again.
        const auto written = user->values.find(wire.to.pin);
        return (source->in_flow ? "nil" : as_pin_value(loose, *source)) !=
               (written == user->values.end() ? "nil" : written->second);
    });
    graph.nodes.insert(graph.nodes.end(), loose.nodes.begin(), loose.nodes.end());
    const std::size_t before = graph.wires.size();
    add_sound_wires(graph, wires, api);
    for (const Wire& wire : std::span(graph.wires).subspan(before)) {
        graph.find(wire.to.node)->values.erase(wire.to.pin);
    }
}

} // namespace

std::string write_layout(const Wiring& wiring, const Survey& found) {
    std::string places;
    for (const Berth& berth : berths_of(wiring, found)) {
        places += fmt::format("{}[{}, [{}, {}], {}, {}, {}, {}]", places.empty() ? "" : ", ",
                              std::to_underlying(berth.id), berth.position.x, berth.position.y,
                              berth.type, berth.detail, berth.flow, berth.holder);
    }
    const auto in_text = [&](NodeId id) {
        return found.reaches(id) && !as_pin_value(wiring.graph(), wiring.node(id));
    };
    Graph loose{.nodes = {}};
    for (const Node& node : wiring.graph().nodes) {
        if (!in_text(node.id)) {
            loose.nodes.emplace_back(node).lines = {};
        }
    }
    for (const Wire& wire : wiring.graph().wires) {
        if (!in_text(wire.from.node) || !in_text(wire.to.node)) {
            loose.wires.push_back(wire);
        }
    }
    return write_parts(loose, "  \"places\": [" + places + "],\n");
}

std::vector<NodeId> apply_layout(Graph& graph, std::string_view layout, const Api& api) {
    Result<Parts> old = read_parts(std::string(layout));
    std::vector<NodeId> newcomers;
    if (!old) {
        for (const Node& node : graph.nodes) {
            newcomers.push_back(node.id);
        }
        return newcomers;
    }
    const Wiring wiring(graph);
    const auto pairs = match(berths_of(wiring, survey(wiring, api)), old->berths);
    std::map<NodeId, NodeId> owners;
    std::map<NodeId, NodeId> twins;
    for (const auto& [id, berth] : pairs) {
        if (const auto [owner, is_first] = owners.try_emplace(berth->id, id); !is_first) {
            twins[id] = owner->second;
        }
    }
    share_again(graph, twins);
    std::uint32_t next = std::to_underlying(old->graph.unused_id());
    for (const Berth& berth : old->berths) {
        next = std::max(next, std::to_underlying(berth.id) + 1);
    }
    std::map<NodeId, NodeId> ids{{NodeId::none, NodeId::none}};
    for (Node& node : graph.nodes) {
        if (const auto pair = pairs.find(node.id);
            pair != pairs.end() && !twins.contains(node.id)) {
            ids[node.id] = pair->second->id;
            node.position = pair->second->position;
        } else {
            ids[node.id] = newcomers.emplace_back(NodeId{next++});
        }
    }
    for (Node& node : graph.nodes) {
        node.id = ids[node.id];
        node.after = ids[node.after];
    }
    for (Wire& wire : graph.wires) {
        wire.from.node = ids[wire.from.node];
        wire.to.node = ids[wire.to.node];
    }
    add_loose(graph, old->graph, api);
    return newcomers;
}

} // namespace romp::graph
