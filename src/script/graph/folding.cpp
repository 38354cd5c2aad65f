#include "script/graph/folding.hpp"

#include "script/graph/snippet.hpp"
#include "script/graph/wiring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace romp::graph {
namespace {

/// A vector of numbers with signs is the deepest that a pin's value goes.
constexpr int deepest_value = 3;

std::optional<std::string> folded(const Graph& graph, const Node& node, int depth) {
    const auto part = [&](const char* pin) -> std::string {
        if (node.values.contains(pin)) {
            return node.values.at(pin);
        }
        const Wire* wire = depth < deepest_value ? graph.wire_into({node.id, pin}) : nullptr;
        const Node* source = wire ? graph.find(wire->from.node) : nullptr;
        return source ? folded(graph, *source, depth + 1).value_or("") : "";
    };
    const std::string lua = node.in_flow            ? ""
                            : node.type == "me"     ? node.type
                            : node.type == "code"   ? node.text
                            : node.type == "negate" ? '-' + part("a")
                            : node.type == "Vec"
                                ? fmt::format("Vec({}, {}, {})", part("x"), part("y"), part("z"))
                                : "";
    if (lua.empty() || node.count > 0) {
        return std::nullopt;
    }
    const Snippet snippet(lua);
    const syntax::Expression* whole = snippet.expression();
    return whole && (lua == "me" || is_literal(*whole)) ? std::optional(literal_text(*whole))
                                                        : std::nullopt;
}

class Twins {
public:
    explicit Twins(const Graph& graph) : wiring_(graph) {
        for (const Wire& wire : graph.wires) {
            inputs_[wire.to.node][wire.to.pin] = &wire;
        }
    }

    bool alike(NodeId one, NodeId other) {
        const Node& a = wiring_.node(one);
        const Node& b = wiring_.node(other);
        const auto same_input = [&](const auto& x, const auto& y) {
            return x.first == y.first &&
                   (wiring_.is_inline(*x.second) && wiring_.is_inline(*y.second)
                        ? alike(x.second->from.node, y.second->from.node)
                        : x.second->from == y.second->from);
        };
        return !a.in_flow && !b.in_flow && !a.stands_alone() && a.type != "lambda" &&
               a.type == b.type && a.name == b.name && a.names == b.names && a.text == b.text &&
               a.values == b.values && a.count == b.count &&
               std::ranges::equal(inputs_[one], inputs_[other], same_input);
    }

    void gather(NodeId id, std::set<NodeId>& all) const {
        all.insert(id);
        for (const Wire* wire : wiring_.branches(id)) {
            gather(wire->from.node, all);
        }
    }

private:
    Wiring wiring_;
    std::map<NodeId, std::map<std::string, const Wire*>> inputs_;
};

} // namespace

std::optional<std::string> as_pin_value(const Graph& graph, const Node& node) {
    return folded(graph, node, 0);
}

void share_again(Graph& graph, const std::map<NodeId, NodeId>& twins) {
    Twins found(graph);
    std::map<NodeId, NodeId> merged;
    std::set<NodeId> spare;
    for (const auto& [copy, first] : twins) {
        if (!spare.contains(copy) && !spare.contains(first) && found.alike(copy, first)) {
            merged[copy] = first;
            found.gather(copy, spare);
        }
    }
    for (Wire& wire : graph.wires) {
        if (const auto first = merged.find(wire.from.node); first != merged.end()) {
            wire.from.node = first->second;
        }
    }
    std::erase_if(graph.wires, [&](const Wire& wire) { return spare.contains(wire.to.node); });
    std::erase_if(graph.nodes, [&](const Node& node) { return spare.contains(node.id); });
}

} // namespace romp::graph
