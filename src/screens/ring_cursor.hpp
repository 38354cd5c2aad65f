// Draws the pad's pointer, over every screen.
#pragma once

#include "app/modules/controls.hpp"
#include "app/modules/picture.hpp"
#include "screens/ring_target.hpp"

namespace romp {

class RingCursor final : public Module {
public:
    Declaration declare() const override { return {"ring", {"controls", "picture"}}; }
    void start(Modules& modules) override { modules_ = &modules; }

    void compose() override {
        const InputFrame& input = modules_->get<Controls>().unhushed_frame();
        if (input.ring <= 0) {
            return;
        }
        Canvas& canvas = modules_->get<Picture>().canvas();
        const float dp = modules_->get<Display>().scale();
        const float radius = (input.pointer_down ? 13.0f : 18.0f) * dp;
        canvas.bring_to_front();
        const Ink edge = theme::text.faded(0.8f * input.ring);
        const Ink face = (input.pointer_down ? theme::chosen.face : theme::white).faded(input.ring);
        std::optional<Rect> control;
        modules_->each<RingTarget>(
            [&](const RingTarget& target) { control = control ? control : target.under_ring(); });
        if (control) {
            const float side = std::min(control->size().x, control->size().y);
            const float corner = std::clamp(0.3f * side, 10 * dp, 28 * dp);
            canvas.outline(control->grown(3 * dp), corner, 6 * dp, edge);
            canvas.outline(control->grown(3 * dp), corner, 3 * dp, face);
            return;
        }
        canvas.ring(input.pointer, radius, 9 * dp, edge);
        canvas.ring(input.pointer, radius, 5 * dp, face);
        canvas.disc(input.pointer, 3 * dp, theme::white.faded(input.ring));
    }

private:
    Modules* modules_ = nullptr;
};

} // namespace romp
