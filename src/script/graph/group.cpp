#include "base/text.hpp"
#include "script/graph/editing.hpp"
#include "script/graph/naming.hpp"
#include "script/graph/problems.hpp"
#include "script/graph/survey.hpp"
#include "script/graph/tidy.hpp"
#include "script/syntax/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace romp::graph {
namespace {

/// The blocks that will move into the function.
struct Bundle {
    /// The outermost steps, in order; or else the one value that all the rest feed.
    std::vector<NodeId> tops;
    bool is_value = false;
    std::set<NodeId> inside;
};

void gather_steps(const Wiring& wiring, const Node& step, std::set<NodeId>& inside) {
    for (const Wire* wire : wiring.branches(step.id)) {
        if (wire->is_flow() && wire->from.pin != flow_next) {
            for (const Node* inner : wiring.steps_from(step.id, wire->from.pin)) {
                inside.insert(inner->id);
                gather_steps(wiring, *inner, inside);
            }
        }
    }
}

/// Takes in the values that nothing outside uses.
void gather_values(const Wiring& wiring, std::set<NodeId>& inside) {
    for (std::size_t before = 0; before != inside.size();) {
        before = inside.size();
        std::map<NodeId, bool> only_inside;
        for (const Wire& wire : wiring.graph().wires) {
            if (wiring.is_inline(wire)) {
                only_inside.try_emplace(wire.from.node, true).first->second &=
                    inside.contains(wire.to.node);
            }
        }
        for (const auto& [id, exclusive] : only_inside) {
            if (exclusive && inside.insert(id).second) {
                gather_steps(wiring, wiring.node(id), inside);
            }
        }
    }
}

Result<Bundle> bundle_of(const Wiring& wiring, const Survey& found,
                         std::span<const NodeId> selection) {
    std::vector<NodeId> chosen;
    for (const Survey::Visit& visit : found.visits) {
        if (std::ranges::contains(selection, visit.node)) {
            const Node& node = wiring.node(visit.node);
            if (node.stands_alone() || node.type == "start") {
                return refusal("Leave out the block that begins the flow.");
            }
            chosen.push_back(node.id);
        }
    }
    if (chosen.empty()) {
        return refusal("Choose some blocks that are wired into a flow.");
    }
    Bundle bundle{.is_value = !wiring.node(chosen.front()).in_flow};
    for (const NodeId id : chosen) {
        const bool shared_value = !wiring.node(id).in_flow && !bundle.inside.empty() &&
                                  bundle.inside.contains(found.visit(id).holder);
        if (bundle.inside.contains(id) || shared_value) {
            continue;
        }
        if (!bundle.tops.empty() && wiring.step_after(bundle.tops.back()) != &wiring.node(id)) {
            return refusal("Choose steps that follow one another, with none left out.");
        }
        bundle.tops.push_back(id);
        bundle.inside.insert(id);
        gather_steps(wiring, wiring.node(id), bundle.inside);
        gather_values(wiring, bundle.inside);
    }
    return bundle;
}

/// Whether this `return` would leave the new function, where it used to leave the flow round it.
bool escapes(const Wiring& wiring, const Survey& found, const Bundle& bundle, NodeId id) {
    for (; bundle.inside.contains(id); id = found.visit(id).holder) {
        const Wire* in = wiring.wire_into(id, flow_in);
        const std::string& owner = in ? wiring.node(in->from.node).type : wiring.node(id).type;
        if (in && in->from.pin == flow_body && bundle.inside.contains(in->from.node) &&
            (owner == "every" || owner == "after" || owner == "function" || owner == "lambda")) {
            return false;
        }
    }
    return true;
}

/// The variables that the bundle fetches by name and that the function won't be able to see.
Result<std::set<std::string>> borrowed_names(const Wiring& wiring, const Survey& found,
                                             const Bundle& bundle) {
    const bool runs_later = std::ranges::any_of(bundle.inside, [&](NodeId id) {
        constexpr std::array<std::string_view, 5> later{"every", "after", "function", "lambda",
                                                        "wait"};
        return std::ranges::contains(later, wiring.node(id).type);
    });
    std::set<std::string> names;
    for (const Survey::Use& use : found.uses) {
        const bool used_inside = bundle.inside.contains(use.node);
        if (use.maker == NodeId::none || used_inside == bundle.inside.contains(use.maker)) {
            continue;
        }
        if (!used_inside) {
            return refusal(
                fmt::format("Later steps use {}, so choose them too.", in_quotes(use.name)));
        }
        if (found.visit(use.maker).statement == use.maker &&
            use.maker != found.visit(use.node).statement) {
            continue;
        }
        const Node& user = wiring.node(use.node);
        if (user.type == "set" || user.type == "code") {
            return refusal(fmt::format("These change {}, which belongs to the flow round them.",
                                       in_quotes(use.name)));
        }
        const auto changes_it = [&](const Survey::Use& other) {
            const std::string& type = wiring.node(other.node).type;
            return other.name == use.name && other.maker == use.maker &&
                   (type == "set" || type == "code");
        };
        if (runs_later && std::ranges::any_of(found.uses, changes_it)) {
            return refusal(fmt::format("These use {} later on, when it may have changed.",
                                       in_quotes(use.name)));
        }
        names.insert(use.name);
    }
    return names;
}

/// Rewires a copy of the graph so that the bundle is a function's body, called where it was.
class Extraction {
public:
    Extraction(Graph graph, const Bundle& bundle, const std::string& name, const Api& api)
        : graph_(std::move(graph)), bundle_(bundle), api_(api) {
        function_ = make({.type = "function", .name = name});
        call_ = make({.type = "call", .name = name, .in_flow = !bundle.is_value});
        graph_.find(call_)->position = graph_.find(bundle.tops.front())->position;
    }

    Graph run(const std::set<std::string>& borrowed) && {
        std::vector<Wire> added;
        for (Wire& wire : graph_.wires) {
            const bool from_inside = bundle_.inside.contains(wire.from.node);
            const bool to_inside = bundle_.inside.contains(wire.to.node);
            if (from_inside && !to_inside) {
                lead_out(wire);
            } else if (to_inside && !from_inside) {
                lead_in(wire, added);
            }
        }
        for (const std::string& name : borrowed) {
            added.push_back({{make({.type = "get", .name = name}), "value"}, parameter(name)});
        }
        if (!results_.empty()) {
            const int count = static_cast<int>(results_.size());
            const NodeId end = make({.type = "return", .count = count, .in_flow = true});
            added.push_back({bundle_.is_value ? Port{function_, flow_body}
                                              : Port{bundle_.tops.back(), flow_next},
                             {end, flow_in}});
            for (const auto& [source, pin] : results_) {
                added.push_back({source, {end, pin}});
            }
        }
        graph_.wires.insert(graph_.wires.end(), added.begin(), added.end());
        return std::move(graph_);
    }

    NodeId function() const { return function_; }
    NodeId call() const { return call_; }

private:
    NodeId make(Node node) { return insert(graph_, std::move(node)); }

    /// Adds one, and gives the call's pin for it.
    Port parameter(std::string name) {
        Node& made = *graph_.find(function_);
        made.names.push_back(std::move(name));
        graph_.find(call_)->count = ++made.count;
        return {call_, std::to_string(made.count)};
    }

    std::string label_of(const Port& output) const {
        const Description description = describe(*graph_.find(output.node), api_);
        const Socket* socket = description.output(output.pin);
        return !socket ? "" : syntax::is_name(socket->name) ? socket->name : socket->label;
    }

    void lead_in(Wire& wire, std::vector<Wire>& added) {
        if (wire.is_flow()) {
            added.push_back({{function_, flow_body}, wire.to});
            wire.to.node = call_;
            return;
        }
        if (!parameters_.contains(wire.from)) {
            const Port pin = parameter(Names(graph_, api_).fresh(label_of(wire.from)));
            parameters_[wire.from] = pin.pin;
            added.push_back({wire.from, pin});
        }
        wire.from = {function_, parameters_[wire.from]};
    }

    void lead_out(Wire& wire) {
        if (wire.is_flow()) {
            wire.from.node = call_;
            return;
        }
        const auto [result, is_new] =
            results_.try_emplace(wire.from, std::to_string(results_.size() + 1));
        if (is_new && !bundle_.is_value) {
            std::string name = Names(graph_, api_).fresh(label_of(wire.from));
            graph_.find(call_)->names.push_back(std::move(name));
        }
        wire.from = {call_, bundle_.is_value ? "value" : result->second};
    }

    Graph graph_;
    const Bundle& bundle_;
    const Api& api_;
    NodeId function_ = NodeId::none;
    NodeId call_ = NodeId::none;
    std::map<Port, std::string> parameters_;
    std::map<Port, std::string> results_;
};

/// The text's order as it was, with the call for the bundle and the function before its user.
std::vector<NodeId> order_with(const Wiring& wiring, const Survey& found, const Bundle& bundle,
                               NodeId function, NodeId call) {
    std::vector<NodeId> order;
    for (const Node* node : wiring.top_level()) {
        if (node->id == found.visit(bundle.tops.front()).statement) {
            order.push_back(function);
        }
        order.push_back(bundle.inside.contains(node->id) ? call : node->id);
    }
    return order;
}

} // namespace

Result<NodeId> group(Graph& graph, std::span<const NodeId> selection, std::string_view name,
                     const Api& api, const Measure& measure) {
    if (const Result<> named = check_new_name(graph, name, api); !named) {
        return fail(named.error());
    }
    const Wiring wiring(graph);
    const Survey found = survey(wiring, api);
    const Result<Bundle> bundle = bundle_of(wiring, found, selection);
    const auto borrowed = bundle.and_then(
        [&](const Bundle& chosen) { return borrowed_names(wiring, found, chosen); });
    if (!borrowed) {
        return fail(borrowed.error());
    }
    for (const NodeId id : bundle->inside) {
        if (wiring.node(id).type == "return" && escapes(wiring, found, *bundle, id)) {
            return refusal("Leave out \"stop\": it would only stop the new block.");
        }
    }
    Extraction extraction(graph, *bundle, std::string(name), api);
    const NodeId function = extraction.function();
    const NodeId call = extraction.call();
    Graph changed = std::move(extraction).run(*borrowed);
    if (changed.find(call)->count >= most_inputs ||
        changed.find(call)->names.size() >= most_inputs || find_tangle(Wiring(changed))) {
        return refusal("Too many wires go in and out of these to make one block.");
    }
    arrange(changed, order_with(wiring, found, *bundle, function, call));
    if (const std::vector<Problem> now = problems(changed, api);
        now.size() > problems(graph, api).size()) {
        return refusal("These wouldn't work as a block of their own. " + now.back().sentence);
    }
    std::vector<NodeId> moved;
    for (const Survey::Visit& visit : survey(Wiring(changed), api).visits) {
        if (visit.statement == function || (!wiring.has(visit.node) && visit.node != call)) {
            moved.push_back(visit.node);
        }
    }
    find_room(changed, moved, api, measure);
    graph = std::move(changed);
    return call;
}

} // namespace romp::graph
