// Turns SDL's events into one `InputFrame` a frame. It never asks SDL about a device, so events
// from a replay or a test work just as those from hardware do.
#pragma once

#include "input/fingers.hpp"
#include "input/input_frame.hpp"
#include "input/keymap.hpp"
#include "input/switchboard.hpp"
#include "input/thumbs.hpp"

union SDL_Event;

namespace romp {

/// Mouse motion with this `which` moves the pointer on behalf of whichever device has it. It is
/// how a replay aims the pad's ring cursor at an exact spot.
inline constexpr std::uint32_t guiding_mouse_id = 0x7fff'0001;

class Input {
public:
    Input();

    void set_view(Vec2 size_in_pixels, float pixels_per_window_unit);
    /// The view is only the top left of a window of this size. Call it after `set_view`.
    void set_window(Vec2 size_in_pixels) { window_ = size_in_pixels; }
    void set_context(InputContext context) { context_ = context; }
    /// While a text is being typed in, keys edit it and ask for nothing else.
    void set_typing(bool typing);
    /// A captured mouse turns the view, and leaves the pointer where it is.
    void set_captured(bool captured) { captured_ = captured; }
    void set_thumbs(ThumbLayout layout) { thumbs_.lay_out(std::move(layout)); }
    void set_feel(const TurnFeel& feel) { feel_ = feel; }
    /// Moves the pointer there if the pad has it, or in a menu the keyboard.
    void guide_ring(Vec2 to);

    /// The events of a pad or a joystick must have its lasting number as their `which`.
    void handle(const SDL_Event& event);
    /// Ends a frame that lasted `seconds`. The result is good until the next call.
    const InputFrame& next_frame(float seconds);

    Keymap& keymap() { return keymap_; }
    const Keymap& keymap() const { return keymap_; }
    InputContext context() const { return context_; }

    // For trying controls out, and for choosing new ones.
    const Readings& readings() const { return readings_; }
    /// What went down or came up during the last frame, in order.
    std::span<const Reading> flips() const { return flips_; }
    std::vector<Vec2> touches() const { return fingers_.positions(); }

private:
    const Bindings& bindings() const { return keymap_.in(context_, typing_); }

    void on_key(const SDL_Event& event);
    void on_mouse_motion(const SDL_Event& event);
    void on_mouse_button(const SDL_Event& event);
    void on_mouse_wheel(const SDL_Event& event);
    void on_finger(const SDL_Event& event);
    void on_unplugged(int device);
    void on_focus_lost();

    void read(const SDL_Event& event);
    /// False if no binding wanted it.
    bool on_reading(const Reading& reading, bool flipped);
    void obey_signals();
    void report_game_actions();

    // In input_steering.cpp.
    void wake_ring();
    void steer(float seconds);
    void steer_ring(float seconds);
    void steer_legs();
    void steer_camera(float seconds);
    Vec2 turn_of_drag(Vec2 pixels) const;
    Vec2 felt(Vec2 turn) const;

    struct Mouse {
        Vec2 position{};
        Vec2 unheeded_travel{}; ///< Since another device took the pointer.
    };

    Keymap keymap_;
    TurnFeel feel_;
    InputContext context_ = InputContext::play;
    bool typing_ = false;
    bool by_keys_ = false;
    bool captured_ = false;
    Vec2 view_{};
    Vec2 window_{};
    float pixels_per_window_unit_ = 1;

    Pointer pointer_;
    Mouse mouse_;
    Fingers fingers_;
    Thumbs thumbs_;
    Readings readings_;
    Switchboard board_;
    std::vector<Reading> coming_flips_;
    std::vector<Reading> flips_;
    std::map<std::string, float, std::less<>> game_values_; ///< As last reported.
    std::optional<InputSource> pressing_; ///< What holds the pointer down, unless a finger does.
    int last_pad_ = 0;
    float ring_seconds_left_ = 0;

    InputFrame coming_;
    InputFrame frame_;
};

} // namespace romp
