// What the pointer does on a page of code. A mouse or the pad's ring selects by dragging. A finger
// scrolls by dragging, and selects once it has rested. Two quick presses select a word.
#pragma once

#include "input/input_frame.hpp"
#include "screens/look/code/code_page.hpp"

namespace romp::look {

class PagePointer {
public:
    /// Takes a press on the page and all that follows it. Says whether it has placed the caret.
    bool handle(const Happening& happening, Device device, CodePage& page);
    /// Says whether a resting finger has placed the caret.
    bool advance(float seconds, CodePage& page);

    bool is_down() const { return drag_ != Drag::none; }

private:
    enum class Drag : std::uint8_t { none, undecided, scrolling, thumb, on_word, selecting };

    bool press(const Happening& happening, Device device, CodePage& page);
    void move(Vec2 to, CodePage& page);

    Drag drag_ = Drag::none;
    Vec2 pressed_at_{};
    Vec2 position_{};
    float seconds_since_press_ = 1;
};

} // namespace romp::look
