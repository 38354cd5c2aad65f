#include "screens/look/graph/held_wire.hpp"

#include "script/graph/edit.hpp"

namespace romp::look {
namespace {

using graph::Port;
using graph::Side;

/// So near to a pin, the player means that very pin, whether or not it suits.
constexpr float aiming_distance = 15;
/// Trying every pin takes time that grows with the square of this. Beyond it, types alone decide
/// which pins glow, and the rest is checked as the wire is dropped.
constexpr std::size_t most_cards_tried = 80;

} // namespace

Result<HeldWire> HeldWire::take(Document& document, const Port& pin, Side side) {
    HeldWire held;
    held.end_ = {pin, side};
    const Result<> taken = document.edit([&](graph::Graph& graph) {
        if (const graph::Wire* wire = side == Side::input ? graph.wire_into(pin) : nullptr) {
            held.end_ = {wire->from, Side::output};
            held.picked_up_ = true;
            graph::disconnect(graph, pin, document.api());
        }
        return Result<>();
    });
    if (!taken) {
        return fail(taken.error());
    }
    LooseEnd& end = held.end_;
    end = LooseEnd::at(end.port.node, *document.card(end.port.node)->plug(end.port.pin, end.side));
    for (const BlockCard& card : document.cards()) {
        for (const BlockCard::Plug& plug : card.plugs) {
            const Port other{card.id, plug.socket.name};
            const graph::Wire wire = end.joined_to(other);
            const bool fits = end.side == Side::output ? graph::fits(end.socket, plug.socket)
                                                       : graph::fits(plug.socket, end.socket);
            if (plug.side != end.side && fits &&
                (document.cards().size() > most_cards_tried ||
                 graph::can_connect(document.graph(), wire.from, wire.to, document.api()))) {
                held.suitable_.insert(other);
            }
        }
    }
    return held;
}

void HeldWire::move(const Document& document, Vec2 point, float reach) {
    tip_ = point;
    over_.reset();
    // A pin that is aimed at comes first, then one that suits, and then the nearest of any.
    std::pair best{3, 0.0f};
    for (const BlockCard& card : document.cards()) {
        const bool on_card = card.rect().contains(point) && card.id != end_.port.node;
        if (on_card && !over_) {
            over_ = {card.id};
        }
        for (const BlockCard::Plug& plug : card.plugs) {
            const Port port{card.id, plug.socket.name};
            const float distance = glm::distance(card.position + plug.at, point);
            if (plug.side == end_.side || (!on_card && distance > reach)) {
                continue;
            }
            const std::pair rank{distance < aiming_distance ? 0 : suits(port) ? 1 : 2, distance};
            if (rank < best) {
                best = rank;
                over_ = port;
                tip_ = suits(port) ? card.position + plug.at : point;
            }
        }
    }
}

bool HeldWire::drop(Document& document, Answers& answers) const {
    if (!over_) {
        answers.cues.push_back(picked_up_ ? Cue::poof : Cue::choose);
        return !picked_up_;
    }
    const Result<> joined = document.edit([&](graph::Graph& graph) -> Result<> {
        if (over_->pin.empty()) {
            return fail({.sentence = "This block has nowhere for that wire to go."});
        }
        const graph::Wire wire = end_.joined_to(*over_);
        return graph::connect(graph, wire.from, wire.to, document.api());
    });
    if (!answers.to(joined, Cue::pop, over_->node)) {
        document.abandon();
    }
    return false;
}

} // namespace romp::look
