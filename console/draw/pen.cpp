#include "draw/pen.hpp"

#include <algorithm>

namespace romp::console::draw {

const format::Glyph& Pen::take_glyph(Text& text, const format::Typeface& face) const {
    const auto glyphs = view_[face.glyphs];
    std::uint32_t letter = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    if (letter < 127) {
        return glyphs[std::max<std::uint32_t>(letter, ' ') - ' '];
    }
    letter &= letter < 0xe0 ? 0x1f : letter < 0xf0 ? 0x0f : 0x07;
    for (; !text.empty() && (text.front() & 0xc0) == 0x80; text.remove_prefix(1)) {
        letter = letter << 6 | (text.front() & 0x3f);
    }
    const auto found = std::ranges::lower_bound(glyphs, letter, {}, &format::Glyph::letter);
    return found != glyphs.end() && found->letter == letter ? *found : glyphs['?' - ' '];
}

int Pen::width_of(Text text, const Style& style) const {
    int sum = 0;
    while (!text.empty()) {
        sum += take_glyph(text, style.face).advance;
    }
    return sum * style.size >> 8;
}

int Pen::width_of(const Lines& lines, const Style& style) const {
    int widest = 0;
    for (const Text line : lines) {
        widest = std::max(widest, width_of(line, style));
    }
    return widest;
}

Pen::Lines Pen::wrapped(Text text, const Style& style, int widest) const {
    Lines lines;
    while (!text.empty() && !lines.is_full()) {
        Text rest = text;
        const char* gap = nullptr;
        const char* end = text.data();
        for (int used = 0; !rest.empty(); end = rest.data()) {
            const char letter = rest.front();
            gap = letter == ' ' || letter == '\n' ? rest.data() : gap;
            used += take_glyph(rest, style.face).advance;
            if (letter == '\n' || (used > widest && end != text.data())) {
                end = gap != nullptr ? gap : end;
                break;
            }
        }
        lines.add({text.begin(), end});
        text.remove_prefix(end - text.data() + (end == gap ? 1 : 0));
    }
    return lines;
}

void Pen::write(Text text, const Style& style, int left, int top) {
    const int size = style.size * zoom_;
    const Rgb tint = style.is_on_paper ? plain_light : as_tint(style.colour);
    for (int along = 0; !text.empty();) {
        const format::Glyph& glyph = take_glyph(text, style.face);
        format::Texture texture = glyph.texture;
        texture.palette =
            style.is_on_paper ? static_cast<std::uint16_t>(view_.part.on_paper) : texture.palette;
        const int x = left * zoom_ + ((along + glyph.left) * size >> 8);
        const int y = top * zoom_ + (glyph.top * size >> 8);
        if (texture.width > 0 && x > -view_.width && x < view_.width) {
            frame_.paste(slot_,
                         {x, y, x + (texture.width * size >> 8), y + (texture.height * size >> 8)},
                         texture, tint);
        }
        along += glyph.advance;
    }
}

int Pen::write_centred(const Lines& lines, const Style& style, int middle, int top) {
    for (const Text line : lines) {
        write_centred(line, style, middle, top);
        top += style.face.height;
    }
    return top;
}

void Pen::fill_rounded(const Rectangle& area, Rgb colour) {
    format::Texture quarter = view_.sticker(format::Sticker::corners);
    quarter.width = quarter.height = quarter.width / 2;
    const int radius =
        std::min({int{quarter.width}, (area.right - area.left) / 2, (area.bottom - area.top) / 2});
    for (int corner = 0; corner < 4; ++corner) {
        format::Texture texture = quarter;
        texture.u = static_cast<std::uint8_t>(quarter.u + corner % 2 * quarter.width);
        texture.v = static_cast<std::uint8_t>(quarter.v + corner / 2 * quarter.width);
        const int x = corner % 2 == 0 ? area.left : area.right - radius;
        const int y = corner < 2 ? area.top : area.bottom - radius;
        // Its texels are half white, so that it comes out just as the rest does.
        frame_.paste(slot_, zoomed({x, y, x + radius, y + radius}), texture, colour);
    }
    fill({area.left + radius, area.top, area.right - radius, area.bottom}, colour);
    fill({area.left, area.top + radius, area.left + radius, area.bottom - radius}, colour);
    fill({area.right - radius, area.top + radius, area.right, area.bottom - radius}, colour);
}

void Pen::card(const Rectangle& area, Rgb edge) {
    fill_rounded({area.left, std::max(area.bottom - 12, area.top), area.right, area.bottom + 3},
                 edge);
    fill_rounded(area, paper);
}

void Pen::stick(format::Sticker sticker, int x, int y, int radius, Rgb colour) {
    frame_.paste(slot_, zoomed(Rectangle::around(x, y, radius, radius)), view_.sticker(sticker),
                 as_tint(colour));
}

} // namespace romp::console::draw
