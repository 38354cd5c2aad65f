// Draws the newest tidings over the world until they fade.
#pragma once

#include "app/modules/picture.hpp"
#include "screens/together/tidings.hpp"

namespace romp {

/// Draws one with its bottom left corner at `foot`, no wider than `widest`, and gives its height.
float draw_tiding(Canvas& canvas, const Tidings::Line& line, Vec2 foot, float widest, float dp,
                  float opacity);

class TidingsHud final : public Module {
public:
    Declaration declare() const override { return {"tidings hud", {"tidings", "picture"}}; }
    void start(Modules& modules) override { modules_ = &modules; }
    void compose() override;

private:
    Modules* modules_ = nullptr;
};

} // namespace romp
