// The card by the caret: words to choose from, or else how the call being typed goes.
#pragma once

#include "input/input_frame.hpp"
#include "screens/look/code/completion.hpp"
#include "ui/rect.hpp"
#include "ui/text_buffer.hpp"

namespace romp {
class Canvas;
}

namespace romp::look {

class SuggestionCard {
public:
    void show(Completion completion);
    void hide() { show({}); }
    /// Goes above or below `caret`, and stays inside `room`.
    void place(const Rect& caret, const Rect& room, float dp, Device device);

    /// Whether it took the happening. Choosing a word types it into `buffer`.
    bool handle(const Happening& happening, ui::TextBuffer& buffer);
    void draw(Canvas& canvas) const;

    const Completion& completion() const { return completion_; }
    /// The middle of a word's row, if it is in view.
    std::optional<Vec2> locate(std::string_view word) const;

private:
    void choose(std::size_t index);
    void accept(ui::TextBuffer& buffer);
    Rect row_of(std::size_t index) const;
    void draw_rows(Canvas& canvas) const;
    void draw_hint(Canvas& canvas, const CallHint& hint) const;

    Completion completion_;
    Rect rect_;
    float dp_ = 1;
    float row_height_ = 1;
    std::size_t rows_ = 1; ///< How many are in view.
    std::size_t first_ = 0;
    std::size_t chosen_ = 0;
};

} // namespace romp::look
