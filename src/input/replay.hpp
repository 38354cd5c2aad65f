// A replay file: timed steps of device input, one a line. Positions on screen are fractions of
// the window, and buttons, axes and keys are in SDL's numbering.
#pragma once

#include "base/files.hpp"
#include "base/math.hpp"

#include <variant>
#include <vector>

namespace romp {

namespace step {

struct PointAtPicture {
    std::string id;
};
struct PointAtWorld {
    Vec3 point{};
};
struct PointAtScreen {
    Vec2 fraction{};
};
struct MouseMove {
    Vec2 fraction{};
};
/// How far a captured mouse goes, as a fraction of the window.
struct MouseBy {
    Vec2 fraction{};
};
struct MouseButton {
    int button = 0;
    bool down = false;
};
struct MouseWheel {
    float steps = 0;
};
struct MouseLeave {};
/// Presses the keys in order, then lets them go in reverse; or does just one of those.
struct Keys {
    std::vector<int> keys;
    bool press = true;
    bool release = true;
};
struct Text {
    std::string text;
};
struct Finger {
    int phase = 0; ///< The type of its SDL event.
    int id = 0;
    std::optional<Vec2> fraction; ///< Without it: where that finger is, or else the pointer.
};
/// Which pad, or which raw joystick.
struct Pad {
    int number = 1;
    bool is_joystick = false;
};
struct PadPlug {
    Pad pad;
    bool attached = false;
};
struct PadAxis {
    Pad pad;
    int axis = 0;
    float tilt = 0;
};
struct PadButton {
    Pad pad;
    int button = 0;
    bool down = false;
};
struct PadHat {
    Pad pad;
    int hat = 0;
    int position = 0;
};
struct PadGyro {
    Pad pad;
    Vec3 radians_per_second{}; ///< Of pitch, yaw and roll.
};
/// Puts the intro and the title away.
struct Dismiss {};
struct LoseFocus {};
struct Screenshot {
    std::filesystem::path path;
};
struct Rewind {
    float seconds = 0;
};

using Any = std::variant<PointAtPicture, PointAtWorld, PointAtScreen, MouseMove, MouseBy,
                         MouseButton, MouseWheel, MouseLeave, Keys, Text, Finger, PadPlug, PadAxis,
                         PadButton, PadHat, PadGyro, Dismiss, LoseFocus, Screenshot, Rewind>;

} // namespace step

struct Replay {
    struct Step {
        double seconds = 0;
        int line = 0;
        step::Any what;
    };

    std::string source;
    std::vector<Step> steps; ///< By time, then by line.
};

inline constexpr std::size_t largest_replay = 32 * megabyte;

/// `source` names the text in errors.
Result<Replay> parse_replay(std::string_view text, const std::string& source);
Result<Replay> load_replay(const std::filesystem::path& path);

} // namespace romp
