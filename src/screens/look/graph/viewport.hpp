// Which part of a graph is on screen, and how big. The graph is in dp, and the screen in pixels.
#pragma once

#include "ui/rect.hpp"

namespace romp::look {

class Viewport {
public:
    static constexpr float least_zoom = 0.3f;
    static constexpr float most_zoom = 2.5f;

    /// `covered` is how many pixels of its bottom lie under buttons.
    void place(const Rect& area, float covered, float dp);
    const Rect& area() const { return area_; }
    float zoom() const { return now_.zoom; }
    /// Pixels to one of the graph's dp.
    float scale() const { return now_.zoom * dp_; }

    /// How much of the graph would show across.
    float width_at(float zoom) const { return 2 * reach().x / zoom; }

    Vec2 on_screen(Vec2 point) const { return clear_.centre() + (point - now_.centre) * scale(); }
    Rect on_screen(const Rect& rect) const { return {on_screen(rect.low), on_screen(rect.high)}; }
    Vec2 in_graph(Vec2 pixel) const { return now_.centre + (pixel - clear_.centre()) / scale(); }

    // These follow the hand at once.
    void slide(Vec2 pixels);
    void zoom_about(Vec2 pixel, float factor);

    // These glide.
    /// Shows all of `rect`, or as much from its top left as fits at a zoom of `least`.
    void frame(const Rect& rect, float least);
    /// Moves no further than it must.
    void reveal(const Rect& rect);
    void advance(float seconds);
    void arrive() { now_ = goal_; }

private:
    struct Shot {
        Vec2 centre{};
        float zoom = 1;
    };

    /// Half of the size that is clear of the edges and the buttons, in dp on screen.
    Vec2 reach() const;

    Rect area_;
    Rect clear_;
    float dp_ = 1;
    Shot now_;
    Shot goal_;
};

} // namespace romp::look
