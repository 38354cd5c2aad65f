// A wire in the hand: where it would plug in, and what happens when it is let go.
#pragma once

#include "screens/look/answers.hpp"
#include "screens/look/document.hpp"
#include "screens/look/graph/adding.hpp"

#include <set>

namespace romp::look {

class HeldWire {
public:
    /// Draws a new wire from a pin, or picks up the one that is in an input.
    static Result<HeldWire> take(Document& document, const graph::Port& pin, graph::Side side);

    /// `point` is in the graph. It leaps to a pin that suits it from as far as `reach`.
    void move(const Document& document, Vec2 point, float reach);
    /// Whether it was a new wire that came down on nothing, and so wants a block.
    bool drop(Document& document, Answers& answers) const;

    const LooseEnd& end() const { return end_; }
    Vec2 tip() const { return tip_; }
    /// Whether it could plug into this pin, which is on the other side from its own.
    bool suits(const graph::Port& pin) const { return suitable_.contains(pin); }
    bool is_plugged() const { return over_ && suits(*over_); }

private:
    LooseEnd end_;
    bool picked_up_ = false;
    std::set<graph::Port> suitable_;
    Vec2 tip_{};
    /// The pin that it would be tried on. That has no name when a block has no pin on that side.
    std::optional<graph::Port> over_;
};

} // namespace romp::look
