#include "ui/text/typeface.hpp"

#include "ui/letters.hpp"

#include <raqm.h>

namespace romp::embedded {
extern const std::span<const unsigned char> wide_font;
extern const std::span<const unsigned char> emoji_font;
} // namespace romp::embedded

namespace romp::ui {
namespace {

constexpr struct {
    std::size_t most_recent = 16'000;
    /// Before a turn-over, with more for each text that has lasted since the one before: a busy
    /// screen must get through all its texts between two.
    std::size_t least_askings = 16'000;
    std::size_t askings_a_text = 64;
} memory_tuning;

using Letters = std::basic_string<char32_t, std::char_traits<char32_t>, Pooled<char32_t>>;

constexpr char32_t joiner = 0x200d;
constexpr char32_t as_emoji = 0xfe0f;

const Font& emoji() {
    static const std::unique_ptr<Font> font = Font::open(embedded::emoji_font);
    return *font;
}

const Font& wide() {
    static const std::unique_ptr<Font> font = Font::open(embedded::wide_font);
    return *font;
}

bool is_among(char32_t letter, char32_t first, char32_t last) {
    return letter >= first && letter <= last;
}

/// An accent, a skin tone, a flag's tag and the like, which are part of the letter before.
bool clings(char32_t letter) {
    return is_among(letter, 0x300, 0x36f) || is_among(letter, 0xfe00, as_emoji) ||
           is_among(letter, 0x1f3fb, 0x1f3ff) || is_among(letter, 0xe0020, 0xe007f) ||
           letter == joiner || letter == 0x20e3;
}

/// After a space or a hyphen, and anywhere in Chinese or Japanese.
bool may_break_after(char32_t letter) {
    return letter == ' ' || letter == '-' || is_among(letter, 0x3000, 0x9fff);
}

/// Other control characters become spaces.
Letters letters_of(std::string_view text) {
    Letters letters;
    for (std::size_t at = 0; at < text.size(); at = letter_after(text, at)) {
        const char32_t letter = code_point(text.substr(at, letter_after(text, at) - at));
        letters += letter < ' ' && letter != '\n' ? U' ' : letter;
    }
    return letters;
}

} // namespace

const Typeface& Typeface::built_in(Face face) {
    static std::array<Typeface, face_count> faces;
    Typeface& typeface = faces.at(std::to_underlying(face));
    if (!typeface.own_) {
        typeface.own_ = Font::open(file_of(face));
    }
    return typeface;
}

std::unique_ptr<Typeface> Typeface::from(std::string file) {
    auto typeface = std::make_unique<Typeface>();
    typeface->file_ = std::move(file);
    typeface->own_ = Font::open(
        {reinterpret_cast<const unsigned char*>(typeface->file_.data()), typeface->file_.size()});
    return typeface->own_ ? std::move(typeface) : nullptr;
}

const Font& Typeface::font_for(std::u32string_view rest, const Font* before) const {
    const char32_t letter = rest.front();
    if (before != nullptr && clings(letter) && (before->has(letter) || letter >= joiner)) {
        return *before;
    }
    const bool wants_colours = letter >= 0x1f000 || (rest.size() > 1 && rest[1] == as_emoji);
    if (wants_colours && emoji().has(letter)) {
        return emoji();
    }
    // An accent sits right only on a letter of its own font.
    if (rest.size() > 1 && is_among(rest[1], 0x300, 0x36f) && !own_->has(rest[1]) &&
        wide().has(letter)) {
        return wide();
    }
    // Each is opened only when those before it have failed.
    if (own_->has(letter)) {
        return *own_;
    }
    if (const Font& bold = *built_in(Face::bold).own_; bold.has(letter)) {
        return bold;
    }
    return emoji().has(letter) ? emoji() : wide();
}

Paragraph::Line Typeface::shape(std::u32string_view letters, std::span<float> advances) const {
    const std::unique_ptr<raqm_t, decltype(&raqm_destroy)> shaper(raqm_create(), raqm_destroy);
    const PooledList<std::uint32_t> codes(letters.begin(), letters.end());
    if (codes.empty() || !raqm_set_text(shaper.get(), codes.data(), codes.size())) {
        return {};
    }
    PooledList<const Font*> fonts;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        fonts.push_back(&font_for(letters.substr(at), at > 0 ? fonts.back() : nullptr));
        raqm_set_freetype_face_range(shaper.get(), fonts.back()->face(), at, 1);
    }
    raqm_set_freetype_load_flags(shaper.get(), FT_LOAD_NO_HINTING | FT_LOAD_COLOR);
    std::size_t count = 0;
    const raqm_glyph_t* glyphs =
        raqm_layout(shaper.get()) ? raqm_get_glyphs(shaper.get(), &count) : nullptr;

    Paragraph::Line line;
    const float baseline = own_->ascent() / own_->height();
    for (const raqm_glyph_t& glyph : std::span(glyphs, count)) {
        const Font& font = **std::ranges::find(fonts, glyph.ftface, &Font::face);
        const float unit = 1 / (64 * font.pixels_per_em() * own_->height());
        line.glyphs.push_back(
            {&font, glyph.index,
             Vec2(line.width, baseline) + Vec2(glyph.x_offset, -glyph.y_offset) * unit,
             glyph.cluster});
        const float advance = static_cast<float>(glyph.x_advance) * unit;
        line.width += advance;
        if (glyph.cluster < advances.size()) {
            advances[glyph.cluster] += advance;
        }
    }
    return line;
}

void Typeface::add_lines(std::u32string_view letters, float widest, Paragraph& paragraph) const {
    PooledList<float> advances(letters.size());
    Paragraph::Line whole = shape(letters, advances);
    const auto add = [&](Paragraph::Line line, std::size_t first) {
        for (Paragraph::Glyph& glyph : line.glyphs) {
            glyph.letter += paragraph.letters + first;
        }
        paragraph.width = std::max(paragraph.width, line.width);
        paragraph.lines.push_back(std::move(line));
    };
    if (whole.width <= widest) {
        return add(std::move(whole), 0);
    }
    for (std::size_t first = 0; first < letters.size();) {
        std::size_t end = first;
        std::size_t gap = first;
        // What is shaped as one has all its width on its first letter, and so is never parted.
        for (float width = 0; end < letters.size(); ++end) {
            width += advances[end];
            if (width > widest && end > first && advances[end] > 0 && letters[end] != ' ') {
                end = gap > first ? gap : end;
                break;
            }
            gap = may_break_after(letters[end]) ? end + 1 : gap;
        }
        const std::u32string_view line = letters.substr(first, end - first);
        add(shape(line.substr(0, line.find_last_not_of(' ') + 1)), first);
        first = end;
    }
}

// What a clock has stopped showing goes back to the pool, and pays for what it shows next.
void Typeface::turn_over() const {
    if (recent_.size() > memory_tuning.most_recent ||
        ++askings_ > memory_tuning.least_askings + memory_tuning.askings_a_text * lasting_) {
        older_ = std::exchange(recent_, {});
        askings_ = lasting_ = 0;
    }
}

std::shared_ptr<const Paragraph> Typeface::set(std::string_view text, float widest) const {
    turn_over();
    // A text that is given just the width that it asked for must still fit.
    const float room = std::ceil(widest * 16 + 0.5f) / 16;
    const Paragraphs::key_type key{text, room};
    std::shared_ptr<const Paragraph>& known = recent_[key];
    if (const auto older = known ? older_.end() : older_.find(key); older != older_.end()) {
        known = older_.extract(older).mapped();
        ++lasting_;
    }
    if (!known) {
        Paragraph paragraph{.em = 1 / own_->height()};
        const Letters letters = letters_of(text);
        for (const auto each : std::views::split(letters, U'\n')) {
            add_lines(std::u32string_view(each), room, paragraph);
            paragraph.letters += each.size() + 1;
        }
        known = std::allocate_shared<Paragraph>(Pooled<Paragraph>(), std::move(paragraph));
    }
    return known;
}

} // namespace romp::ui
