// Where the parts of one of the scripts' panels go.
#pragma once

#include "game/panels.hpp"
#include "ui/faces.hpp"
#include "ui/rect.hpp"

namespace romp {

struct PanelSheet {
    struct Line {
        enum class Kind : std::uint8_t { title, heading, words, value };

        Kind kind = Kind::words;
        PooledText text;
        Vec2 corner{};
        float size = 0;

        ui::Face face() const { return kind == Kind::words ? ui::Face::plain : ui::Face::bold; }
    };

    struct Button {
        Rect rect;
        PooledText label;
        command::Press press;
    };

    Rect rect;
    float dp = 1;
    PooledList<Line> lines;
    PooledList<Button> buttons;

    /// Against one side of `area` and its top. It shrinks until it fits.
    static PanelSheet of(const Panel& panel, Panel::Side side, const Rect& area, float dp);
};

} // namespace romp
