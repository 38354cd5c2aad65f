#include "screens/look/graph/tints.hpp"

#include "script/graph/library.hpp"
#include "script/graph/literal.hpp"

#include <ranges>

namespace romp::look {
namespace {

using enum ValueType;
using graph::Side;
using Variables = std::map<std::string, ValueType>;

/// Each pass carries a colour one block further. Longer sums end grey.
constexpr int passes = 12;

ValueType type_of(const std::string& lua) {
    return lua == "me"                       ? thing
           : lua == "true" || lua == "false" ? flag
           : graph::text_in(lua)             ? text
           : graph::number_in(lua)           ? number
           : graph::vector_in(lua)           ? vector
                                             : any;
}

bool is_open(const graph::Socket& input) {
    return input.type == any || input.type == table || input.or_vector;
}

/// What comes out of the block's first open output.
ValueType outcome_of(const graph::Node& node, const BlockCard& card, const Variables& variables) {
    const auto into = [&](std::string_view pin) {
        const BlockCard::Plug* plug = card.plug(pin, Side::input);
        return plug == nullptr || plug->carries == whole ? number : plug->carries;
    };
    if (const graph::Operator* sign = graph::find_operator(node.type)) {
        const bool has_vector = into("a") == vector || into("b") == vector;
        return sign->takes_vectors() && has_vector ? vector
               : into("a") == into("b")            ? into("a")
                                                   : any;
    }
    if (node.type == "get") {
        return variables.contains(node.name) ? variables.at(node.name) : any;
    }
    if (node.type == "field") {
        return into("of") == vector ? number : any;
    }
    return node.type == "for_each" && into("list") == things ? thing : any;
}

} // namespace

void tint_plugs(std::span<BlockCard> cards, const graph::Graph& graph) {
    std::map<graph::Port, BlockCard::Plug*> inputs;
    std::map<graph::Port, BlockCard::Plug*> outputs;
    for (const auto& [card, node] : std::views::zip(cards, graph.nodes)) {
        for (BlockCard::Plug& plug : card.plugs) {
            const std::string& pin = plug.socket.name;
            const bool holds = plug.chip && is_open(plug.socket) && node.values.contains(pin);
            plug.carries = holds ? type_of(node.values.at(pin)) : plug.socket.type;
            (plug.side == Side::input ? inputs : outputs)[{card.id, pin}] = &plug;
        }
    }
    // Where nothing else tells, such as for a parameter, what it is used for does.
    std::map<graph::Port, const graph::Wire*> uses;
    for (const graph::Wire& wire : graph.wires) {
        const BlockCard::Plug* input = inputs[wire.to];
        if (input != nullptr && !is_open(input->socket) && input->socket.type != flag) {
            uses[wire.from] = &wire;
        }
    }
    Variables variables{{"math.pi", number}};
    for (int pass = 0; pass < passes; ++pass) {
        for (const graph::Wire& wire : graph.wires) {
            if (inputs[wire.to] != nullptr && outputs[wire.from] != nullptr &&
                is_open(inputs[wire.to]->socket)) {
                inputs[wire.to]->carries = outputs[wire.from]->carries;
            }
        }
        for (const auto& [card, node] : std::views::zip(cards, graph.nodes)) {
            const BlockCard::Plug* first = card.plug("1", Side::input);
            if (node.type == "variable" && node.names.size() == 1 && first != nullptr) {
                variables[node.names.front()] = first->carries;
            }
            for (BlockCard::Plug& plug : card.plugs) {
                if (plug.side == Side::output && !plug.socket.flow && plug.socket.type == any) {
                    plug.carries = outcome_of(node, card, variables);
                    const graph::Wire* use =
                        plug.carries == any ? uses[{card.id, plug.socket.name}] : nullptr;
                    if (use != nullptr) {
                        plug.carries = inputs[use->to]->socket.type;
                    }
                }
            }
        }
    }
}

} // namespace romp::look
