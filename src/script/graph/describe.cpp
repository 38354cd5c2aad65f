#include "script/graph/describe.hpp"

#include "script/graph/draft.hpp"
#include "script/graph/library.hpp"
#include "script/graph/literal.hpp"
#include "script/graph/snippet.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace romp::graph {
namespace {

using enum ValueType;

void describe_event(Draft& card, const Api& api) {
    const std::string event_name = card.node.type.substr(3);
    card.name = card.node.name;
    card.body();
    const EventType* event = api.event(event_name);
    if (!event) {
        card.head(Kind::event, "when " + event_name, "Runs when a script raises it with hook.Run.");
        card.variables();
        return;
    }
    card.head(Kind::event, event->label, event->doc);
    for (std::size_t i = 0; i < event->fields.size(); ++i) {
        Socket& field = card.variable(event->fields[i], event->positional ? i : 0);
        if (!event->positional && !field.variable.empty()) {
            field.variable += '.' + field.name;
        }
    }
}

void describe_operation(Draft& card, const Operation& operation) {
    const Kind doing = operation.name == "wait" ? Kind::flow : Kind::action;
    card.head(operation.kind == Operation::Kind::value ? Kind::value : doing, operation.label,
              operation.doc);
    for (const Pin& pin : operation.inputs) {
        card.in(pin).optional |= pin.repeats;
    }
    card.grows = !operation.inputs.empty() && operation.inputs.back().repeats;
    for (int i = 0; i < card.node.count; ++i) {
        Socket& extra = card.in(card.grows ? operation.inputs.back() : Pin{.name = "extra"});
        extra.name = fmt::format("extra {}", i + 1);
        extra.optional = true;
    }
    for (std::size_t i = 0; card.node.in_flow && i < operation.outputs.size(); ++i) {
        card.variable(operation.outputs[i], i);
    }
    if (card.node.in_flow) {
        card.named_by_variable();
    } else {
        const Pin first = operation.outputs.empty() ? Pin{.name = "value"} : operation.outputs[0];
        card.outputs.push_back({first, first.name});
    }
}

void describe_operator(Draft& card, const Operator& sign) {
    card.head(Kind::value, std::string(sign.title), std::string(sign.doc));
    const char* sample = sign.takes == flag ? "true" : sign.type == "length" ? "" : "1";
    card.in("a", sign.takes, sample).or_vector = sign.takes_vectors();
    if (!sign.unary) {
        card.in("b", sign.takes, sample).or_vector = sign.takes_vectors();
    }
    card.gives(sign.gives);
}

void describe_call(Draft& card) {
    const Node& node = card.node;
    card.head(node.in_flow ? Kind::action : Kind::value, node.name, "Runs a function.");
    const auto method = std::ranges::find(vector_methods(), node.name, &Operation::name);
    const bool of_vector = node.type == "method" && method != vector_methods().end() &&
                           node.count + 1 == std::ssize(method->inputs);
    if (node.type == "method") {
        card.in("of", of_vector ? vector : any);
    }
    card.numbered(node.count, "");
    if (of_vector) {
        card.head(Kind::value, method->label, method->doc);
        card.grows = false;
        if (node.count == 1) {
            card.inputs.back() = {method->inputs.back(), method->inputs.back().name};
            card.inputs.back().name = "1";
        }
    }
    if (node.in_flow) {
        card.variables(1);
        card.named_by_variable();
    } else {
        card.gives(of_vector ? method->outputs.front().type : any);
    }
}

void describe_toy(Draft& card) {
    card.head(Kind::value, "toy", "What this toy looks like and is made of.");
    for (const auto& [field, lua] : toy_fields(card.node.text)) {
        const ValueType type = text_in(lua)     ? text
                               : number_in(lua) ? number
                               : vector_in(lua) ? vector
                               : lua == "nil"   ? any
                                                : flag;
        Socket& socket = card.in(field, type, lua);
        socket.constant = true;
        socket.step = lua.contains('.') ? 0.1 : 1;
    }
}

const Socket* socket_in(const std::vector<Socket>& sockets, std::string_view pin) {
    const auto found = std::ranges::find(sockets, pin, &Socket::name);
    return found == sockets.end() ? nullptr : &*found;
}

} // namespace

const Socket* Description::input(std::string_view pin) const {
    return socket_in(inputs, pin);
}

const Socket* Description::output(std::string_view pin) const {
    return socket_in(outputs, pin);
}

Description describe(const Node& node, const Api& api) {
    Draft card(node);
    if (node.in_flow) {
        card.inputs.push_back({{.name = flow_in}, "", true});
        if (node.type != "return" && node.type != "break") {
            card.outputs.push_back({{.name = flow_next}, "", true});
        }
    }
    if (node.is_event()) {
        describe_event(card, api);
    } else if (node.type == "call" || node.type == "method") {
        describe_call(card);
    } else if (node.type == "toy") {
        describe_toy(card);
    } else if (node.type == "note") {
        card.head(Kind::note, "note", "Words for people. It does nothing.");
    } else if (node.type == "code") {
        card.head(Kind::code, node.in_flow ? "Lua" : "Lua value",
                  "Code that has no block of its own.");
        if (!node.in_flow) {
            card.gives(any);
        }
    } else if (const Operator* sign = find_operator(node.type)) {
        describe_operator(card, *sign);
    } else if (const Operation* operation = find_operation(api, node.type)) {
        describe_operation(card, *operation);
    } else if (!describe_built_in(card)) {
        card.head(Kind::code, node.type, "There is no such block.");
    }
    return std::move(static_cast<Description&>(card));
}

Description describe(const Graph& graph, const Node& node, const Api& api) {
    Description description = describe(node, api);
    if (node.type != "call") {
        return description;
    }
    const auto gives = [](const Node& each) { return each.type == "return" && each.count > 0; };
    if (node.in_flow && node.names.empty() && std::ranges::none_of(graph.nodes, gives) &&
        !graph.wire_from({node.id, "1"})) {
        description.outputs.pop_back();
    }
    for (const Node& own : graph.nodes) {
        if (own.type == "function" && own.name == node.name) {
            for (int i = 0; i < std::min(node.count, own.count); ++i) {
                description.inputs[i + (node.in_flow ? 1 : 0)].label = own.names[i];
            }
        }
    }
    return description;
}

bool fits(const Socket& output, const Socket& input) {
    if (output.flow || input.flow || input.constant) {
        return output.flow && input.flow;
    }
    const auto plain = [](ValueType type) {
        return type == whole ? number : type == things ? table : type;
    };
    // Anything can be asked yes or no, as "nothing" counts as no.
    return output.type == any || input.type == any || input.type == flag ||
           plain(output.type) == plain(input.type) || (input.or_vector && output.type == vector) ||
           (input.type == text && plain(output.type) == number);
}

std::string_view in_words(ValueType type) {
    switch (type) {
    case flag:
        return "a yes or no";
    case number:
        return "a number";
    case whole:
        return "a whole number";
    case text:
        return "a text";
    case vector:
        return "a vector";
    case thing:
        return "a thing";
    case things:
        return "a list of things";
    case joint:
        return "a joint";
    case table:
        return "a list or a table";
    case function:
        return "a function";
    default:
        return "a value";
    }
}

} // namespace romp::graph
