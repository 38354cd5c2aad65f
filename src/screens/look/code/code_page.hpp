// A script's text laid out in lines, with the part of it that is scrolled into view.
#pragma once

#include "screens/look/code/known_tokens.hpp"
#include "ui/rect.hpp"
#include "ui/text_buffer.hpp"

namespace romp::look {

class CodePage {
public:
    CodePage();

    void place(const Rect& rect, float dp);
    /// Call it after editing or scrolling, and before asking for tokens.
    void catch_up();

    /// Positive is further right or down the text.
    void scroll_by(Vec2 pixels);
    void scroll_to_top() { scroll_ = {}; }
    /// Puts the middle of the scroll bar's thumb at this height.
    void drag_thumb_to(float y);
    void reveal_caret();

    ui::TextBuffer& buffer() { return buffer_; }
    const ui::TextBuffer& buffer() const { return buffer_; }
    const KnownTokens& tokens() const { return tokens_; }

    const Rect& rect() const { return rect_; }
    /// The part right of the line numbers.
    Rect text_area() const;
    /// Empty when the whole text is in view.
    std::optional<Rect> thumb() const;
    float dp() const { return dp_; }
    float text_size() const;
    float line_height() const;
    float width_of(ui::TextRange range) const;

    std::size_t first_line_shown() const;
    std::size_t last_line_shown() const;
    /// The part of a line that is not off to either side.
    ui::TextRange part_shown(std::size_t line) const;
    /// The whole width of a line on screen.
    Rect band_of(std::size_t line) const;
    /// The top left of a letter's place on screen.
    Vec2 position_of(std::size_t offset) const;
    std::size_t offset_at(Vec2 position) const;

private:
    std::size_t line_at(float y) const;
    std::size_t offset_in(std::size_t line, float x) const;
    float left_edge() const;
    float furthest_down() const;

    ui::TextBuffer buffer_;
    KnownTokens tokens_;
    Rect rect_;
    Vec2 scroll_{};
    float dp_ = 1;
};

} // namespace romp::look
