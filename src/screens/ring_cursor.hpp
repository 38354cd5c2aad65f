// Draws the pad's pointer, over every screen.
#pragma once

#include "app/modules/controls.hpp"
#include "app/modules/picture.hpp"

namespace romp {

class RingCursor final : public Module {
public:
    Declaration declare() const override { return {"ring", {"controls", "picture"}}; }
    void start(Modules& modules) override { modules_ = &modules; }

    void compose() override {
        const InputFrame& input = modules_->get<Controls>().frame();
        if (input.ring <= 0) {
            return;
        }
        Canvas& canvas = modules_->get<Picture>().canvas();
        const float dp = modules_->get<Display>().scale();
        const float radius = (input.pointer_down ? 13.0f : 18.0f) * dp;
        canvas.bring_to_front();
        canvas.ring(input.pointer, radius, 9 * dp, theme::text.faded(0.8f * input.ring));
        canvas.ring(input.pointer, radius, 5 * dp,
                    (input.pointer_down ? theme::chosen.face : theme::white).faded(input.ring));
        canvas.disc(input.pointer, 3 * dp, theme::white.faded(input.ring));
    }

private:
    Modules* modules_ = nullptr;
};

} // namespace romp
