// Little line drawings for buttons and lists.
#pragma once

#include "base/math.hpp"
#include "ui/theme.hpp"

namespace romp {
class Canvas;
}

namespace romp::ui {

enum class Icon : std::uint8_t {
    none,
    play,
    menu,
    more,
    undo,
    redo,
    move,
    rotate,
    scale,
    shape,
    grid,
    angle,
    copy,
    paste,
    bin,
    carry,
    group,
    focus,
    shift,
    eye,
    eye_shut,
    lock,
    unlocked,
    up,
    down,
    right,
    plus,
    minus,
    cross,
    tick,
    star,
    search,
    folder,
    page,
    save,
    home,
    list,
    sliders,
    tiles,
    cube,
    ramp,
    person,
    bulb,
    flag,
    ball,
    script,
    film,
    hill,
    hollow,
    smooth,
    level,
    jagged,
    brush,
    tree,
    chat,
    warning,
};

/// It fills a square that reaches `radius` each way.
void draw_icon(Canvas& canvas, Icon icon, Vec2 centre, float radius, Ink ink);

} // namespace romp::ui
