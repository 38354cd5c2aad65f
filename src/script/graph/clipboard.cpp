#include "script/graph/editing.hpp"
#include "script/graph/json_parts.hpp"
#include "script/graph/snippet.hpp"
#include "script/graph/survey.hpp"

#include <algorithm>

namespace romp::graph {

std::string copy(const Graph& graph, std::span<const NodeId> selection) {
    Graph parts{.nodes = {}};
    for (const Node& node : graph.nodes) {
        if (std::ranges::contains(selection, node.id) && node.type != "start" &&
            node.type != "toy") {
            parts.nodes.push_back(node);
        }
    }
    for (const Wire& wire : graph.wires) {
        if (parts.find(wire.from.node) && parts.find(wire.to.node)) {
            parts.wires.push_back(wire);
        }
    }
    return write_parts(parts);
}

Result<std::vector<NodeId>> paste(Graph& graph, std::string_view copied, Vec2 position,
                                  const Api& api) {
    constexpr std::size_t most_pasted = 500;
    Result<Parts> parts = read_parts(std::string(copied));
    if (parts) {
        std::erase_if(parts->graph.nodes, [](const Node& node) { return node.type == "start"; });
    }
    if (!parts || parts->graph.nodes.empty()) {
        return refusal("There are no blocks to paste. Copy some first.");
    }
    if (parts->graph.nodes.size() > most_pasted) {
        return refusal("That is too many blocks to paste at once. Copy them in Show Lua.");
    }
    Vec2 corner = parts->graph.nodes.front().position;
    for (const Node& node : parts->graph.nodes) {
        corner = glm::min(corner, node.position);
    }
    // Grey Lua is pasted as it is, so the names in it must stay.
    std::set<std::string> in_lua;
    for (const Node& node : parts->graph.nodes) {
        in_lua.insert_range(mentions_in(node).used);
    }
    std::map<NodeId, NodeId> ids;
    std::map<std::string, std::string> renamed;
    std::vector<NodeId> added;
    for (const Node& original : parts->graph.nodes) {
        Node node = original;
        node.position += position - corner;
        make_unique(node, graph, api);
        for (std::size_t i = 0; i < node.names.size(); ++i) {
            node.names[i] = in_lua.contains(original.names[i]) ? original.names[i] : node.names[i];
            renamed.try_emplace(original.names[i], node.names[i]);
        }
        if (node.type == "function") {
            node.name = in_lua.contains(original.name) ? original.name : node.name;
            renamed.try_emplace(original.name, node.name);
        }
        ids[original.id] = added.emplace_back(insert(graph, std::move(node)));
    }
    for (const NodeId id : added) {
        Node& node = *graph.find(id);
        const std::string name = first_name_in(node.name);
        if ((node.type == "get" || node.type == "set" || node.type == "call") &&
            renamed.contains(name)) {
            node.name.replace(0, name.size(), renamed[name]);
        }
    }
    for (Wire& wire : parts->graph.wires) {
        wire.from.node = ids[wire.from.node];
        wire.to.node = ids[wire.to.node];
    }
    add_sound_wires(graph, parts->graph.wires, api);
    settle(graph, api);
    return added;
}

} // namespace romp::graph
