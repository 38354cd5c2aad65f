#include "screens/shell/draw/shell_hud.hpp"

#include "screens/view/world_view.hpp"
#include "ui/button.hpp"
#include "ui/form/draw_form.hpp"

namespace romp {
namespace {

constexpr struct {
    float mood_rate = 22;
    float arrival_seconds = 0.28f;
    float arrival_dp = 46;
    float card_stagger_seconds = 0.05f;
    float veil_seconds = 0.15f;
    Ink veil{0x1c2f55, 0.5f};
} shell_look;

/// From 1 to 0, overshooting a little.
float still_to_come(float seconds) {
    const float left = progress(shell_look.arrival_seconds, 0, seconds);
    return left * left * (2.9f * left - 1.9f);
}

} // namespace

void ShellHud::start(Modules& modules) {
    modules_ = &modules;
    shell_ = &modules.get<Shell>();
    picture_ = &modules.get<Picture>();
    gallery_.emplace(*picture_, modules.get<WorldView>().cast(), shell_->waits());
}

void ShellHud::advance(float seconds) {
    const menu::Page* page = shell_->page();
    const bool is_still = shell_->preferences().reduced_motion;
    seconds_ = is_still ? 0 : seconds_ + seconds;
    veil_ = approach(veil_, page != nullptr && page->is_veiled() ? 1 : 0,
                     seconds / shell_look.veil_seconds);
    if (std::exchange(page_, page) != page ||
        (page != nullptr && page->sheet().widgets().empty())) {
        moods_.clear();
        seconds_listed_ = 0;
    }
    seconds_listed_ += is_still ? 9 : seconds;
    if (page == nullptr) {
        return;
    }
    const ui::Form& form = page->sheet().form();
    const ui::Control* hovered = shell_->hovered();
    const float pull = std::min(shell_look.mood_rate * seconds, 1.0f);
    for (const auto& [index, widget] : page->sheet().widgets()) {
        const ui::Control& control = form.controls()[index];
        const float lit = widget.lit ? 1 : 0;
        if (!widget.id.empty()) {
            auto& mood = moods_.try_emplace(widget.id, menu::Painter::Mood{0, lit}).first->second;
            const float lift = form.is_pressed(control) ? -0.4f : &control == hovered ? 1 : 0;
            mood = {glm::mix(mood.lift, lift, pull), glm::mix(mood.lit, lit, pull)};
        }
    }
}

void ShellHud::compose() {
    Canvas& canvas = picture_->canvas();
    const auto& display = modules_->get<Display>();
    const menu::Page* page = shell_->page();
    menu::Painter painter(canvas, *gallery_, display.scale(), seconds_);
    draw_stage();
    if (page != nullptr) {
        // The palette and the game's own screens would only be clutter behind it.
        canvas.wipe();
    }
    if (veil_ > 0) {
        canvas.box({{}, display.size()}, 0, shell_look.veil.faded(veil_));
    }
    if (page != nullptr) {
        gallery_->begin(modules_->get<Simulation>().world().blocks());
        draw_page(*page, painter);
    } else if (const std::optional<Rect> button = shell_->pause_button()) {
        draw_pause_button(*button, painter);
    }
}

void ShellHud::draw_stage() {
    DrawList& list = picture_->list();
    if (shell_->stage().is_apart()) {
        list.clear();
        list.weather.reset();
        list.to_sun = DrawList{}.to_sun;
    }
    stage_.draw(list, shell_->stage(), modules_->get<WorldView>().cast(),
                modules_->get<Simulation>().world().blocks());
}

void ShellHud::draw_page(const menu::Page& page, menu::Painter& painter) {
    Canvas& canvas = painter.canvas;
    const ui::Form& form = page.sheet().form();
    if (page.is_plain()) {
        return ui::draw_form(canvas, form, shell_->hovered());
    }
    // A board arrives in one piece. Without one, the cards spring up one after another.
    float late = 0;
    std::string_view list;
    for (const auto& [index, widget] : page.sheet().widgets()) {
        const ui::Control& control = form.controls()[index];
        const float distance = page.is_veiled() ? shell_look.arrival_dp * painter.dp
                                                : page.sheet().view().size().y / 2;
        const Vec2 offset{0, distance * still_to_come(seconds_listed_ - late)};
        late += page.is_veiled() ? 0 : shell_look.card_stagger_seconds;
        if (std::exchange(list, control.scroll) != control.scroll && !list.empty()) {
            const ui::Form::Scroll& scroll = form.scroll(control.scroll);
            if (const float seen = scroll.area.size().y; scroll.height > seen + 1) {
                const Vec2 top =
                    offset + Vec2(scroll.area.high.x,
                                  scroll.area.low.y + seen * scroll.offset / scroll.height);
                canvas.box({top, top + Vec2(6 * painter.dp, seen * seen / scroll.height)},
                           3 * painter.dp, theme::toy.edge);
            }
        }
        if (!control.rect.overlaps(control.clip)) {
            continue;
        }
        canvas.push_clip(control.scroll.empty() ? control.clip : control.clip.moved(offset));
        const auto mood = moods_.find(widget.id);
        painter.paint(widget, widget.rect.moved(offset),
                      mood != moods_.end() ? mood->second
                                           : menu::Painter::Mood{0, widget.lit ? 1.0f : 0.0f});
        canvas.pop_clip();
    }
    ui::draw_typing(canvas, form);
}

void ShellHud::draw_pause_button(const Rect& rect, menu::Painter& painter) const {
    const InputFrame& input = modules_->get<Controls>().frame();
    const bool is_hovered = input.has_pointer && shell_->claims(input.pointer);
    const float unit = rect.size().x / pause_button_dp;
    const Vec2 face =
        ui::draw_round_button(painter.canvas, rect, is_hovered, shell_->is_pause_button_pressed());
    for (const float side : {-7.0f, 7.0f}) {
        painter.canvas.box(Rect::around(face + Vec2(side * unit, 0), Vec2(8, 24) * unit), 4 * unit,
                           theme::text);
    }
}

} // namespace romp
