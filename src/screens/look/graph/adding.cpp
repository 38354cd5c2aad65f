#include "screens/look/graph/adding.hpp"

#include "script/graph/edit.hpp"

namespace romp::look {

using graph::NodeId;
using graph::Port;
using graph::Side;
using graph::Socket;

Adding::Adding(graph::Graph& graph, const Api& api, graph::Measure measure, bool has_me)
    : graph_(graph), api_(api), measure_(std::move(measure)), has_me_(has_me) {}

NodeId Adding::wired_in(const graph::Node& node, NodeId selected) {
    const bool was_tidy = graph::is_tidy(graph_, api_, measure_);
    const NodeId step = step_of(selected);
    const bool belongs_at_start = node.type == "variable" || node.type == "every";
    std::vector<NodeId> added;
    // A step at the start would run once, unseen. On a tap it can be tried again and again.
    const bool is_blank =
        main_event() == graph_.start() && !graph_.wire_from({graph_.start(), graph::flow_body});
    if (node.in_flow && !belongs_at_start && step == NodeId::none && is_blank) {
        added.push_back(graph::add(graph_, {.type = "on.Clicked"}, {}, api_));
    }
    const std::optional<Port> after = step == NodeId::none ? std::nullopt : way_in_or_on(step);
    const std::optional<Port> end = end_of_flow(belongs_at_start ? graph_.start() : main_event());

    const NodeId id = graph::add(graph_, node, {}, api_);
    const Port in{id, graph::flow_in};
    if (described(id).input(graph::flow_in) == nullptr) {
        feed(id, selected);
    } else if (!(after && join({*after, in})) && end) {
        join({*end, in});
    }
    fill_inputs(id);

    // Blocks make way for it only while nobody has arranged them by hand.
    if (was_tidy) {
        graph::tidy(graph_, api_, measure_);
    } else {
        added.push_back(id);
        graph::find_room(graph_, added, api_, measure_);
    }
    return id;
}

NodeId Adding::on_wire(const graph::Node& node, const LooseEnd& end, Vec2 position) {
    const NodeId step = step_of(end.port.node);
    const NodeId id = graph::add(graph_, node, position, api_);
    const graph::Description block = described(id);
    // A step that is given a value still has to be run, somewhere after that value is known.
    if (!end.socket.flow && block.input(graph::flow_in) != nullptr && step != NodeId::none) {
        const graph::Wire* before = graph_.wire_into({step, graph::flow_in});
        const std::optional<Port> after = end.side == Side::output ? end_of_flow(step)
                                          : before != nullptr      ? std::optional(before->from)
                                                                   : std::nullopt;
        if (after) {
            join({*after, {id, graph::flow_in}});
        }
    }
    if (const Socket* pin = graph::pin_for(block, end.socket, end.side)) {
        join(end.joined_to({id, pin->name}));
        graph::Node& added = *graph_.find(id);
        const Side side = end.side == Side::output ? Side::input : Side::output;
        const BlockCard card = lay_out_card(graph_, added, api_);
        added.position -= card.plug(pin->name, side)->at;
    }
    fill_inputs(id);
    return id;
}

NodeId Adding::loose(const graph::Node& node, Vec2 position) {
    const NodeId id = graph::add(graph_, node, position, api_);
    fill_inputs(id);
    return id;
}

graph::Description Adding::described(NodeId id) const {
    return graph::describe(graph_, *graph_.find(id), api_);
}

bool Adding::join(const graph::Wire& wire) {
    return graph::connect(graph_, wire.from, wire.to, api_).has_value();
}

NodeId Adding::step_of(NodeId id) const {
    while (graph_.find(id) != nullptr) {
        if (graph_.find(id)->in_flow || way_on(id)) {
            return id;
        }
        const auto use = std::ranges::find(graph_.wires, id,
                                           [](const graph::Wire& wire) { return wire.from.node; });
        id = use == graph_.wires.end() ? NodeId::none : use->to.node;
    }
    return NodeId::none;
}

NodeId Adding::main_event() const {
    const auto event = std::ranges::find_if(
        graph_.nodes, [](const graph::Node& node) { return node.type.starts_with("on."); });
    return event == graph_.nodes.end() ? graph_.start() : event->id;
}

std::optional<Port> Adding::way_on(NodeId step) const {
    const graph::Description block = described(step);
    if (block.outputs.empty() || !block.outputs.front().flow) {
        return std::nullopt;
    }
    return Port{step, block.outputs.front().name};
}

std::optional<Port> Adding::way_in_or_on(NodeId step) const {
    for (const Socket& output : described(step).outputs) {
        if (output.flow && output.name != graph::flow_next) {
            const Port body{step, output.name};
            return graph_.wire_from(body) == nullptr ? body : way_on(step);
        }
    }
    return way_on(step);
}

// A flow that ends in a step with no way on, such as "stop", ends just before that step.
std::optional<Port> Adding::end_of_flow(NodeId step) const {
    std::optional<Port> end;
    while (const std::optional<Port> next = way_on(step)) {
        end = next;
        const graph::Wire* wire = graph_.wire_from(*end);
        if (wire == nullptr) {
            break;
        }
        step = wire->to.node;
    }
    return end;
}

void Adding::feed(NodeId value, NodeId user) {
    if (graph_.find(user) == nullptr) {
        return;
    }
    const graph::Description block = described(value);
    for (const Socket& input : described(user).inputs) {
        const Port to{user, input.name};
        const Socket* output = graph::pin_for(block, input, Side::input);
        if (output != nullptr && !input.flow && graph_.wire_into(to) == nullptr &&
            join({{value, output->name}, to})) {
            return;
        }
    }
}

void Adding::fill_inputs(NodeId id) {
    for (const Socket& input : described(id).inputs) {
        const Port port{id, input.name};
        const auto& values = graph_.find(id)->values;
        const auto value = values.find(input.name);
        const bool is_filled = value != values.end() && (value->second != "me" || has_me_);
        // What is made or heard belongs where the event was, and not in the middle of the lawn.
        if (input.name == "pos" && is_filled && graph_.find(id)->in_flow) {
            wire_from_earlier(port, input.type);
        }
        if (input.flow || input.optional || is_filled || graph_.wire_into(port) != nullptr) {
            continue;
        }
        if (!has_me_ || input.type != ValueType::thing ||
            !graph::set_value(graph_, port, "me", api_)) {
            graph_.find(id)->values.erase(input.name);
            wire_from_earlier(port, input.type);
        }
    }
}

void Adding::wire_from_earlier(const Port& input, ValueType type) {
    for (NodeId step = step_of(input.node); step != NodeId::none;) {
        for (const Socket& output : described(step).outputs) {
            if (!output.flow && output.type == type && join({{step, output.name}, input})) {
                return;
            }
        }
        const graph::Wire* before = graph_.wire_into({step, graph::flow_in});
        step = before == nullptr ? NodeId::none : before->from.node;
    }
}

} // namespace romp::look
