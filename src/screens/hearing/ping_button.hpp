// Sends a round of pings for the ping action, or for a press on the button that Settings can show.
#pragma once

#include "app/modules/controls.hpp"
#include "screens/pointer_claim.hpp"
#include "ui/rect.hpp"

namespace romp {

class PingButton final : public Module, public PointerClaim, public Locator {
public:
    Declaration declare() const override {
        return {"ping button", {"controls", "play", "world sounds"}};
    }
    void start(Modules& modules) override { modules_ = &modules; }
    void react(float seconds) override;

    bool claims(Vec2 pixel) const override { return rect_ && rect_->contains(pixel); }
    /// Its id is "ping".
    Result<Vec2> locate_picture(std::string_view id) override;

    /// Nothing while it isn't shown.
    const std::optional<Rect>& rect() const { return rect_; }
    bool is_pressed() const { return is_pressed_; }

private:
    Modules* modules_ = nullptr;
    std::optional<Rect> rect_;
    bool is_pressed_ = false;
};

} // namespace romp
