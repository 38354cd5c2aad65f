// What a player has changed about the controls, as it is kept in their settings.
#pragma once

#include <map>
#include <string>

namespace romp {

struct Rebindings {
    /// From an action's name to its controls, written as `parse_bindings` reads them.
    using Changes = std::map<std::string, std::string, std::less<>>;

    bool left_handed = false;
    /// Whether tilting a pad turns the view.
    bool gyro = false;
    /// By "play", "walk", "build" or "look".
    std::map<std::string, Changes, std::less<>> built_in;
    /// By the game's id.
    std::map<std::string, Changes, std::less<>> games;

    bool operator==(const Rebindings&) const = default;
};

/// How the view answers the mouse, the sticks and the gyro.
struct TurnFeel {
    float sensitivity = 1;
    bool invert_x = false;
    bool invert_y = false;

    bool operator==(const TurnFeel&) const = default;
};

} // namespace romp
