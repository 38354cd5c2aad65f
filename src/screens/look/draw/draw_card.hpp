// Draws one block's card.
#pragma once

#include "screens/look/graph/held_wire.hpp"
#include "screens/look/target.hpp"
#include "ui/canvas.hpp"

namespace romp::look {

/// From a card's own dp to the screen.
struct CardPlace {
    Vec2 corner{};
    float scale = 1;

    Vec2 operator()(Vec2 point) const { return corner + point * scale; }
    Rect operator()(const Rect& rect) const { return {(*this)(rect.low), (*this)(rect.high)}; }
};

struct CardMood {
    float lift = 0;
    float glow = 0;
    bool chosen = false;
    bool alone = false;              ///< It is the only one chosen.
    const Target* hovered = nullptr; ///< Null unless the pointer is on this card.
    const HeldWire* wire = nullptr;
};

void draw_card(Canvas& canvas, const BlockCard& card, const CardPlace& place, const CardMood& mood);

/// Words in a rounded box that points up at `tip`, and keeps inside `room`.
void draw_bubble(Canvas& canvas, std::string_view words, Vec2 tip, const Rect& room, float dp,
                 Ink paper, Ink ink);

} // namespace romp::look
