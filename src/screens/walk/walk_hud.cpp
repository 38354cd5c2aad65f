#include "screens/walk/walk_hud.hpp"

#include "ui/icons.hpp"

namespace romp {
namespace {

std::pair<ui::Icon, std::string_view> face_of(Action action) {
    switch (action) {
    case Action::jump:
        return {ui::Icon::up, "Jump"};
    case Action::crouch:
        return {ui::Icon::down, "Duck"};
    case Action::swap_view:
        return {ui::Icon::eye, "View"};
    default:
        return {ui::Icon::carry, "Take"};
    }
}

void draw_knob(Canvas& canvas, Vec2 centre, float radius, const theme::CardColours& colours) {
    canvas.shadow(Rect::around(centre, Vec2(2 * radius)), radius, 0.2f * radius, 0.3f);
    canvas.disc(centre + Vec2(0, 0.1f * radius), radius, colours.edge);
    canvas.disc(centre, radius, colours.face);
}

} // namespace

void draw_thumbs(Canvas& canvas, const ThumbLayout& thumbs, const Controls& controls) {
    const InputFrame& input = controls.frame();
    const float rim = thumbs.stick_radius;
    if (rim > 0) {
        canvas.disc(thumbs.stick, rim, theme::white.faded(0.25f));
        canvas.ring(thumbs.stick, rim, 0.05f * rim, theme::white.faded(0.8f));
        draw_knob(canvas,
                  thumbs.stick + input.stroll * Vec2(1, -1) * (rim * (input.hurrying ? 1 : 0.6f)),
                  0.5f * rim, input.hurrying ? theme::chosen : theme::tool);
    }
    for (const auto& [action, centre, radius] : thumbs.buttons) {
        if (const std::optional<std::size_t> index = game_action_index(action)) {
            const std::string& label = controls.keymap().game_actions()[*index].label;
            const float fit = 1.7f * radius / std::max(ui::text_width(label, radius), 3 * radius);
            draw_knob(canvas, centre, radius, theme::chosen);
            canvas.centred_text(label, centre, fit * radius, theme::text);
            continue;
        }
        const auto [icon, label] = face_of(action);
        draw_knob(canvas, centre, radius, action == Action::pick_up ? theme::chosen : theme::tool);
        ui::draw_icon(canvas, icon, centre - Vec2(0, 0.24f * radius), 0.36f * radius, theme::text);
        canvas.centred_text(label, centre + Vec2(0, 0.42f * radius), 0.46f * radius, theme::text);
    }
}

void WalkHud::compose() {
    const PlayScreen& screen = modules_->get<PlayScreen>();
    if (!screen.is_open() || !screen.walk().is_on()) {
        return;
    }
    Canvas& canvas = modules_->get<Picture>().canvas();
    if (screen.walk().thumbs().stick_radius > 0) {
        draw_thumbs(canvas, screen.walk().thumbs(), modules_->get<Controls>());
    } else if (screen.aims_ahead() &&
               (!screen.palette().is_bare() || screen.chosen().id != "grab")) {
        const float dp = screen.palette().scale();
        canvas.disc(screen.palette().view() / 2.0f, 5.5f * dp, theme::text.faded(0.5f));
        canvas.disc(screen.palette().view() / 2.0f, 3.5f * dp, theme::white);
    }
}

} // namespace romp
