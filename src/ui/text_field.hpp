// One line to type in. Enter, Tab or a press elsewhere applies it, and Esc cancels it.
#pragma once

#include "input/clipboard.hpp"
#include "input/input_frame.hpp"
#include "ui/faces.hpp"
#include "ui/rect.hpp"
#include "ui/text_buffer.hpp"

namespace romp {
class Canvas;
}

namespace romp::ui {

class TextField {
public:
    enum class Outcome : std::uint8_t {
        ignored, ///< Not meant for the field, which is as it was.
        taken,
        applied,   ///< It has closed, and `text` is what was typed.
        left,      ///< As `applied`, but by a press elsewhere that its owner may still want.
        cancelled, ///< It has closed, and `text` is what it opened with.
    };

    explicit TextField(Face face = Face::bold, std::size_t longest = 1000);

    /// `text_size` is in pixels.
    void place(const Rect& rect, float text_size);
    /// Starts typing with all of `text` selected.
    void open(std::string_view text);
    void close() { open_ = false; }

    Outcome handle(const Happening& happening, Clipboard& clipboard);
    void advance(float seconds) { still_seconds_ += seconds; }
    /// `hint` shows while it is empty.
    void draw(Canvas& canvas, std::string_view hint = {}) const;

    bool is_open() const { return open_; }
    const Rect& rect() const { return rect_; }
    const std::string& text() const { return buffer_.text(); }
    TextBuffer& buffer() { return buffer_; }
    const TextBuffer& buffer() const { return buffer_; }

private:
    Outcome on_pointer(const Happening& happening);
    Outcome on_action(const Happening& happening, Clipboard& clipboard);
    Rect inside() const;
    /// On screen.
    float x_of(std::size_t offset) const;
    void follow_caret();

    Face face_;
    TextBuffer buffer_;
    std::string original_;
    Rect rect_;
    float text_size_ = 20;
    float scroll_ = 0;
    float still_seconds_ = 0;
    bool open_ = false;
    bool selecting_ = false;
};

/// Whether a caret that has been still for so long is in the bright half of its blink.
bool caret_shows(float still_seconds);

} // namespace romp::ui
