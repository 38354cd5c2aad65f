// Where Build's panels are, and what they leave of the window for the world.
#pragma once

#include "ui/form/form.hpp"

namespace romp::build {

/// Which panels the player wants. What is unset suits the window.
struct Panes {
    std::optional<bool> outliner;
    bool browser = true;
    bool inspector = true;
    bool tall_browser = false;
    /// The brushes, in place of the inspector.
    bool land = false;
    /// The timeline, in place of the browser and the side panels.
    bool film = false;

    /// A phone has room for one panel at a time. `side` is the inspector or the brushes.
    enum class Pane : std::uint8_t { outliner, browser, side };
    std::optional<Pane> only = Pane::browser;
};

struct Layout {
    Layout() = default;
    /// `top` is where the toolbar ends.
    Layout(const Panes& panes, Vec2 view, float top, const ui::Form& form);

    std::optional<Rect> outliner;
    std::optional<Rect> browser;
    std::optional<Rect> inspector;
    std::optional<Rect> film;
    Rect world;
};

/// Adds a panel, and gives the room inside it.
Rect add_panel(ui::Form& form, const Rect& rect);

} // namespace romp::build
