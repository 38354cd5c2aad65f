#include "screens/together/tidings_hud.hpp"

#include "screens/together/name_tag.hpp"
#include "screens/together/uncovered_area.hpp"

namespace romp {
namespace {

/// Lengths are in dp.
constexpr struct {
    float text = 21;
    float pitch = 26;
    Vec2 padding{13, 5};
    float gap = 6;
    float margin = 18;
    float above_hint = 66;
    float widest = 520;
    float chat_seconds = 12;
    float other_seconds = 4;
    float fade_seconds = 0.6f;
} tidings_look;

} // namespace

float draw_tiding(Canvas& canvas, const Tidings::Line& line, Vec2 foot, float widest, float dp,
                  float opacity) {
    const float size = tidings_look.text * dp;
    const Vec2 padding = tidings_look.padding * dp;
    const bool is_chat = line.kind == Tidings::Line::Kind::chat;
    const PooledText name = ui::shortened(line.name, widest / 3, size) + (is_chat ? ": " : " ");
    const float indent = line.name.empty() ? 0 : ui::text_width(name, size) + 2 * dp;
    const auto rows = ui::wrapped(line.text, widest - indent - 2 * padding.x, size);
    float width = 0;
    for (const std::string_view row : rows) {
        width = std::max(width, ui::text_width(row, size));
    }
    const Vec2 extent =
        Vec2(indent + width, static_cast<float>(rows.size()) * tidings_look.pitch * dp) +
        2.0f * padding;
    const Rect pill{foot - Vec2(0, extent.y), foot + Vec2(extent.x, 0)};
    const Ink face = line.kind == Tidings::Line::Kind::refusal ? theme::chosen.patch : theme::white;
    canvas.box(pill.grown(2 * dp), 19 * dp, ink_of(line.player).faded(opacity * opacity));
    canvas.box(pill, 17 * dp, face.faded(opacity));
    Vec2 pen = pill.low + padding + Vec2(0, 2 * dp);
    if (!line.name.empty()) {
        canvas.text(name, pen, size, deep_ink_of(line.player).faded(opacity), ui::Face::bold);
    }
    for (const std::string_view row : rows) {
        canvas.text(row, pen + Vec2(indent, 0), size, theme::text.faded(opacity), ui::Face::bold);
        pen.y += tidings_look.pitch * dp;
    }
    return extent.y + (tidings_look.gap + 2) * dp;
}

void TidingsHud::compose() {
    const auto& lines = modules_->get<Tidings>().lines();
    if (lines.empty() || lines.back().age > tidings_look.chat_seconds) {
        return;
    }
    const float dp = modules_->get<Display>().scale();
    const Rect area = uncovered_area(*modules_).grown(-tidings_look.margin * dp);
    const PlayerId me = modules_->get<Simulation>().me();
    Vec2 foot{area.low.x, area.high.y - (tidings_look.above_hint - tidings_look.margin) * dp};
    for (const Tidings::Line& line : lines | std::views::reverse) {
        using enum Tidings::Line::Kind;
        const float left =
            (line.kind == chat ? tidings_look.chat_seconds : tidings_look.other_seconds) - line.age;
        const bool is_for_me = line.kind == chat || (line.kind == refusal) == (line.player == me);
        if (left > 0 && is_for_me && foot.y > glm::mix(area.low.y, area.high.y, 0.35f)) {
            // The older lines have moved up before it shows.
            const float room = eased(0, 0.12f, line.age);
            const float arrival = eased(0.11f, 0.3f, line.age);
            foot.y -= room * draw_tiding(modules_->get<Picture>().canvas(), line,
                                         foot - Vec2(30 * dp * (1 - arrival), 0),
                                         std::min(tidings_look.widest * dp, area.size().x), dp,
                                         arrival * progress(0, tidings_look.fade_seconds, left));
        }
    }
}

} // namespace romp
