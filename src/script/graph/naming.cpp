#include "script/graph/naming.hpp"

#include "script/graph/describe.hpp"
#include "script/graph/library.hpp"
#include "script/graph/literal.hpp"
#include "script/graph/snippet.hpp"
#include "script/graph/survey.hpp"

#include <algorithm>
#include <array>

namespace romp::graph {
namespace {

/// A spawned crate is called `crate`, and other outputs after their pins.
std::string wish_for(const Node& node, const Description& description, const Socket& output) {
    for (const Socket& input : description.inputs) {
        if (input.names_a_block && output.type == ValueType::thing &&
            node.values.contains(input.name)) {
            return text_in(node.values.at(input.name)).value_or(output.label);
        }
    }
    return syntax::is_name(output.name) ? output.name : output.label;
}

} // namespace

bool is_reserved(const std::string& name, const Api& api) {
    constexpr auto needed = std::to_array<std::string_view>(
        {"me", "hook", "timer", "block", "shared", "ipairs", "global", "self", "_ENV", "_"});
    const auto begins = [&](const Operation& each) { return first_name_in(each.name) == name; };
    return std::ranges::contains(needed, name) || std::ranges::any_of(api.operations, begins) ||
           std::ranges::any_of(library().operations, begins);
}

Names::Names(const Graph& graph, const Api& api) : api_(api) {
    for (const Node& node : graph.nodes) {
        if (node.type != "record") {
            taken_.insert(node.names.begin(), node.names.end());
        }
        if (node.type == "get" || node.type == "set" || node.type == "call" ||
            node.type == "function") {
            taken_.insert(first_name_in(node.name));
        }
        const Mentions mentions = mentions_in(node);
        taken_.insert(mentions.used.begin(), mentions.used.end());
        taken_.insert(mentions.made.begin(), mentions.made.end());
    }
}

bool Names::is_taken(const std::string& name) const {
    return taken_.contains(name) || is_reserved(name, api_);
}

std::string Names::fresh(std::string_view wish) {
    const std::string stem(syntax::is_name(wish) ? wish : "value");
    std::string name = stem;
    while (is_taken(name)) {
        name = stem + std::to_string(++numbers_[stem] + 1);
    }
    taken_.insert(name);
    return name;
}

void name_outputs(Graph& graph, const Api& api) {
    std::map<NodeId, Node*> nodes;
    for (Node& node : graph.nodes) {
        nodes[node.id] = &node;
    }
    std::optional<Names> names;
    Survey found;
    for (const Wire& wire : graph.wires) {
        Node& node = *nodes.at(wire.from.node);
        if (wire.is_flow() || !(node.in_flow || node.is_event())) {
            continue;
        }
        const Description description = describe(node, api);
        const Socket* output = description.output(wire.from.pin);
        if (!output || output->slot < 0 ||
            (!output->variable.empty() && first_name_in(output->variable) != "_")) {
            continue;
        }
        if (!names) {
            names.emplace(graph, api);
            found = survey(Wiring(graph), api);
        }
        if (!found.reaches(wire.to.node)) {
            continue;
        }
        const EventType* event = node.is_event() ? api.event(node.type.substr(3)) : nullptr;
        node.names.resize(std::max<std::size_t>(node.names.size(), output->slot + 1), "_");
        // Events are never inside one another, so they can all use the same name.
        const bool usual =
            event && !event->positional && std::ranges::none_of(graph.nodes, [](const Node& each) {
                return !each.is_event() && std::ranges::contains(each.names, "event");
            });
        node.names[output->slot] =
            usual ? "event" : names->fresh(wish_for(node, description, *output));
    }
}

} // namespace romp::graph
