#include "screens/look/look_hud.hpp"

#include "app/modules/simulation.hpp"
#include "screens/look/draw/advice.hpp"
#include "screens/look/draw/colours.hpp"
#include "screens/look/draw/draw_card.hpp"
#include "screens/look/draw/draw_controls.hpp"
#include "screens/look/draw/draw_graph.hpp"
#include "screens/play/card_portraits.hpp"
#include "screens/view/world_view.hpp"
#include "ui/prompt.hpp"

namespace romp {
namespace {

constexpr int portrait_pixels = 128;
constexpr float corner_dp = 24;
constexpr float advice_dp = 16;

} // namespace

void LookHud::start(Modules& modules) {
    controls_ = &modules.get<Controls>();
    simulation_ = &modules.get<Simulation>();
    screen_ = &modules.get<LookScreen>();
    view_ = &modules.get<WorldView>();
    picture_ = &modules.get<Picture>();
}

void LookHud::advance(float seconds) {
    seconds_ += seconds;
    const look::Panel* panel = screen_->panel();
    const auto key = panel != nullptr ? std::optional(panel->document().key()) : std::nullopt;
    const bool is_new = std::exchange(key_, key) != key;
    if (is_new) {
        motion_ = {};
        wire_values_ = {};
    }
    const std::string model = screen_->block() != nullptr ? screen_->block()->model : model_drawn_;
    if (std::exchange(model_drawn_, model) != model || is_new) {
        picture_->canvas().remove_picture(std::exchange(portrait_, PictureId::none));
    }
    if (panel != nullptr) {
        motion_.advance(*panel, seconds);
    }
}

void LookHud::compose() {
    const look::Panel* panel = screen_->panel();
    if (panel == nullptr) {
        return;
    }
    Canvas& canvas = picture_->canvas();
    const look::Layout& layout = panel->layout();
    const World& world = simulation_->world();
    const Activity& activity = world.scripts().activity();
    const float corner = layout.whole.low == Vec2(0) ? 0 : corner_dp * layout.dp;

    canvas.send_to_back();
    canvas.shadow(layout.whole, corner, 14 * layout.dp, 0.35f);
    canvas.box(layout.whole, corner, look::colours::frame,
               layout.whole.low.x > 0 ? Corners::left : Corners::top);
    draw_title(layout);
    if (layout.graph.size().x > 0) {
        look::Liveliness life{panel->document(), activity, world.now()};
        life.values = wire_values_.of(life);
        draw_graph(canvas, *panel, motion_, life, seconds_);
    }
    if (panel->shows_lua()) {
        panel->editor().draw(canvas, &activity, world.now());
    } else {
        draw_block_list(canvas, *panel, panel->list());
    }
    draw_buttons(canvas, *panel);
    draw_advice(*panel);
    draw_pop_ups(canvas, *panel, controls_->frame().pointer);
    panel->keyboard().draw(canvas);
    draw_remark(*panel);
}

void LookHud::draw_title(const look::Layout& layout) {
    Canvas& canvas = picture_->canvas();
    const float dp = layout.dp;
    if (portrait_ == PictureId::none) {
        const CardPortraits portraits(view_->cast());
        const Block* block = screen_->block();
        const DrawList scene = portraits.scene_of(
            block != nullptr ? Card{.id = block->id, .block = block} : Card{.id = "look"});
        portrait_ = canvas.add_picture(picture_->renderer().portrait(scene, portrait_pixels));
    }
    canvas.box(layout.picture, 15 * dp, theme::chosen.face);
    canvas.box(layout.picture.grown(-3 * dp), 12 * dp, theme::chosen.patch);
    canvas.picture(portrait_, layout.picture.grown(-4 * dp));

    const float room = layout.title.size().x;
    if (room < 40 * dp) {
        return;
    }
    const float fit = std::clamp(room / ui::text_width(screen_->title(), 31 * dp), 0.6f, 1.0f);
    const float size = 30 * dp * fit;
    canvas.text(ui::shortened(screen_->title(), room, size),
                layout.title.low + Vec2(0, 33 * dp - size), size, theme::text, ui::Face::bold);
    if (ui::text_width(screen_->subtitle(), 15 * dp) <= room) {
        canvas.text(screen_->subtitle(), layout.title.low + Vec2(0, 36 * dp), 15 * dp,
                    theme::quiet_text, ui::Face::bold);
    }
}

void LookHud::draw_advice(const look::Panel& panel) {
    Canvas& canvas = picture_->canvas();
    const Rect& footer = panel.layout().footer;
    const float dp = panel.layout().dp;
    const look::Advice advice = look::advice_for(panel, controls_->frame().device);
    if (advice.tone == look::Advice::Tone::prompt) {
        return draw_prompt(canvas, controls_->reworded(advice.words), footer.centre(),
                           advice_dp * dp, footer.size().x, 1);
    }
    const bool troubled = advice.tone == look::Advice::Tone::trouble;
    if (troubled) {
        canvas.box(footer.grown(-3 * dp), 12 * dp, theme::trouble);
    }
    const float room = footer.size().x - 24 * dp;
    const bool fits = ui::text_width(advice.words, advice_dp * dp) <= room;
    const float size = (fits ? advice_dp : 14) * dp;
    auto lines = ui::wrapped(advice.words, room, size);
    lines.resize(std::min<std::size_t>(lines.size(), 2));
    Vec2 at = footer.centre() - Vec2(0, size * 0.55f * (static_cast<float>(lines.size()) - 1));
    for (const std::string_view line : lines) {
        canvas.centred_text(line, at, size, troubled ? theme::white : theme::text);
        at.y += size * 1.1f;
    }
}

void LookHud::draw_remark(const look::Panel& panel) {
    if (const std::optional<look::Answers::Remark>& remark = panel.remark()) {
        const look::Layout& layout = panel.layout();
        const float arrival = eased(-0.04f, 0.12f, remark->age);
        look::draw_bubble(picture_->canvas(), remark->sentence,
                          remark->at + Vec2(0, (14 + 10 * arrival) * layout.dp), layout.room,
                          layout.dp,
                          (remark->refuses ? theme::trouble : theme::chosen.face).faded(arrival),
                          (remark->refuses ? theme::white : theme::text).faded(arrival));
    }
}

} // namespace romp
