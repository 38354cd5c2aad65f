#include "screens/look/draw/liveliness.hpp"

#include "script/graph/literal.hpp"
#include "script/graph/reckon.hpp"

#include <fmt/format.h>

namespace romp::look {
namespace {

constexpr float glow_seconds = 1.4f;
constexpr int deepest_sum = 6;

const Activity::Call* last_call(const Activity& activity, const graph::Node& node) {
    const auto end = activity.calls.lower_bound({node.lines.last + 1, ""});
    for (auto call = activity.calls.lower_bound({node.lines.first, ""}); call != end; ++call) {
        if (call->first.second == node.type) {
            return &call->second;
        }
    }
    return nullptr;
}

/// The entry of `values` that goes with a pin, counting only the pins that carry values.
std::string_view value_at(const std::vector<std::string>& values, const BlockCard& card,
                          const BlockCard::Plug& plug) {
    const auto index = std::count_if(card.plugs.data(), &plug, [&](const BlockCard::Plug& each) {
        return each.side == plug.side && !each.socket.flow;
    });
    return index < std::ssize(values) ? values[index] : std::string_view();
}

std::string variable(const Activity::Variables& variables, std::string_view name) {
    const auto found = variables.find(name);
    return found != variables.end() ? found->second : "";
}

/// Short enough for a wire, and in the words that blocks use.
std::string in_brief(std::string_view value) {
    if (const auto parts = graph::vector_in(fmt::format("Vec{}", value))) {
        const auto rounded = [&](int i) {
            return graph::number_literal(std::round((*parts)[i] * 10) / 10);
        };
        return fmt::format("{}, {}, {}", rounded(0), rounded(1), rounded(2));
    }
    return std::string(value == "true"    ? "yes"
                       : value == "false" ? "no"
                       : value == "nil"   ? "nothing"
                                          : value);
}

} // namespace

float Liveliness::glow(graph::NodeId id) const {
    const graph::Node* node = document.graph().find(id);
    const BlockCard& card = *document.card(id);
    // The line of an event runs only when the script loads, so it lights with its first step.
    if (!node->in_flow) {
        for (const BlockCard::Plug& plug : card.plugs) {
            if (plug.socket.flow && plug.side == graph::Side::output) {
                const graph::Wire* first = document.graph().wire_from({id, plug.socket.name});
                return first != nullptr ? glow(first->to.node) : 0;
            }
        }
    }
    const auto ran = activity.lines.find(node->lines.first);
    if (ran == activity.lines.end() || ran->second > now) {
        return 0;
    }
    return 1 - eased(0.3f, glow_seconds, seconds_in(now - ran->second));
}

std::string Liveliness::last_value(const graph::Wire& wire) const {
    const graph::Node& user = *document.graph().find(wire.to.node);
    if (wire.to.pin == "b" && graph::is_settled_by(user, inputs_of(user, 0).front())) {
        return {};
    }
    return in_brief(carried_by(wire, 0));
}

std::span<const std::string> WireValues::of(const Liveliness& life) {
    std::pair<int, Tick> now{life.document.revision(), -1};
    for (const auto& [line, ran] : life.activity.lines) {
        now.second = std::max(now.second, ran);
    }
    const std::vector<graph::Wire>& wires = life.document.graph().wires;
    if (std::exchange(seen_, now) != now || values_.size() != wires.size()) {
        values_.clear();
        for (const graph::Wire& wire : wires) {
            values_.push_back(wire.is_flow() ? "" : life.last_value(wire));
        }
    }
    return values_;
}

std::vector<std::string> Liveliness::inputs_of(const graph::Node& node, int depth) const {
    std::vector<std::string> inputs;
    for (const BlockCard::Plug& plug : document.card(node.id)->plugs) {
        if (plug.side == graph::Side::output || plug.socket.flow) {
            continue;
        }
        const auto typed = node.values.find(plug.socket.name);
        if (const graph::Wire* wire = document.graph().wire_into({node.id, plug.socket.name})) {
            inputs.push_back(carried_by(*wire, depth));
        } else if (typed != node.values.end()) {
            inputs.push_back(graph::glimpse_of_literal(typed->second));
        } else if (!plug.socket.optional) {
            inputs.emplace_back();
        }
    }
    return inputs;
}

std::string Liveliness::carried_by(const graph::Wire& wire, int depth) const {
    const BlockCard& giver = *document.card(wire.from.node);
    const BlockCard& taker = *document.card(wire.to.node);
    const graph::Node& source = *document.graph().find(giver.id);
    const graph::Node& user = *document.graph().find(taker.id);
    const BlockCard::Plug* output = giver.plug(wire.from.pin, graph::Side::output);
    const BlockCard::Plug* input = taker.plug(wire.to.pin, graph::Side::input);
    const auto ran = activity.lines.lower_bound(user.lines.first);
    if (output == nullptr || input == nullptr || ran == activity.lines.end() ||
        ran->first > user.lines.last) {
        return {};
    }
    if (const Activity::Call* call = last_call(activity, user)) {
        return std::string(value_at(call->arguments, taker, *input));
    }
    if (const Activity::Call* call = last_call(activity, source)) {
        return std::string(value_at(call->results, giver, *output));
    }
    const auto before = activity.variables_before.find(ran->first);
    const Activity::Variables& known =
        before != activity.variables_before.end() ? before->second : activity.variables;
    if (!output->socket.variable.empty() || source.type == "get") {
        return variable(known, source.type == "get" ? source.name : output->socket.variable);
    }
    if (const graph::Wire* of = document.graph().wire_into({source.id, "of"});
        of != nullptr && source.type == "field") {
        const std::string& table = document.graph().find(of->from.node)->name;
        if (std::string value = variable(known, table + '.' + source.name); !value.empty()) {
            return value;
        }
    }
    std::string value = depth < deepest_sum && !source.in_flow
                            ? graph::reckon(source, inputs_of(source, depth + 1))
                            : "";
    if (value.empty() && (user.type == "set" || user.names.size() == 1)) {
        return variable(activity.variables, user.type == "set" ? user.name : user.names.front());
    }
    return value;
}

} // namespace romp::look
