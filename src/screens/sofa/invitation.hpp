// One person may go from the mouse to a pad, so a lone pad doesn't join by itself. When both seem
// to be in use at once, this offers whoever has the mouse to make the pad a second player.
#pragma once

#include "screens/click.hpp"
#include "screens/sofa/sofa.hpp"

namespace romp {

class Invitation final : public Module, public PointerClaim, public Locator {
public:
    Declaration declare() const override { return {"invitation", {"sofa"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void react(float seconds) override;

    bool claims(Vec2 pixel) const override;
    /// It is called "invite".
    Result<Vec2> locate_picture(std::string_view id) override;

    /// Nothing while it isn't showing.
    std::optional<Rect> card() const;
    /// How far it has slid in, from 0 to 1.
    float arrival() const;
    bool is_pressed() const { return click_.is_pressed(); }

private:
    void watch_devices(float seconds);

    static constexpr float long_ago = 1000;

    Modules* modules_ = nullptr;
    float seconds_since_desk_ = long_ago;
    float seconds_since_pad_ = long_ago;
    float seconds_shown_ = 0;
    float seconds_left_ = 0;
    std::size_t pads_ = 0;
    Click click_;
};

} // namespace romp
