// A player's name, on their colour.
#pragma once

#include "ui/canvas.hpp"
#include "world/player.hpp"

namespace romp {

/// Their colour, mixed with so much white.
Ink ink_of(PlayerId player, float paleness = 0);
/// For words on paper, where their own colour might be too pale.
Ink deep_ink_of(PlayerId player);

Vec2 name_tag_size(std::string_view name, float height);
void draw_name_tag(Canvas& canvas, PlayerId player, std::string_view name, const Rect& rect,
                   float opacity = 1);

} // namespace romp
