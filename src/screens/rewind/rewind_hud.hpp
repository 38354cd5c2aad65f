// Draws the rewind strip, the frame that says "this is the past", and news of saved pictures.
#pragma once

#include "app/modules/picture.hpp"
#include "screens/rewind/rewind_screen.hpp"

#include <array>

namespace romp {

class Photographer;

class RewindHud final : public Module {
public:
    Declaration declare() const override { return {"strip", {"rewind", "picture"}}; }
    void start(Modules& modules) override;
    void advance(float seconds) override;
    void compose() override;

private:
    void draw_past() const;
    // `sunk` is how far the strip has slid off the screen.
    void draw_rail(const Strip& strip, Vec2 sunk) const;
    void draw_landmarks(const Strip& strip, Vec2 sunk) const;
    void draw_handle(const Strip& strip, Vec2 sunk) const;
    void draw_button(const Strip& strip, Strip::Button button, Vec2 sunk) const;
    void draw_news(const Photographer& photographer) const;

    Modules* modules_ = nullptr;
    const Display* display_ = nullptr;
    const Simulation* simulation_ = nullptr;
    const RewindScreen* screen_ = nullptr;
    Picture* picture_ = nullptr;

    // Each of these eases between 0 and 1.
    float openness_ = 0;
    float pastness_ = 0;
    float handle_swell_ = 0;
    /// Below 0 when pressed.
    std::array<float, Strip::buttons.size()> lifts_{};
};

} // namespace romp
