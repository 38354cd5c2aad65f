// A line for trying some Lua at once, under the latest things that scripts have printed.
#pragma once

#include "game/scripts/console.hpp"
#include "ui/text_field.hpp"

namespace romp::look {

class ConsoleStrip {
public:
    /// Takes the bottom of `room`.
    void place(const Rect& room, float dp);
    void set_output(std::vector<ConsoleLine> lines) { output_ = std::move(lines); }

    /// Takes presses on it, and keys while its line is being typed in.
    bool handle(const Happening& happening, Clipboard& clipboard);
    void draw(Canvas& canvas) const;

    std::optional<std::string> take_tried();
    const Rect& rect() const { return rect_; }
    ui::TextField& field() { return field_; }
    const ui::TextField& field() const { return field_; }

private:
    void try_line();
    void recall(bool older);

    ui::TextField field_{ui::Face::mono};
    std::vector<ConsoleLine> output_;
    std::vector<std::string> history_;
    std::size_t recalled_ = 0; ///< The size of the history while a new line is being typed.
    std::string draft_;
    std::optional<std::string> tried_;
    Rect rect_;
    Rect button_;
    float dp_ = 1;
    std::size_t rows_ = 0;
    bool button_is_down_ = false;
};

} // namespace romp::look
