// Words, cards and stickers. It works as if the screen were 320 by 240, whatever it is.
#pragma once

#include "draw/view.hpp"

namespace romp::console::draw {

class Pen {
public:
    static constexpr int width = 320;
    static constexpr int height = 240;
    static constexpr Rgb paper = rgb_of(0xfffaf0);

    struct Style {
        const format::Typeface& face;
        Rgb colour = 0xff'ffff; ///< With a dark rim.
        bool is_on_paper = false;
        int size = 256; ///< In 256ths.
    };
    using Lines = ShortList<Text, 5>;

    Pen(Frame& frame, const View& view, int slot = Frame::overlay)
        : frame_(frame), view_(view), slot_(slot), zoom_(view.width / width) {}

    int width_of(Text text, const Style& style) const;
    /// Broken at spaces where it can be. What doesn't fit in the lines is left off.
    Lines wrapped(Text text, const Style& style, int widest) const;
    int width_of(const Lines& lines, const Style& style) const;

    void write(Text text, const Style& style, int left, int top);
    void write_centred(Text text, const Style& style, int middle, int top) {
        write(text, style, middle - width_of(text, style) / 2, top);
    }
    /// Gives the top of the next.
    int write_centred(const Lines& lines, const Style& style, int middle, int top);

    void fill(const Rectangle& area, Rgb colour) { frame_.fill(slot_, zoomed(area), colour); }
    void fill_rounded(const Rectangle& area, Rgb colour);
    /// Paper, with an edge that gives it thickness.
    void card(const Rectangle& area, Rgb edge = rgb_of(0xdcb87e));
    void stick(format::Sticker sticker, int x, int y, int radius, Rgb colour);

private:
    Rectangle zoomed(const Rectangle& area) const {
        return {area.left * zoom_, area.top * zoom_, area.right * zoom_, area.bottom * zoom_};
    }
    /// Takes a letter off the front of `text`.
    const format::Glyph& take_glyph(Text& text, const format::Typeface& face) const;

    Frame& frame_;
    const View& view_;
    int slot_;
    int zoom_;
};

} // namespace romp::console::draw
