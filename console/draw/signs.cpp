// Pictures and words in the world. Speech and pop-ups are drawn over it, and the rest within it.
#include "draw/pen.hpp"
#include "draw/world.hpp"

#include <algorithm>

namespace romp::console::draw {
namespace {

constexpr std::array sticker_names{name_of("star"), name_of("heart"), name_of("arrow"),
                                   name_of("dot"),  name_of("ring"),  name_of("cross"),
                                   name_of("tick"), name_of("drop")};

void draw_speech(Pen& pen, const View& view, Text words, int x, int y) {
    constexpr int margin = 14;
    constexpr int under_the_clock = 38;
    const Pen::Style style{.face = view.part.small, .is_on_paper = true};
    const Pen::Lines lines = pen.wrapped(words, style, 130);
    const int half = pen.width_of(lines, style) / 2 + 7;
    const int tall = lines.size() * style.face.height + 5;
    const int middle = std::clamp(x, half + margin, Pen::width - half - margin);
    const int bottom = std::max(y - 4, tall + under_the_clock);
    pen.card({middle - half, bottom - tall, middle + half, bottom});
    const int tail = std::clamp(x, middle - half + 9, middle + half - 9);
    for (int row = 0; row < 3; ++row) {
        pen.fill({tail - 4 + row, bottom + 2 * row, tail + 4 - 2 * row, bottom + 2 * row + 2},
                 Pen::paper);
    }
    pen.write_centred(lines, style, middle, bottom - tall + 2);
}

void draw_sign(Frame& frame, const View& view, const Sign& sign, Tick age) {
    const Place place = view.place_of(sign.position);
    const int size = std::clamp(sign.size.raw() >> 8, 0, 20 * format::units_a_metre);
    if (place.z < format::units_a_metre || !view.may_see(place, std::max(2 * size, 64))) {
        return;
    }
    const int zoom = view.width / Pen::width;
    const int x = Pen::width / 2 + view.pixels(place.x, place.z) / zoom;
    const int y = Pen::height / 2 + view.pixels(place.y, place.z) / zoom;
    const int tall = std::min(view.pixels(size, place.z) / zoom, 120);
    const Rgb colour = rgb_of(sign.colour);
    Pen within(frame, view, Frame::slot_at(place.z - size / 2));
    Pen over(frame, view);
    switch (sign.kind) {
    case Sign::Kind::picture:
        return within.stick(
            static_cast<format::Sticker>(
                (std::ranges::find(sticker_names, sign.picture) - sticker_names.begin()) %
                sticker_names.size()),
            x, y, std::max(tall / 2, 1), colour);
    case Sign::Kind::words: {
        const format::Typeface& face = tall > 18 ? view.part.large : view.part.small;
        // Letters that are nearly their own size are sharper at just that.
        const int scale = 256 * tall / face.height;
        const Pen::Style style{face, colour, false, scale > 200 && scale < 310 ? 256 : scale};
        return within.write_centred(*sign.words, style, x, y - (face.height * style.size >> 9));
    }
    case Sign::Kind::speech:
        return draw_speech(over, view, *sign.words, x, y);
    case Sign::Kind::pop_up:
        return over.write_centred(*sign.words, {view.part.small, colour}, x,
                                  y - 8 - 40 * age / (age + 20));
    }
}

} // namespace

void draw_signs(Frame& frame, const View& view, const Sight& sight) {
    for (const Sign& sign : sight.signs) {
        draw_sign(frame, view, sign, std::max(sight.now - sign.began, 0));
    }
}

} // namespace romp::console::draw
