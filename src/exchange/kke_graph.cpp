#include "exchange/kke_graph.hpp"

#include "base/text.hpp"
#include "exchange/kke_lua.hpp"
#include "game/api/gameplay_api.hpp"
#include "script/graph/convert.hpp"
#include "script/syntax/parser.hpp"

#include <fmt/format.h>

namespace romp::kke {
namespace {

struct GraphLimits {
    std::size_t nodes = 5000;
    std::size_t links = 20'000;
    /// A bigger graph is laid out afresh when it is first looked at.
    std::size_t nodes_in_place = 300;
    float canvas = 1e6f;
};

constexpr GraphLimits graph_limits;

using Nodes = std::map<std::uint32_t, Node>;

bool is_higher(const Node* first, const Node* second) {
    return std::pair(first->position.y, first->id) < std::pair(second->position.y, second->id);
}

std::uint32_t id_in(const JsonFile& file, const Json& value) {
    return file.whole_number(value, "id", 1, std::numeric_limits<std::int32_t>::max());
}

Node read_node(Values& values, const Json& json) {
    const JsonFile& file = values.file;
    file.needed(file.object(json, "node"), "type", "node");
    Node node{.id = id_in(file, file.needed(json, "id", "node")),
              .type = values.text(json, "type"),
              .position = glm::clamp(values.numbers(json, "pos", 2).value_or(Vec3()),
                                     -graph_limits.canvas, graph_limits.canvas),
              .json = &json};
    if (const Json* constants = member(json, "values")) {
        for (const auto& [pin, value] : file.object(*constants, R"("values")").items()) {
            if (!value.is_string()) {
                values.note(value,
                            "A node's value that isn't in quotes is ignored, as it is in KKE.");
            } else if (!file.text(value, pin).empty()) {
                node.constants.emplace(pin, file.text(value, pin));
            }
        }
    }
    return node;
}

std::pair<Node*, std::string> read_end(const JsonFile& file, const Json& link, const char* key,
                                       Nodes& nodes) {
    const Json& end = file.needed(file.object(link, "link"), key, "link");
    if (!end.is_array() || end.size() != 2) {
        file.refuse(end,
                    fmt::format(R"("{}" must be a node's id and a pin, such as [1, ">"].)", key));
    }
    const auto found = nodes.find(id_in(file, end[0]));
    if (found == nodes.end()) {
        file.refuse(end[0], fmt::format("No node has the id {}.", end[0].dump()));
    }
    return {&found->second, file.text(end[1], key)};
}

Nodes read_nodes(Values& values, const Json& graph) {
    const JsonFile& file = values.file;
    Nodes nodes;
    if (const Json* list = member(file.object(graph, "graph"), "nodes")) {
        for (const Json& json : file.list(*list, "nodes", graph_limits.nodes)) {
            Node node = read_node(values, json);
            if (const std::uint32_t id = node.id; !nodes.emplace(id, std::move(node)).second) {
                file.refuse(json["id"], fmt::format("Two nodes have the id {}.", id));
            }
        }
    }
    if (const Json* list = member(graph, "links")) {
        for (const Json& link : file.list(*list, "links", graph_limits.links)) {
            const auto [from, output] = read_end(file, link, "from", nodes);
            const auto [to, input] = read_end(file, link, "to", nodes);
            if (input == flow_pin) {
                std::vector<const Node*>& steps = from->flows[output];
                steps.insert(std::ranges::upper_bound(steps, to, is_higher), to);
            } else {
                to->sources[input] = {from, output};
            }
        }
    }
    return nodes;
}

/// Each block goes where the node that it came from was, and the rest are found room.
std::string layout_for(const Translation& lua) {
    const Api& api = gameplay_api();
    Result<graph::Graph> blocks = graph::from_lua(lua.text, "", api);
    if (!blocks) {
        return {};
    }
    std::vector<Translation::Spot> spots = lua.spots;
    std::vector<graph::NodeId> newcomers;
    for (graph::Node& block : blocks->nodes) {
        const auto spot = std::ranges::find_if(spots, [&](const Translation::Spot& each) {
            return each.type == block.type &&
                   (block.type == "start" || block.lines.first == each.line);
        });
        if (spot == spots.end()) {
            newcomers.push_back(block.id);
        } else {
            block.position = spot->position;
            spots.erase(spot);
        }
    }
    graph::find_room(*blocks, newcomers, api);
    return graph::layout_of(*blocks, api);
}

} // namespace

Script script_from(Values& values, const Json& graph, bool has_me, std::string_view preamble) {
    const Nodes nodes = read_nodes(values, graph);
    std::vector<const Node*> in_order;
    for (const auto& [id, node] : nodes) {
        in_order.push_back(&node);
    }
    std::ranges::sort(in_order, is_higher);

    const Translation lua =
        translate(values, in_order, {values.text(graph, "name"), preamble, has_me});
    Script script{.text = lua.text};
    const bool is_usable = !lua.is_too_big && syntax::parse(lua.text).has_value();
    if (!is_usable) {
        values.note(
            graph,
            "This graph is too big or too tangled to write as Lua. It is kept, but won't run.");
        script.text = std::string(preamble) + "\n";
    } else if (lua.spots.size() <= graph_limits.nodes_in_place && !lua.spots.empty()) {
        script.layout = layout_for(lua);
    }
    if (!is_usable || !lua.is_whole) {
        script.unknown = kept_as("kke_graph", graph);
    }
    return script;
}

} // namespace romp::kke
