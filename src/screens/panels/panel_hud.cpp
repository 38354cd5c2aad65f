#include "screens/panels/panel_hud.hpp"

namespace romp {
namespace {

constexpr Ink heading_ink{0xd9700b};

void draw_button(Canvas& canvas, const PanelSheet::Button& button, float dp, bool hovered,
                 bool pressed) {
    const theme::CardColours& colours = button.press.step == 0 ? theme::chosen : theme::tool;
    const Rect whole = button.rect.grown((hovered ? 0.0f : -2.0f) * dp);
    const Rect front =
        Rect{whole.low, whole.high - Vec2(0, 4 * dp)}.moved({0, pressed ? 3 * dp : 0});
    const float size = std::round(20 * dp);
    canvas.box(whole.moved({0, pressed ? dp : 0}), 14 * dp, colours.edge);
    canvas.box(front, 14 * dp, button.press.step == 0 ? colours.face : colours.patch);
    canvas.centred_text(ui::shortened(button.label, front.size().x - 8 * dp, size), front.centre(),
                        size, theme::text);
}

} // namespace

void PanelHud::compose() {
    const PanelScreen& screen = modules_->get<PanelScreen>();
    Canvas& canvas = modules_->get<Picture>().canvas();
    const InputFrame& input = modules_->get<Controls>().frame();
    for (const PanelSheet& sheet : screen.sheets()) {
        const float corner = 20 * sheet.dp;
        canvas.shadow(sheet.rect.moved({0, 4 * sheet.dp}), corner, 9 * sheet.dp, 0.3f);
        canvas.box(sheet.rect.moved({0, 5 * sheet.dp}), corner, theme::toy.edge);
        canvas.box(sheet.rect, corner, theme::paper);
        for (const PanelSheet::Line& line : sheet.lines) {
            canvas.text(line.text, line.corner, line.size,
                        line.kind == PanelSheet::Line::Kind::heading ? heading_ink : theme::text,
                        line.face());
        }
        for (const PanelSheet::Button& button : sheet.buttons) {
            if (&button == screen.focused()) {
                canvas.outline(button.rect.grown(2 * sheet.dp), 17 * sheet.dp, 3 * sheet.dp,
                               theme::text);
            }
            draw_button(canvas, button, sheet.dp,
                        input.has_pointer && button.rect.contains(input.pointer),
                        screen.is_pressed(button));
        }
    }
}

} // namespace romp
