// Rewind: turns the strip's handle and buttons, and the held rewind key, into wishes about time.
// It reacts before Play does. `RewindHud` draws it.
#pragma once

#include "app/modules/controls.hpp"
#include "app/modules/simulation.hpp"
#include "audio/sound.hpp"
#include "screens/pointer_claim.hpp"
#include "screens/rewind/rewinder.hpp"
#include "screens/rewind/strip.hpp"

#include <optional>
#include <string_view>

namespace romp {

class RewindScreen final : public Module, public Rewinder, public PointerClaim, public Locator {
public:
    Declaration declare() const override { return {"rewind", {"controls", "simulation"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void advance(float /*seconds*/) override { just_closed_ = false; }

    void toggle() override;
    bool is_open() const override { return open_ || just_closed_ || winding_.has_value(); }
    bool covers(Vec2 pixel) const override { return is_open() && strip_.covers(pixel); }
    float top() const override { return strip_.panel().low.y; }
    const Moment* shown() const override { return simulation_->shown(); }

    bool claims(Vec2 pixel) const override { return covers(pixel); }
    Result<Vec2> locate_picture(std::string_view id) override;

    /// Whether the button with this id needs a renderer.
    static bool takes_pictures(std::string_view id);

    const Strip& strip() const { return strip_; }
    std::optional<Strip::Button> hovered() const { return hovered_; }
    std::optional<Strip::Button> pressed() const { return pressed_; }
    bool is_handle_held() const { return grip_offset_.has_value() || winding_.has_value(); }

private:
    /// The rewind key, while it is held.
    struct Winding {
        Tick from = 0;
        float seconds_held = 0;
        float seconds_back = 0;
    };

    void lay_out();
    void on_press(Vec2 pixel);
    void on_release(Vec2 pixel);
    void on_action(Action action);
    void let_go();
    void use(Strip::Button button);
    void repeat_step(float seconds);
    void wind(bool held, float seconds);
    bool is_claimed_by_another(Vec2 pixel) const;
    void sound(Cue cue) const;

    Modules* modules_ = nullptr;
    const Display* display_ = nullptr;
    const Controls* controls_ = nullptr;
    Simulation* simulation_ = nullptr;

    Strip strip_;
    bool open_ = false;
    /// Lasts out the frame, so that Play doesn't also answer the press that closed it.
    bool just_closed_ = false;
    std::optional<Strip::Button> hovered_;
    std::optional<Strip::Button> pressed_;
    float seconds_until_repeat_ = 0;
    /// From the pointer to the middle of the handle, while that is dragged.
    std::optional<float> grip_offset_;
    std::optional<Winding> winding_;
};

} // namespace romp
