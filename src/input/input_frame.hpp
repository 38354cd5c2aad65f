// Everything the player did during one frame, with the devices taken out of it.
// Positions are in pixels from the top left of the view.
#pragma once

#include "base/device.hpp"
#include "base/math.hpp"
#include "input/action.hpp"

#include <string>
#include <vector>

namespace romp {

struct Happening {
    /// Each `pressed` is followed by exactly one `released` or `cancelled`, and the pointer has
    /// always `moved` to a place before anything happens there.
    enum class Kind : std::uint8_t { moved, pressed, released, cancelled, action };

    Kind kind{};
    Vec2 position{};    ///< Where the pointer was at that moment.
    Action action{};    ///< Only for `Kind::action`.
    bool shift = false; ///< Whether Shift was held at that moment.
    std::string text;   ///< In UTF-8, and only for `Action::type`.

    bool is(Action wanted) const { return kind == Kind::action && action == wanted; }
};

/// One of the actions that a game has added is now asked for this much, from 0 to 1.
struct GameActionChange {
    std::string name;
    float value = 0;
};

struct InputFrame {
    std::vector<Happening> happenings;          ///< In order.
    std::vector<GameActionChange> game_actions; ///< In order.

    Vec2 pointer{};           ///< At the end of the frame, or where it last was.
    bool has_pointer = false; ///< A lifted finger, or a mouse outside the window, hovers nowhere.
    bool pointer_down = false;
    Device device = Device::mouse; ///< The one last used.
    bool by_keys = false;          ///< Whether that was the keyboard, and not the mouse itself.
    float ring = 0;                ///< How visible the pad's ring cursor is, from 0 to 1.
    bool shift = false;
    bool rewinding = false; ///< Whether `Action::rewind` is held.

    /// Radians to add to the camera's yaw and pitch. Positive yaw is anticlockwise seen from
    /// above, as in `turn_by_yaw`, so the camera looks further left. Positive pitch looks up.
    Vec2 turn{};
    /// Multiplies the camera's distance, so below 1 is closer. It includes `wheel`: ignore it in
    /// a frame whose wheel steps went to a panel.
    float zoom = 1;
    /// How many pixels the ground should move on screen: right and down are positive.
    Vec2 drag{};
    /// Seconds' worth of panning the camera: x right, y up, z forward. Multiply by a speed.
    Vec3 pan{};
    /// In Walk: the way to go, to the right and ahead, up to 1 long; and whether to run.
    Vec2 stroll{};
    bool hurrying = false;
    /// Steps of the mouse wheel, positive away from the player.
    float wheel = 0;
    /// How many pixels a flat sheet, such as a graph or a page, should move on screen. Two fingers,
    /// the right stick and the mouse's other buttons ask for this as well as for `turn` or `drag`.
    Vec2 slide{};
    /// Midway between two fingers, in a frame when they moved.
    std::optional<Vec2> pinch_centre;
};

} // namespace romp
