// Sets any Unicode text: joined and kerned, right to left where it should be, with colour emoji,
// and broken into lines. What one font lacks comes from the next.
#pragma once

#include "ui/faces.hpp"
#include "ui/text/font.hpp"

#include <map>

namespace romp::ui {

/// Lengths are in lines: multiply them by the size of the text.
struct Paragraph {
    struct Glyph {
        const Font* font = nullptr;
        std::uint32_t id = 0;
        Vec2 pen{};             ///< From the top left of its line.
        std::size_t letter = 0; ///< How many come before it in the text.
    };

    struct Line {
        PooledList<Glyph> glyphs;
        float width = 0;
    };

    PooledList<Line> lines;
    float width = 0;
    float em = 1;
    std::size_t letters = 0;
};

/// For one thread.
class Typeface {
public:
    static constexpr std::size_t largest_file = std::size_t{32} << 20;

    static const Typeface& built_in(Face face);
    /// Null if the bytes aren't a TrueType or OpenType font.
    static std::unique_ptr<Typeface> from(std::string file);

    /// `text` is UTF-8. The result must not outlive the typeface.
    std::shared_ptr<const Paragraph> set(std::string_view text, float widest = INFINITY) const;

private:
    using Paragraphs = PooledMap<std::pair<PooledText, float>, std::shared_ptr<const Paragraph>>;

    /// Forgets the texts that haven't been asked for since it last did, once that is due.
    void turn_over() const;
    const Font& font_for(std::u32string_view rest, const Font* before) const;
    Paragraph::Line shape(std::u32string_view letters, std::span<float> advances = {}) const;
    void add_lines(std::u32string_view letters, float widest, Paragraph& paragraph) const;

    std::string file_;
    std::unique_ptr<Font> own_;
    mutable Paragraphs recent_;
    mutable Paragraphs older_;
    mutable std::size_t askings_ = 0;
    mutable std::size_t lasting_ = 0;
};

} // namespace romp::ui
