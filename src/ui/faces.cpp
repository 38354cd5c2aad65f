#include "ui/faces.hpp"

#include "ui/letters.hpp"
#include "ui/text/typeface.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace romp::embedded {
extern const std::span<const unsigned char> plain_font;
extern const std::span<const unsigned char> bold_font;
extern const std::span<const unsigned char> mono_font;
} // namespace romp::embedded

namespace romp::ui {
namespace {

/// Reads a face with the code that ImGui draws it with, so that the two agree.
class Widths {
public:
    explicit Widths(Face face) : face_(face) {
        stbtt_InitFont(&font_, file_of(face).data(), 0);
        per_unit_ = stbtt_ScaleForPixelHeight(&font_, 1);
        const int replacement = stbtt_FindGlyphIndex(&font_, 0xfffd);
        stand_in_ = replacement != 0 ? replacement : stbtt_FindGlyphIndex(&font_, '?');
        for (std::size_t code = 0; code < ascii_.size(); ++code) {
            ascii_[code] = look_up(static_cast<int>(code));
        }
        ascii_['\t'] = 4 * ascii_[' '];
    }

    /// At a size of 1.
    float of(std::string_view letter) const {
        const char32_t code = code_point(letter);
        return code < 0x80     ? ascii_[code]
               : lacks(letter) ? Typeface::built_in(face_).set(letter)->width
                               : look_up(static_cast<int>(code));
    }

    /// Code keeps to its columns, and shows a stand-in.
    bool lacks(std::string_view letter) const {
        return letter.size() > 1 && face_ != Face::mono &&
               stbtt_FindGlyphIndex(&font_, static_cast<int>(code_point(letter))) == 0;
    }

private:
    float look_up(int code) const {
        const int glyph = stbtt_FindGlyphIndex(&font_, code);
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font_, glyph != 0 ? glyph : stand_in_, &advance, nullptr);
        return static_cast<float>(advance) * per_unit_;
    }

    Face face_;
    stbtt_fontinfo font_{};
    std::array<float, 0x80> ascii_{};
    float per_unit_ = 0;
    int stand_in_ = 0;
};

const Widths& widths_of(Face face) {
    static const std::array<Widths, face_count> faces{Widths(Face::plain), Widths(Face::bold),
                                                      Widths(Face::mono)};
    return faces[static_cast<std::size_t>(face)];
}

/// A stretch from the start of a text.
struct Reach {
    std::size_t bytes = 0;
    float width = 0;
};

/// Takes letters while `share` of the next one still lies within `limit`.
Reach reach(std::string_view text, float limit, float share, float size, Face face) {
    const Widths& widths = widths_of(face);
    const float whole_size = std::round(size);
    Reach reached;
    while (reached.bytes < text.size()) {
        const std::size_t next = letter_after(text, reached.bytes);
        const float width =
            widths.of(text.substr(reached.bytes, next - reached.bytes)) * whole_size;
        if (reached.width + width * share > limit) {
            break;
        }
        reached = {next, reached.width + width};
    }
    return reached;
}

} // namespace

std::span<const unsigned char> file_of(Face face) {
    const std::array files{embedded::plain_font, embedded::bold_font, embedded::mono_font};
    return files[static_cast<std::size_t>(face)];
}

bool needs_shaping(std::string_view text, Face face) {
    for (std::size_t at = 0; at < text.size(); at = letter_after(text, at)) {
        if (widths_of(face).lacks(text.substr(at, letter_after(text, at) - at))) {
            return true;
        }
    }
    return false;
}

float text_width(std::string_view text, float size, Face face) {
    return needs_shaping(text, face) ? Typeface::built_in(face).set(text)->width * std::round(size)
                                     : reach(text, INFINITY, 1, size, face).width;
}

std::size_t offset_at(std::string_view text, float x, float size, Face face) {
    return reach(text, x, 0.5f, size, face).bytes;
}

PooledText shortened(std::string_view text, float widest, float size, Face face) {
    if (reach(text, widest, 1, size, face).bytes == text.size()) {
        return PooledText(text);
    }
    const float room = widest - text_width("…", size, face);
    return PooledText(text.substr(0, reach(text, room, 1, size, face).bytes)) + "…";
}

PooledList<std::string_view> wrapped(std::string_view text, float widest, float size, Face face) {
    PooledList<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t fits =
            std::max(reach(text, widest, 1, size, face).bytes, letter_after(text, 0));
        const std::string_view room = text.substr(0, fits + 1);
        std::size_t gap = room.find('\n');
        if (gap == std::string_view::npos && fits < text.size()) {
            gap = room.rfind(' ');
        }
        const bool has_gap = gap != std::string_view::npos;
        lines.push_back(text.substr(0, has_gap ? gap : fits));
        text.remove_prefix(has_gap ? gap + 1 : fits);
    }
    return lines;
}

} // namespace romp::ui
