// Gathers events from the devices and from a replay into each frame's input, and records them.
#pragma once

#include "app/modules/window.hpp"
#include "input/clipboard.hpp"
#include "input/input.hpp"
#include "input/replay_player.hpp"
#include "input/replay_recorder.hpp"

namespace romp {

/// A module that knows where things are on screen, so that a replay can point at them.
class Locator {
public:
    virtual ~Locator() = default;
    virtual Result<Vec2> locate_picture(std::string_view id) = 0;
    virtual Result<Vec2> locate_world(Vec3 point) = 0;
};

class Controls final : public Module, public DeviceWatcher, private Stage {
public:
    Controls(std::optional<Replay> replay, std::optional<std::filesystem::path> record_to);

    Declaration declare() const override { return {"controls", {"display"}, true}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void advance(float seconds) override;
    void stop() override;
    void on_device_event(const SDL_Event& event) override;

    const InputFrame& frame() const { return *frame_; }
    bool is_replaying() const { return player_ && !player_->finished(); }

    /// These hold for the next frame only. If nobody asks, the controls are Play's.
    void ask_for(InputContext context);
    /// While a text is being typed in, keys edit it and ask for nothing else.
    void ask_to_type() { typing_asked_for_ = true; }
    /// The mouse is hidden, and turns the view.
    void ask_to_capture() { capture_asked_for_ = true; }
    void ask_for(ThumbLayout thumbs) { thumbs_asked_for_ = std::move(thumbs); }
    /// Puts the pad's ring on a spot. It is how the d-pad moves the focus: A then presses there.
    void guide_ring(Vec2 to) { input_.guide_ring(to); }

    Clipboard& clipboard() { return clipboard_; }

private:
    Vec2 view_size() const override { return display_->size(); }
    float pixels_per_window_unit() const override { return display_->pixels_per_window_unit(); }
    Result<Vec2> locate_picture(std::string_view id) override;
    Result<Vec2> locate_world(Vec3 point) override;
    void screenshot(const std::filesystem::path& path) override;
    Result<> rewind(float seconds) override;

    void follow_display();

    Modules* modules_ = nullptr;
    const Display* display_ = nullptr;
    Input input_;
    InputContext context_asked_for_ = InputContext::play;
    bool typing_asked_for_ = false;
    bool capture_asked_for_ = false;
    ThumbLayout thumbs_asked_for_;
    Clipboard clipboard_;
    const InputFrame* frame_ = nullptr;
    std::optional<ReplayPlayer> player_;
    ReplayRecorder recorder_;
    std::optional<std::filesystem::path> record_to_;
};

} // namespace romp
