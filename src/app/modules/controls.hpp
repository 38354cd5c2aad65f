// Gathers events from the devices and from a replay into each frame's input, and records them.
#pragma once

#include "app/modules/window.hpp"
#include "input/clipboard.hpp"
#include "input/hush.hpp"
#include "input/input.hpp"
#include "input/replay_player.hpp"
#include "input/replay_recorder.hpp"

namespace romp {

/// A module that knows where things are on screen, so that a replay can point at them.
class Locator {
public:
    virtual ~Locator() = default;
    virtual Result<Vec2> locate_picture(std::string_view id) = 0;
    /// Only a screen that has a camera can say.
    virtual Result<Vec2> locate_world(Vec3 /*point*/) {
        return fail({.sentence = "That point is behind the camera."});
    }
    /// The replay is meant for the world, so whatever stands in front of that should go.
    virtual void stand_aside() {}
};

/// A module that seats other players at this machine, with pads and controls of their own.
class Usher {
public:
    virtual ~Usher() = default;
    /// It is offered every event. True keeps one from the first player.
    virtual bool takes(const SDL_Event& event) = 0;
    /// For a replay to point in the view of whoever used a pad last. Null for the first player.
    virtual Locator* last_seat() = 0;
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

    /// Hands an event straight to this player, unrecorded.
    void feed(const SDL_Event& event) { input_.handle(event); }
    Result<Vec2> locate_picture(std::string_view id) override;
    Result<Vec2> locate_world(Vec3 point) override;

    const InputFrame& frame() const { return *frame_; }
    /// For the rest of this frame, `frame` is quiet, but for one `cancelled` at first. The mouse is
    /// set free, and nobody who comes later gets thumbs or typing.
    void hush() { frame_ = &hush_.quieten(*frame_); }
    bool is_hushed() const { return hush_.is_on(); }
    /// What the player really did, whoever has hushed it.
    const InputFrame& unhushed_frame() const { return *unhushed_; }
    bool is_replaying() const { return player_ && !player_->finished(); }

    /// These hold for the next frame only. If nobody asks, the controls are Play's.
    void ask_for(InputContext context);
    /// A menu has gone in the middle of a frame, and the next events are for what was behind it.
    void leave_menu() { input_.set_context(played_in_); }
    /// While a text is being typed in, keys edit it and ask for nothing else.
    void ask_to_type() { typing_asked_for_ = typing_asked_for_ || !is_hushed(); }
    /// The mouse is hidden, and turns the view.
    void ask_to_capture() { capture_asked_for_ = true; }
    /// The buttons of all who ask add up. One may have a game's action, from `keymap`.
    void ask_for(const ThumbLayout& thumbs);
    /// Puts the pad's ring on a spot. It is how the d-pad moves the focus: A then presses there.
    /// In a menu it does the same for the keyboard.
    void guide_ring(Vec2 to) { input_.guide_ring(to); }

    /// The player's own controls for them are kept under `game`, which is its id.
    Result<> set_game_actions(std::string game, std::span<const GameAction> actions) {
        return input_.keymap().set_game_actions(std::move(game), actions);
    }
    const Keymap& keymap() const { return input_.keymap(); }
    /// The words for a game's action, or one of Romp's, on the device in hand: "E", or "LB + A".
    /// For a finger it is the label of a game's action. Empty if there is no control.
    std::string control_of(std::string_view action) const;
    /// A hint, whose controls in square brackets follow the player's own.
    PooledText reworded(std::string_view hint) const;

    const Input& input() const { return input_; }
    ReplayRecorder& recorder() { return recorder_; }
    Clipboard& clipboard() { return clipboard_; }

private:
    Vec2 view_size() const override { return display_->whole(); }
    float pixels_per_window_unit() const override { return display_->pixels_per_window_unit(); }
    void screenshot(const std::filesystem::path& path) override;
    Result<> rewind(float seconds) override;
    void dismiss_menus() override;

    void follow_display();
    void follow_preferences();

    Modules* modules_ = nullptr;
    Display* display_ = nullptr;
    Input input_;
    InputContext context_asked_for_ = InputContext::play;
    bool typing_asked_for_ = false;
    bool capture_asked_for_ = false;
    ThumbLayout thumbs_asked_for_;
    Clipboard clipboard_;
    const InputFrame* frame_ = nullptr;
    const InputFrame* unhushed_ = nullptr;
    Hush hush_;
    /// The last one in which the world had the controls.
    InputContext played_in_ = InputContext::play;
    std::optional<ReplayPlayer> player_;
    ReplayRecorder recorder_;
    std::optional<std::filesystem::path> record_to_;
};

} // namespace romp
