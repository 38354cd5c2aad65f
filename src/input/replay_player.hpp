// Plays a replay as the SDL events that hardware sends, so it passes through everything that a
// person's input does.
#pragma once

#include "input/input_frame.hpp"
#include "input/replay.hpp"

#include <functional>
#include <map>

union SDL_Event;

namespace romp {

/// What a replay needs from the program that it drives. Positions are in pixels.
class Stage {
public:
    virtual ~Stage() = default;

    virtual Vec2 view_size() const = 0;
    virtual float pixels_per_window_unit() const { return 1; }
    virtual Result<Vec2> locate_picture(std::string_view id) = 0;
    virtual Result<Vec2> locate_world(Vec3 point) = 0;
    virtual void screenshot(const std::filesystem::path& path) = 0;
    virtual Result<> rewind(float seconds) = 0;
    virtual void dismiss_menus() {}
};

class ReplayPlayer {
public:
    /// The event, and any text it points to, lasts only for the call.
    using Send = std::function<void(const SDL_Event&)>;

    ReplayPlayer(Replay replay, Stage& stage, Send send);

    /// Plays the steps due in a frame that lasts `seconds`. With frames of 1/60 s, counted from
    /// 0, a step at t plays in frame round(60 t). It stops at a step that fails, and names that
    /// step's file and line; the next call carries on after it.
    Result<> play_frame(float seconds);

    bool finished() const { return next_ == replay_.steps.size(); }

private:
    void play(const step::PointAtPicture& step);
    void play(const step::PointAtWorld& step);
    void play(const step::PointAtScreen& step);
    void play(const step::MouseMove& step);
    void play(const step::MouseBy& step);
    void play(const step::MouseButton& step);
    void play(const step::MouseWheel& step);
    void play(const step::MouseLeave& step);
    void play(const step::Keys& step);
    void play(const step::Text& step);
    void play(const step::Finger& step);
    void play(const step::PadPlug& step);
    void play(const step::PadAxis& step);
    void play(const step::PadButton& step);
    void play(const step::PadHat& step);
    void play(const step::PadGyro& step);
    void play(const step::Dismiss& step);
    void play(const step::LoseFocus& step);
    void play(const step::Screenshot& step);
    void play(const step::Rewind& step);

    void send_motion(std::uint32_t mouse, Vec2 fraction);
    void send_key(int key, bool down);
    Vec2 in_window_units(Vec2 fraction) const;

    Replay replay_;
    Stage& stage_;
    Send send_;
    std::size_t next_ = 0;
    double clock_seconds_ = 0;

    // The state of the make-believe hardware. Positions are fractions of the window.
    Device device_ = Device::mouse;
    Vec2 pointer_{0.5f};
    std::map<int, Vec2> fingers_;
    std::uint32_t mouse_buttons_ = 0;
    std::uint16_t modifiers_ = 0;
};

} // namespace romp
