#include "ui/button.hpp"

#include "ui/canvas.hpp"

namespace romp::ui {
namespace {

/// Lengths are in dp.
constexpr struct {
    float corner = 13;
    float edge = 4;
    float hover_lift = 1.5f;
    float margin = 5;
    float disabled_opacity = 0.45f;
} button_tuning;

/// Lengths are shares of its radius.
constexpr struct {
    float edge = 4.0f / 27;
    float shadow_drop = 1.0f / 27;
    float shadow_blur = 8.0f / 27;
} round_button_tuning;

} // namespace

Rect draw_button(Canvas& canvas, const Button& button, float dp) {
    const float opacity = button.enabled ? 1 : button_tuning.disabled_opacity;
    const bool hovered = button.hovered && button.enabled;
    const float rise =
        button.pressed ? 1 : button_tuning.edge + (hovered ? button_tuning.hover_lift : 0);
    const Rect base{button.rect.low + Vec2(0, button_tuning.edge * dp), button.rect.high};
    const Rect face = base.moved({0, -rise * dp});
    const float corner = std::min(button_tuning.corner * dp, face.size().y / 2);
    canvas.box(base, corner, button.colours.edge.faded(opacity));
    canvas.box(face, corner, (hovered ? button.colours.patch : button.colours.face).faded(opacity));

    if (!button.label.empty()) {
        const float wanted = button.label_dp * dp;
        const float room = face.size().x - 2 * button_tuning.margin * dp;
        const float fit = std::min(room / text_width(button.label, wanted, button.face), 1.0f);
        const float size = std::max(wanted * fit, 1.0f);
        const Vec2 extent{text_width(button.label, size, button.face), size};
        canvas.text(button.label, face.centre() - extent / 2.0f, size, theme::text.faded(opacity),
                    button.face);
    }
    return face;
}

Vec2 draw_round_button(Canvas& canvas, const Rect& rect, bool hovered, bool pressed) {
    const float radius = rect.size().x / 2;
    const theme::CardColours& colours = hovered ? theme::chosen : theme::action;
    const Vec2 face = rect.centre() - Vec2(0, pressed ? 0 : round_button_tuning.edge * radius);
    canvas.shadow(rect.moved({0, round_button_tuning.shadow_drop * radius}), radius,
                  round_button_tuning.shadow_blur * radius, 0.3f);
    canvas.disc(rect.centre(), radius, colours.edge);
    canvas.disc(face, radius, colours.face);
    return face;
}

} // namespace romp::ui
