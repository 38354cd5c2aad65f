// Turns SDL's events into one `InputFrame` a frame. It never calls SDL, so events from a replay
// or a test work just as those from hardware do.
#pragma once

#include "input/bindings.hpp"
#include "input/fingers.hpp"
#include "input/held_controls.hpp"
#include "input/input_frame.hpp"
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
    void set_context(InputContext context) { context_ = context; }
    /// While a text is being typed in, keys edit it and ask for nothing else.
    void set_typing(bool typing);
    /// A captured mouse turns the view, and leaves the pointer where it is.
    void set_captured(bool captured) { captured_ = captured; }
    void set_thumbs(ThumbLayout layout) { thumbs_.lay_out(std::move(layout)); }
    /// Moves the pointer there if the pad has it.
    void guide_ring(Vec2 to);

    void handle(const SDL_Event& event);
    /// Ends a frame that lasted `seconds`. The result is good until the next call.
    const InputFrame& next_frame(float seconds);

private:
    const Bindings& bindings() const;

    void on_key(const SDL_Event& event);
    void on_mouse_motion(const SDL_Event& event);
    void on_mouse_button(const SDL_Event& event);
    void on_mouse_wheel(const SDL_Event& event);
    void on_finger(const SDL_Event& event);
    void on_pad_button(const SDL_Event& event);
    void on_pad_axis(const SDL_Event& event);
    void on_pad_removed(std::uint32_t pad);
    void on_focus_lost();

    void begin(Control control, Action action);
    void end(Control control);
    void wake_ring();
    void steer_ring(float seconds);
    void steer_legs();
    void steer_camera(float seconds);
    Vec2 turn_of_drag(Vec2 pixels) const;

    struct Mouse {
        Vec2 position{};
        Vec2 unheeded_travel{}; ///< Since another device took the pointer.
        bool turning = false;
        bool dragging_ground = false;
    };

    std::array<Bindings, 5> by_context_{play_bindings(), walk_bindings(), build_bindings(),
                                        build_panel_bindings(), look_bindings()};
    Bindings text_ = typing_bindings();
    InputContext context_ = InputContext::play;
    bool typing_ = false;
    bool ctrl_ = false;
    bool captured_ = false;
    bool trigger_pulled_ = false;
    Vec2 view_{};
    float pixels_per_window_unit_ = 1;

    Pointer pointer_;
    Mouse mouse_;
    Fingers fingers_;
    Thumbs thumbs_;
    HeldControls held_;
    std::optional<Control> pressing_; ///< The key or pad button that holds the pointer down.
    std::uint32_t last_pad_ = 0;
    float ring_seconds_left_ = 0;

    InputFrame coming_;
    InputFrame frame_;
};

} // namespace romp
