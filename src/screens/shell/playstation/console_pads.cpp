#include "screens/shell/playstation/console_pads.hpp"

#include "ui/theme.hpp"

#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_scancode.h>

namespace romp::menu {
namespace {

using SourceKind = InputSource::Kind;

/// In the order of the console's bits. A trigger is an axis, and has no button.
struct Wiring {
    int button = SDL_GAMEPAD_BUTTON_INVALID;
    std::array<SDL_Scancode, 2> keys{};
};

constexpr std::array<Wiring, 16> wirings{{
    {SDL_GAMEPAD_BUTTON_BACK, {SDL_SCANCODE_MINUS}},
    {SDL_GAMEPAD_BUTTON_LEFT_STICK},
    {SDL_GAMEPAD_BUTTON_RIGHT_STICK},
    {SDL_GAMEPAD_BUTTON_START, {SDL_SCANCODE_RETURN}},
    {SDL_GAMEPAD_BUTTON_DPAD_UP, {SDL_SCANCODE_W, SDL_SCANCODE_UP}},
    {SDL_GAMEPAD_BUTTON_DPAD_RIGHT, {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT}},
    {SDL_GAMEPAD_BUTTON_DPAD_DOWN, {SDL_SCANCODE_S, SDL_SCANCODE_DOWN}},
    {SDL_GAMEPAD_BUTTON_DPAD_LEFT, {SDL_SCANCODE_A, SDL_SCANCODE_LEFT}},
    {},
    {},
    {SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, {SDL_SCANCODE_Q}},
    {SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, {SDL_SCANCODE_E}},
    {SDL_GAMEPAD_BUTTON_NORTH, {SDL_SCANCODE_R}},
    {SDL_GAMEPAD_BUTTON_EAST, {SDL_SCANCODE_LSHIFT}},
    {SDL_GAMEPAD_BUTTON_SOUTH, {SDL_SCANCODE_SPACE}},
    {SDL_GAMEPAD_BUTTON_WEST, {SDL_SCANCODE_F}},
}};
constexpr int first_trigger = 8;
constexpr int first_face_button = 12;
constexpr std::uint16_t start_and_select = 0b1001;

/// Triangle, Circle, Cross and Square.
constexpr std::array<Vec2, 4> face_places{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr std::array<Ink, 4> face_inks{{{0x4fd6a8}, {0xff7a7a}, {0x8fb4ff}, {0xff9ddb}}};

constexpr std::array<std::pair<const char*, std::uint16_t>, 3> other_buttons{
    {{"L1", 1 << 10}, {"R1", 1 << 11}, {"Start", 1 << 3}}};

/// One that went down and came up within this frame counts too.
bool is_pressed(const Input& input, const InputSource& source) {
    return input.readings().is_down(source) ||
           std::ranges::any_of(
               input.flips(), [&](const Reading& each) { return each.down && each.is_of(source); });
}

std::int8_t in_steps(float tilt) {
    return static_cast<std::int8_t>(std::lround(127 * std::clamp(tilt, -1.0f, 1.0f)));
}

cook::PadState state_of(const Input& input, int device) {
    const Readings& readings = input.readings();
    const auto axis = [&](int code) {
        return in_steps(readings.value_of({SourceKind::pad_axis, code, 1, device}) -
                        readings.value_of({SourceKind::pad_axis, code, -1, device}));
    };
    int held = 0;
    for (const auto& [bit, wiring] : std::views::enumerate(wirings)) {
        const int trigger = SDL_GAMEPAD_AXIS_LEFT_TRIGGER + static_cast<int>(bit) - first_trigger;
        const InputSource source =
            wiring.button != SDL_GAMEPAD_BUTTON_INVALID
                ? InputSource{SourceKind::pad_button, wiring.button, 0, device}
                : InputSource{SourceKind::pad_axis, trigger, 1, device};
        held |= is_pressed(input, source) ? 1 << bit : 0;
    }
    return {static_cast<std::uint16_t>(held), axis(SDL_GAMEPAD_AXIS_LEFTX),
            axis(SDL_GAMEPAD_AXIS_LEFTY),     axis(SDL_GAMEPAD_AXIS_RIGHTX),
            axis(SDL_GAMEPAD_AXIS_RIGHTY),    true};
}

} // namespace

DrawnPad::DrawnPad(const Rect& view, float dp)
    : radius_(27 * dp), stick_(Vec2(view.low.x, view.high.y) + Vec2(92, -128) * dp),
      diamond_(view.high - Vec2(92, 128) * dp),
      others_{stick_ - Vec2(0, 128) * dp, diamond_ - Vec2(0, 128) * dp,
              Vec2(view.high.x, view.low.y) + Vec2(-44, 40) * dp} {}

Vec2 DrawnPad::centre_of(std::size_t button) const {
    return diamond_ + face_places.at(button) * 1.8f * radius_;
}

void DrawnPad::press(Vec2 at, cook::PadState& pad) const {
    if (const Vec2 tilt = (at - stick_) / (2 * radius_); glm::length(tilt) < 1.7f) {
        pad.left_x = in_steps(tilt.x);
        pad.left_y = in_steps(tilt.y);
    }
    for (const auto [centre, button] : std::views::zip(others_, other_buttons)) {
        if (glm::distance(at, centre) < 1.25f * radius_) {
            pad.held |= button.second;
        }
    }
    for (std::size_t button = 0; button < face_places.size(); ++button) {
        if (glm::distance(at, centre_of(button)) < 1.25f * radius_) {
            pad.held |= static_cast<std::uint16_t>(1 << (first_face_button + button));
        }
    }
}

void DrawnPad::draw(Canvas& canvas, const cook::PadState& pad) const {
    const std::uint16_t held = pad.held;
    const float line = radius_ / 9;
    canvas.disc(stick_, 2.5f * radius_, theme::white.faded(0.18f));
    canvas.disc(stick_ + Vec2(pad.left_x, pad.left_y) * (1.4f * radius_ / 127), radius_,
                theme::white.faded(0.5f));
    for (const auto [centre, button] : std::views::zip(others_, other_buttons)) {
        canvas.disc(centre, radius_,
                    theme::white.faded((held & button.second) != 0 ? 0.5f : 0.18f));
        canvas.centred_text(button.first, centre, 0.65f * radius_, theme::white);
    }
    for (std::size_t button = 0; button < face_places.size(); ++button) {
        const Vec2 centre = centre_of(button);
        const Ink ink = face_inks.at(button);
        const auto stroke = [&](std::initializer_list<Vec2> corners) {
            std::vector<Vec2> points;
            for (const Vec2 corner : corners) {
                points.push_back(centre + corner * 0.42f * radius_);
            }
            canvas.line(points, line, ink);
        };
        canvas.disc(
            centre, radius_,
            theme::white.faded((held >> (first_face_button + button) & 1) != 0 ? 0.5f : 0.18f));
        if (button == 0) {
            stroke({{0, -1.1f}, {1.1f, 0.8f}, {-1.1f, 0.8f}, {0, -1.1f}});
        } else if (button == 1) {
            canvas.ring(centre, 0.46f * radius_, line, ink);
        } else if (button == 2) {
            stroke({{-1, -1}, {1, 1}});
            stroke({{1, -1}, {-1, 1}});
        } else {
            canvas.outline(Rect::around(centre, Vec2(0.8f * radius_)), 0, line, ink);
        }
    }
}

cook::PadStates console_pads(const Input& input, std::span<const Vec2> presses,
                             const DrawnPad& drawn) {
    cook::PadStates pads{};
    for (auto [pad, device] : std::views::zip(pads, input.readings().pads())) {
        pad = state_of(input, device);
    }
    cook::PadState& first = pads.front();
    first.is_plugged_in = true;
    for (const auto& [bit, wiring] : std::views::enumerate(wirings)) {
        if (std::ranges::any_of(wiring.keys, [&](SDL_Scancode key) {
                return is_pressed(input, {SourceKind::key, key});
            })) {
            first.held |= static_cast<std::uint16_t>(1 << bit);
        }
    }
    for (const Vec2 at : presses) {
        drawn.press(at, first);
    }
    return pads;
}

bool asks_to_leave(const Input& input, const cook::PadStates& pads) {
    return is_pressed(input, {SourceKind::key, SDL_SCANCODE_ESCAPE}) ||
           is_pressed(input, {SourceKind::key, SDL_SCANCODE_F2}) ||
           std::ranges::any_of(pads, [](const cook::PadState& pad) {
               return (pad.held & start_and_select) == start_and_select;
           });
}

} // namespace romp::menu
