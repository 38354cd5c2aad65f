#include "script/graph/problems.hpp"

#include "base/text.hpp"
#include "script/graph/library.hpp"
#include "script/graph/naming.hpp"
#include "script/graph/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace romp::graph {
namespace {

/// A call in the last filled input may give values for those after it.
bool may_spread(const Node& source, const Api& api) {
    const Operation* operation = find_operation(api, source.type);
    return !source.in_flow && (source.type == "call" || source.type == "code" ||
                               (operation && operation->outputs.size() > 1));
}

void check_inputs(const Wiring& wiring, const Node& node, const Survey& found, const Api& api,
                  std::vector<Problem>& list) {
    const Description description = describe(node, api);
    if (description.kind == Kind::code && node.type != "code") {
        list.push_back({node.id, {}, fmt::format("There is no block {}.", in_quotes(node.type))});
    }
    bool spread = false;
    for (const Socket& input : description.inputs) {
        if (const Wire* wire = wiring.wire_into(node.id, input.name); wire && !input.flow) {
            const Node& source = wiring.node(wire->from.node);
            spread = may_spread(source, api) && find_operation(api, node.type);
            if (found.strays.contains(wire->to)) {
                list.push_back({node.id, input.name,
                                found.reaches(source.id)
                                    ? why_stray(source, wire->from.pin, api)
                                    : "This comes from a block that no flow leads to."});
            }
        } else if (!input.flow && !input.constant && !node.values.contains(input.name) && !spread &&
                   (!input.optional || node.type == "join")) {
            list.push_back(
                {node.id, input.name,
                 fmt::format("{} needs {}.", in_quotes(input.label), in_words(input.type))});
        }
    }
}

void check_names(const Wiring& wiring, const Survey& found, const Api& api,
                 std::vector<Problem>& list) {
    std::set<std::string> locals;
    for (const Node& node : wiring.graph().nodes) {
        const std::vector<std::string> left = names_left_by(node);
        locals.insert(left.begin(), left.end());
        if (node.type != "record") {
            locals.insert(node.names.begin(), node.names.end());
        }
    }
    std::set<std::string> globals;
    for (const Survey::Use& use : found.uses) {
        const std::string& type = wiring.node(use.node).type;
        if (use.maker == NodeId::none && (type == "set" || type == "function" || type == "code")) {
            globals.insert(use.name);
        }
    }
    for (const Survey::Use& use : found.uses) {
        const Node& node = wiring.node(use.node);
        const bool named = node.type == "get" || node.type == "call";
        if (use.maker != NodeId::none || !named || use.name != first_name_in(node.name) ||
            globals.contains(use.name) || is_reserved(use.name, api)) {
            continue;
        }
        if (locals.contains(use.name) || node.type == "call") {
            list.push_back({node.id,
                            {},
                            fmt::format("{} hasn't been made by the time the flow gets here.",
                                        in_quotes(use.name))});
        }
    }
}

} // namespace

std::vector<Problem> problems(const Graph& graph, const Api& api) {
    Graph named = graph;
    name_outputs(named, api);
    const Wiring wiring(named);
    const Survey found = survey(wiring, api);
    std::vector<Problem> list;
    for (const Survey::Visit& visit : found.visits) {
        check_inputs(wiring, wiring.node(visit.node), found, api, list);
    }
    check_names(wiring, found, api, list);
    std::ranges::move(write(wiring, found, api).refused, std::back_inserter(list));
    return list;
}

std::vector<NodeId> loose_nodes(const Graph& graph, const Api& api) {
    const Survey found = survey(Wiring(graph), api);
    std::vector<NodeId> loose;
    for (const Node& node : graph.nodes) {
        if (!found.reaches(node.id) && node.type != "note") {
            loose.push_back(node.id);
        }
    }
    return loose;
}

} // namespace romp::graph
