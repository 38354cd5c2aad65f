#include "input/replay.hpp"

#include "input/replay_line.hpp"

#include <ranges>

namespace romp {
namespace {

constexpr double latest_seconds = 1'000'000;
constexpr double furthest_metres = 1'000'000;
/// A drag may carry on far outside the window.
constexpr double furthest_fraction = 100;
constexpr double most_wheel_steps = 1000;
constexpr double fastest_spin = 100;
constexpr int highest_finger_id = 1'000'000;

float read_signed(ReplayLine& line, std::string_view wanted, double limit) {
    return static_cast<float>(line.number(wanted, -limit, limit));
}

Vec2 read_fraction(ReplayLine& line) {
    return {read_signed(line, "x as a fraction of the window", furthest_fraction),
            read_signed(line, "y as a fraction of the window", furthest_fraction)};
}

step::Any read_point(ReplayLine& line) {
    const std::string_view target = line.one_of({"picture", "world", "screen"});
    if (target == "picture") {
        return step::PointAtPicture{line.rest("a picture's id")};
    }
    if (target == "screen") {
        return step::PointAtScreen{read_fraction(line)};
    }
    return step::PointAtWorld{{read_signed(line, "x in metres", furthest_metres),
                               read_signed(line, "y in metres", furthest_metres),
                               read_signed(line, "z in metres", furthest_metres)}};
}

step::Any read_mouse(ReplayLine& line) {
    const std::string_view verb = line.one_of({"down", "up", "move", "by", "wheel", "leave"});
    if (verb == "by") {
        return step::MouseBy{read_fraction(line)};
    }
    if (verb == "move") {
        return step::MouseMove{read_fraction(line)};
    }
    if (verb == "wheel") {
        return step::MouseWheel{read_signed(line, "steps of the wheel", most_wheel_steps)};
    }
    if (verb == "leave") {
        return step::MouseLeave{};
    }
    return step::MouseButton{line.code_from(mouse_button_words()), verb == "down"};
}

step::Any read_keys(ReplayLine& line) {
    constexpr std::string_view wanted = "a key, such as W, Space or Ctrl+Z";
    std::string_view chord = line.word(wanted);
    step::Keys keys{.press = chord != "up", .release = chord != "down"};
    if (keys.press != keys.release) {
        chord = line.word(wanted);
    }
    for (const auto name : chord | std::views::split('+')) {
        const std::optional<int> key = key_named(std::string_view(name));
        if (!key) {
            line.refuse(wanted);
        }
        keys.keys.push_back(*key);
    }
    return keys;
}

step::Any read_finger(ReplayLine& line) {
    step::Finger finger{.phase = line.code_from(finger_phase_words()),
                        .id = line.whole_number("a finger's id", 0, highest_finger_id)};
    if (!line.finished()) {
        finger.fraction = read_fraction(line);
    }
    return finger;
}

step::Any read_pad(ReplayLine& line) {
    const step::Pad pad{line.device_number().value_or(1)};
    const std::string_view verb = line.one_of({"attach", "detach", "axis", "button", "gyro"});
    if (verb == "axis") {
        return step::PadAxis{pad, line.code_from(pad_axis_words()), read_signed(line, "a tilt", 1)};
    }
    if (verb == "button") {
        return step::PadButton{pad, line.code_from(pad_button_words()),
                               line.one_of({"1", "0"}) == "1"};
    }
    if (verb == "gyro") {
        return step::PadGyro{pad,
                             {read_signed(line, "pitch in radians a second", fastest_spin),
                              read_signed(line, "yaw in radians a second", fastest_spin),
                              read_signed(line, "roll in radians a second", fastest_spin)}};
    }
    return step::PadPlug{pad, verb == "attach"};
}

step::Any read_joystick(ReplayLine& line) {
    const step::Pad pad{line.device_number().value_or(1), true};
    const std::string_view verb = line.one_of({"attach", "detach", "axis", "button", "hat"});
    if (verb == "attach" || verb == "detach") {
        return step::PadPlug{pad, verb == "attach"};
    }
    const int part = line.whole_number("its number", 1, most_joystick_parts) - 1;
    if (verb == "axis") {
        return step::PadAxis{pad, part, read_signed(line, "a tilt", 1)};
    }
    if (verb == "button") {
        return step::PadButton{pad, part, line.one_of({"1", "0"}) == "1"};
    }
    return step::PadHat{pad, part, line.code_from(hat_position_words())};
}

step::Any read_step(ReplayLine& line) {
    const std::string_view subject =
        line.one_of({"point", "mouse", "key", "text", "finger", "pad", "joy", "dismiss", "unfocus",
                     "screenshot", "rewind"});
    if (subject == "point") {
        return read_point(line);
    }
    if (subject == "mouse") {
        return read_mouse(line);
    }
    if (subject == "key") {
        return read_keys(line);
    }
    if (subject == "text") {
        return step::Text{line.rest("the text to type")};
    }
    if (subject == "finger") {
        return read_finger(line);
    }
    if (subject == "pad") {
        return read_pad(line);
    }
    if (subject == "joy") {
        return read_joystick(line);
    }
    if (subject == "dismiss") {
        return step::Dismiss{};
    }
    if (subject == "unfocus") {
        return step::LoseFocus{};
    }
    if (subject == "screenshot") {
        return step::Screenshot{line.rest("a file name")};
    }
    return step::Rewind{static_cast<float>(line.number("seconds to go back", 0, latest_seconds))};
}

} // namespace

Result<Replay> parse_replay(std::string_view text, const std::string& source) {
    Replay replay{.source = source};
    try {
        int number = 0;
        for (const auto characters : text | std::views::split('\n')) {
            ReplayLine line(std::string_view(characters), ++number, source);
            if (!line.finished()) {
                const double seconds = line.number("a time in seconds", 0, latest_seconds);
                replay.steps.push_back({seconds, number, read_step(line)});
                line.expect_finished();
            }
        }
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
    std::ranges::stable_sort(replay.steps, {}, &Replay::Step::seconds);
    return replay;
}

Result<Replay> load_replay(const std::filesystem::path& path) {
    return read_text_file(path, largest_replay).and_then([&](const std::string& text) {
        return parse_replay(text, path.string());
    });
}

} // namespace romp
