// How each kind of widget looks: painted wood, paper, and thick cards like the palette's.
#pragma once

#include "screens/shell/widget.hpp"
#include "ui/canvas.hpp"

namespace romp::menu {

class Gallery;

class Painter {
public:
    /// How a widget is just now. Each follows its cause smoothly.
    struct Mood {
        float lift = 0; ///< 1 when pointed at, and below 0 when pressed.
        float lit = 0;
    };

    /// `time` is for what wiggles and spins.
    Painter(Canvas& on, Gallery& gallery, float pixels_per_dp, float time)
        : canvas(on), dp(pixels_per_dp), seconds(time), gallery_(gallery) {}

    void paint(const Widget& widget, const Rect& rect, Mood mood);

    /// It shrinks to fit, and is cut short or wrapped if that isn't enough.
    void words(std::string_view text, const Rect& rect, float size_dp, Ink ink,
               bool centred = true);
    void meter(const Rect& rect, float share, Ink ink);
    void spinner(const Rect& rect);
    /// A face on a thick edge. Gives the face.
    Rect slab(const Rect& rect, float corner, Ink face, Ink edge, float lift);

    Canvas& canvas;
    float dp;
    float seconds;

private:
    void board(const Widget& widget, const Rect& rect);
    void plate(const Widget& widget, Rect rect, Mood mood);
    void sign(const Widget& widget, const Rect& rect);
    void card(const Widget& widget, const Rect& place, Mood mood);
    void tab(const Widget& widget, const Rect& rect, Mood mood);
    void button(const Widget& widget, const Rect& rect, Mood mood);
    void toggle(const Widget& widget, Rect rect, Mood mood);
    void slider(const Widget& widget, const Rect& rect, Mood mood);
    void banner(const Widget& widget, const Rect& rect, Mood mood);
    /// Its size is from the widget's place at rest, so that it isn't made again as that swells.
    void art(const std::string& name, Vec2 centre, float side, float lift = 0, float opacity = 1);

    Gallery& gallery_;
};

} // namespace romp::menu
