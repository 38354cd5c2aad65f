#include "screens/together/tidings_hud.hpp"

#include "screens/build/build_screen.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/together/chat_button.hpp"
#include "screens/together/name_tag.hpp"
#include "screens/together/network.hpp"
#include "ui/button.hpp"
#include "ui/icons.hpp"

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
    const std::string name = ui::shortened(line.name, widest / 3, size) + (is_chat ? ": " : " ");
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

Rect TidingsHud::open_area() const {
    if (const auto* build = modules_->find<BuildScreen>(); build != nullptr && build->is_open()) {
        return build->world_area();
    }
    const auto* play = modules_->find<PlayScreen>();
    if (play == nullptr) {
        return {{}, modules_->get<Display>().size()};
    }
    const Palette& palette = play->palette();
    return {{0, palette.sky().high.y}, {palette.view().x, palette.top()}};
}

void TidingsHud::compose() {
    draw_chat_button();
    draw_trouble_on_the_line();
    const auto& lines = modules_->get<Tidings>().lines();
    if (lines.empty() || lines.back().age > tidings_look.chat_seconds) {
        return;
    }
    const float dp = modules_->get<Display>().scale();
    const Rect area = open_area().grown(-tidings_look.margin * dp);
    const PlayerId me = modules_->get<Simulation>().me();
    Vec2 foot{area.low.x, area.high.y - (tidings_look.above_hint - tidings_look.margin) * dp};
    for (const Tidings::Line& line : lines | std::views::reverse) {
        using enum Tidings::Line::Kind;
        const float left =
            (line.kind == chat ? tidings_look.chat_seconds : tidings_look.other_seconds) - line.age;
        const bool is_for_me = line.kind == chat || (line.kind == refusal) == (line.player == me);
        if (left > 0 && is_for_me && foot.y > glm::mix(area.low.y, area.high.y, 0.35f)) {
            const float arrival = eased(0, 0.2f, line.age);
            foot.y -= arrival * draw_tiding(modules_->get<Picture>().canvas(), line,
                                            foot - Vec2(30 * dp * (1 - arrival), 0),
                                            std::min(tidings_look.widest * dp, area.size().x), dp,
                                            arrival * progress(0, tidings_look.fade_seconds, left));
        }
    }
}

void TidingsHud::draw_chat_button() const {
    const auto* button = modules_->find<ChatButton>();
    const std::optional<Rect> rect = button != nullptr ? button->rect() : std::nullopt;
    if (!rect) {
        return;
    }
    Canvas& canvas = modules_->get<Picture>().canvas();
    const InputFrame& input = modules_->get<Controls>().frame();
    const float radius = rect->size().x / 2;
    const bool is_hovered = input.has_pointer && button->claims(input.pointer);
    const Vec2 face = ui::draw_round_button(canvas, *rect, is_hovered, button->is_pressed());
    ui::draw_icon(canvas, ui::Icon::chat, face + Vec2(0, 0.05f * radius), 0.55f * radius,
                  theme::text);
}

void TidingsHud::draw_trouble_on_the_line() const {
    using enum Together::Status::Stage;
    if (const auto [stage, words] = network_status(*modules_);
        !words.empty() && (stage == joining || stage == waiting || stage == reconnecting)) {
        const Rect area = open_area();
        const float dp = modules_->get<Display>().scale();
        Canvas& canvas = modules_->get<Picture>().canvas();
        const float size = 26 * dp;
        const auto rows = ui::wrapped(words, area.size().x - 3 * size, size);
        Vec2 extent{0, 1.2f * size * static_cast<float>(rows.size())};
        for (const std::string_view row : rows) {
            extent.x = std::max(extent.x, ui::text_width(row, size));
        }
        Rect rest = Rect::around(area.centre(), extent);
        const Rect pill = Rect::around(area.centre(), extent + Vec2(2, 1.2f) * size);
        canvas.shadow(pill, 1.2f * size, 9 * dp, 0.3f);
        canvas.box(pill, 1.2f * size, theme::paper);
        for (const std::string_view row : rows) {
            canvas.centred_text(row, rest.cut_top(1.2f * size).centre(), size, theme::text);
        }
    }
}

} // namespace romp
