// Draws the widgets that show an amount or a place: bars, sliders, checks, maps and cooldowns.
#pragma once

#include "game/world.hpp"
#include "screens/round/boxes.hpp"
#include "ui/canvas.hpp"

namespace romp::widgets {

struct Reading {
    float value = 0;
    Vec4 groove{};
    Vec4 fill{};
    float dp = 1;
};

Ink ink_from(Vec4 colour);

/// Does nothing for any other kind of widget.
void draw_gauge(Canvas& canvas, const Box& box, const Reading& reading, const World& world,
                const Player& me);
/// A shade that is swept away clockwise.
void draw_cooldown(Canvas& canvas, const Box& box, float dp);

} // namespace romp::widgets
