// One piece of a form: where it is, how it looks, and what it does when it is used.
#pragma once

#include "ui/icons.hpp"
#include "ui/rect.hpp"

#include <functional>
#include <string>
#include <vector>

namespace romp {
enum class PictureId : int;
}

namespace romp::ui {

struct Control {
    enum class Kind : std::uint8_t {
        panel,   ///< A sheet for others to lie on.
        veil,    ///< Dims all that came before it.
        label,   ///< One line.
        title,   ///< One bold line.
        note,    ///< As many lines as it takes.
        heading, ///< Of a section that folds.
        button,
        flat,  ///< A button with no face until it is pointed at.
        row,   ///< Of a list or a menu.
        field, ///< A text or a number.
        choice,
        check,
        swatch,
        cell,  ///< A picture with a name.
        bar,   ///< Filled to `amount`.
        block, ///< A patch of its `ink`, with its text on it.
    };

    Kind kind = Kind::label;
    Rect rect;
    /// The same from frame to frame, and what a replay calls it. Without one, it can't be used.
    std::string id;
    std::string text;
    Icon icon = Icon::none;
    std::string hint;
    /// Chosen, ticked or unfolded.
    bool lit = false;
    /// It stands for no value, or can't be used just now.
    bool dim = false;
    std::optional<Ink> ink;
    /// A bar that has these blends through them along its whole length.
    std::vector<Ink> shades;
    float amount = 0; ///< For a row, how many pixels it is indented.
    /// Asked for only when it is drawn.
    std::function<PictureId()> picture;

    std::function<void()> click;
    /// It clicks as it goes down, and again and again while it is held.
    bool repeats = false;
    /// Dragged sideways, or stepped with the shoulder buttons. If it is typed in, it is a number.
    std::function<void(int steps)> nudge;
    /// Pressed or dragged at a place along it, from 0 to 1.
    std::function<void(float share)> slide;
    /// Dragged away. The press is then the owner's.
    std::function<void()> pull;
    /// A click types in it. With `types_live` this hears every letter, and not just the result.
    std::function<void(const std::string&)> type;
    bool types_live = false;
    /// Called after `type`, if it was Enter that ended the typing.
    std::function<void()> enter;
    /// What a field shows while it is empty.
    std::string blank;

    /// These two are set by the form.
    Rect clip;
    std::string scroll;
};

} // namespace romp::ui
