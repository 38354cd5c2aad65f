#include "screens/look/draw/liveliness.hpp"

#include "script/graph/literal.hpp"

#include <fmt/format.h>

namespace romp::look {
namespace {

constexpr float glow_seconds = 1.4f;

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

std::string_view variable(const Activity& activity, std::string_view name) {
    const auto found = activity.variables.find(name);
    return found != activity.variables.end() ? found->second : std::string_view();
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
        return in_brief(value_at(call->arguments, taker, *input));
    }
    if (const Activity::Call* call = last_call(activity, source)) {
        return in_brief(value_at(call->results, giver, *output));
    }
    // A sum leaves no trace of its own, so it is known only where a variable keeps it.
    const bool is_kept = user.type == "variable" && user.names.size() == 1;
    return in_brief(variable(activity, !output->socket.variable.empty() ? output->socket.variable
                                       : source.type == "get"           ? source.name
                                       : user.type == "set"             ? user.name
                                       : is_kept                        ? user.names.front()
                                                                        : ""));
}

} // namespace romp::look
