// The shell's menus, as other modules know them.
#pragma once

namespace romp {

/// The round button in the top right corner is this wide, and the palette leaves room for it.
inline constexpr float pause_button_dp = 54;

class Menus {
public:
    virtual ~Menus() = default;
    /// Whether the intro, the title or any other page has the controls.
    virtual bool is_open() const = 0;
    virtual void open_pause() = 0;
    /// The open game's title, or the lawn's.
    virtual void open_title() = 0;
    /// Makes the open level into a game for a friend, and shows where it went.
    virtual void open_share() = 0;
    /// These cook the game for the PlayStation: to play where that has been chosen, and to keep.
    virtual void open_console() = 0;
    virtual void open_disc() = 0;
};

} // namespace romp
