// Adding a block the way a beginner hopes it will go: into the flow, and with its inputs filled.
#pragma once

#include "screens/look/graph/block_card.hpp"
#include "script/graph/tidy.hpp"

namespace romp::look {

/// A wire with one end on a pin, and the other in the hand.
struct LooseEnd {
    graph::Port port;
    graph::Side side = graph::Side::output;
    graph::Socket socket;

    static LooseEnd at(graph::NodeId node, const BlockCard::Plug& plug) {
        LooseEnd end{{node, plug.socket.name}, plug.side, plug.socket};
        end.socket.type = plug.side == graph::Side::output ? plug.carries : plug.socket.type;
        return end;
    }

    /// The wire that it would make with a pin on the other side.
    graph::Wire joined_to(const graph::Port& other) const {
        return side == graph::Side::output ? graph::Wire{port, other} : graph::Wire{other, port};
    }
};

class Adding {
public:
    /// `has_me` is whether the script belongs to a thing.
    Adding(graph::Graph& graph, const Api& api, graph::Measure measure, bool has_me);

    /// A step goes after `selected`, or inside it if it is empty, or with none at the end of the
    /// main flow. A value goes into the first input of `selected` that it suits.
    graph::NodeId wired_in(const graph::Node& node, graph::NodeId selected);
    graph::NodeId on_wire(const graph::Node& node, const LooseEnd& end, Vec2 position);
    graph::NodeId loose(const graph::Node& node, Vec2 position);

private:
    graph::Description described(graph::NodeId id) const;
    bool join(const graph::Wire& wire);

    /// The step or event that `id` is, or that uses it.
    graph::NodeId step_of(graph::NodeId id) const;
    graph::NodeId main_event() const;
    std::optional<graph::Port> way_on(graph::NodeId step) const;
    std::optional<graph::Port> way_in_or_on(graph::NodeId step) const;
    std::optional<graph::Port> end_of_flow(graph::NodeId step) const;

    void feed(graph::NodeId value, graph::NodeId user);
    void fill_inputs(graph::NodeId id);
    void wire_from_earlier(const graph::Port& input, ValueType type);

    graph::Graph& graph_;
    const Api& api_;
    graph::Measure measure_;
    bool has_me_;
};

} // namespace romp::look
