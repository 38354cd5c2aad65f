#include "screens/build/build_hud.hpp"

#include "app/playstation/console_target.hpp"
#include "screens/build/draw_bones.hpp"
#include "screens/build/draw_gizmo.hpp"
#include "screens/build/land/draw_land.hpp"
#include "screens/build/ways/walkable.hpp"
#include "terrain/relief.hpp"
#include "ui/form/draw_form.hpp"
#include "ui/form/pop_ups.hpp"
#include "ui/prompt.hpp"

namespace romp {
namespace {

/// Lengths are in dp.
constexpr struct {
    float sign = 13;
    float hint_size = 16;
    float readout_size = 15;
    float remark_size = 18;
    /// Signs that are further away would only be clutter.
    float sign_metres = 80;
} hud_tuning;

constexpr Ink spawn_ink{0xff8a3d};
constexpr Ink snag_ink{0xff7a6b};

} // namespace

void BuildHud::start(Modules& modules) {
    controls_ = &modules.get<Controls>();
    screen_ = &modules.get<BuildScreen>();
    walkable_ = &modules.get<Walkable>();
    canvas_ = &modules.get<Picture>().canvas();
}

void BuildHud::compose() {
    if (!screen_->is_open()) {
        return;
    }
    const build::Aim aim = screen_->aim_at(controls_->frame().pointer);
    const build::Showing& showing = screen_->showing();
    if (!screen_->bench().is_trying()) {
        draw_spawn(aim);
        draw_signs(aim);
    }
    draw_land_lines(*canvas_, screen_->bench().level().land, showing.markers, aim);
    draw_bones(*canvas_, screen_->bench(), aim);
    draw_gizmo(*canvas_, showing.handles, showing.hot_handle, aim.dp);
    if (showing.box) {
        canvas_->box(*showing.box, 4 * aim.dp, theme::white.faded(0.18f));
        canvas_->outline(*showing.box, 4 * aim.dp, 2 * aim.dp, theme::white);
    }
    draw_verdict(aim);
    ui::draw_form(*canvas_, screen_->form(), screen_->hovered());
    draw_words(aim);
}

void BuildHud::draw_signs(const build::Aim& aim) {
    const build::Workbench& bench = screen_->bench();
    const auto draw = [&](const Placement& marker, bool is_selected) {
        if (marker.block == marker_id && !marker.hidden) {
            draw_sign(aim, marker.position, build::icon_of(bench.world(), marker),
                      marker.light ? ui::ink_of(marker.light->colour) : theme::paper, is_selected);
        }
    };
    for (const ThingId id : bench.world().editor().lights()) {
        draw(bench.level().things.at(id), bench.selection.has(id));
    }
    const nav::Marks& marks = bench.world().systems().navigation->now().marks;
    for (const PooledList<ThingId>& ids : {marks.links.ids(), marks.volumes.ids()}) {
        for (const ThingId id : ids) {
            draw(bench.world().things().at(id).origin, bench.selection.has(id));
        }
    }
    if (const auto* target = bench.modules.find<ConsoleTarget>()) {
        for (const cook::Snag& snag : target->snags()) {
            if (bench.world().things().find(snag.thing) != nullptr) {
                const Bounds bounds = bench.world().bounds(snag.thing);
                draw_sign(aim, bounds.bottom_centre() + y_axis * (bounds.size().y + 0.4f),
                          snag.is_fatal ? ui::Icon::cross : ui::Icon::warning,
                          snag.is_fatal ? snag_ink : theme::paper, false);
            }
        }
    }
    if (const Placement* leader = bench.level().things.find(bench.selection.leader())) {
        draw(*leader, true);
    }
    for (const Markers::Preview& preview : screen_->showing().markers.previews) {
        draw(preview.placement, false);
    }
}

// A stalk down to the lawn shows how high it hangs.
void BuildHud::draw_sign(const build::Aim& aim, Vec3 point, ui::Icon icon, Ink face,
                         bool is_selected) {
    const std::optional<Vec2> centre = aim.pixel_of(point);
    if (!centre ||
        (!is_selected && glm::distance(point, aim.camera.eye) > hud_tuning.sign_metres)) {
        return;
    }
    if (const std::optional<Vec2> foot =
            aim.pixel_of(on_ground(screen_->bench().level().land, point))) {
        canvas_->line(std::array{*centre, *foot}, 1.5f * aim.dp, theme::white.faded(0.5f));
    }
    const float radius = hud_tuning.sign * aim.dp;
    canvas_->disc(*centre, radius + (is_selected ? 4 : 2) * aim.dp,
                  is_selected ? theme::caret : theme::white);
    canvas_->disc(*centre, radius, face);
    ui::draw_icon(*canvas_, icon, *centre, 0.62f * radius, theme::text);
}

void BuildHud::draw_spawn(const build::Aim& aim) {
    const Spawn& spawn = screen_->bench().level().settings.spawn;
    // Until it has been set, it matters only beside the level's settings.
    if (spawn == Spawn{} && !screen_->bench().selection.empty()) {
        return;
    }
    const Pose pose{spawn.position, turn_by_yaw(from_degrees(spawn.facing))};
    PooledList<Vec2> arrow;
    for (const Vec3 corner :
         {Vec3(0, 0, 0.9f), Vec3(0.35f, 0, 0.2f), Vec3(0, 0, 0.4f), Vec3(-0.35f, 0, 0.2f)}) {
        const std::optional<Vec2> pixel = aim.pixel_of(pose * corner);
        if (!pixel) {
            return;
        }
        arrow.push_back(*pixel);
    }
    canvas_->polygon(arrow, spawn_ink.faded(0.85f));
    draw_sign(aim, spawn.position, ui::Icon::flag, spawn_ink, false);
}

void BuildHud::draw_verdict(const build::Aim& aim) {
    if (walkable_->overview() == nullptr || screen_->bench().remark) {
        return;
    }
    const auto [words, is_trouble] = walkable_->overview()->verdict();
    const Rect& area = screen_->world_area();
    const float size = hud_tuning.hint_size * aim.dp;
    const float wrap = std::min(area.size().x - 60 * aim.dp, ui::text_width(words, size) + 2);
    const Vec2 extent = canvas_->measure(words, size, wrap);
    const Rect rect = Rect::around({area.centre().x, area.high.y - extent.y / 2 - size}, extent);
    canvas_->box(rect.grown(size / 2), size,
                 is_trouble ? theme::trouble : theme::text.faded(0.85f));
    canvas_->text(words, rect.low, size, theme::white, wrap);
}

void BuildHud::draw_words(const build::Aim& aim) {
    const Rect& area = screen_->world_area();
    const float dp = aim.dp;
    if (const std::string& readout = screen_->showing().readout; !readout.empty()) {
        const float size = hud_tuning.readout_size * dp;
        const Vec2 extent{ui::text_width(readout, size) + size, 1.6f * size};
        const Rect pill = Rect::around(aim.pixel + Vec2(extent.x / 2 + 22 * dp, 30 * dp), extent);
        canvas_->box(pill, size, theme::text.faded(0.85f));
        canvas_->centred_text(readout, pill.centre(), size, theme::white);
    }
    if (screen_->form().has_pop_up() || screen_->form().keyboard().is_shown() ||
        screen_->has_dialog()) {
        return;
    }
    if (const std::string_view hint = screen_->hint(); !hint.empty()) {
        draw_prompt(*canvas_, controls_->reworded(hint), {area.centre().x, area.low.y + 18 * dp},
                    hud_tuning.hint_size * dp, area.size().x, 1);
    }
    if (const auto& remark = screen_->bench().remark) {
        const float size = hud_tuning.remark_size * dp;
        const float wrap =
            std::min(area.size().x - 60 * dp, ui::text_width(remark->sentence, size) + 2);
        const Vec2 extent = canvas_->measure(remark->sentence, size, wrap);
        const float arrival = eased(-0.05f, 0.15f, remark->age);
        const Rect words =
            Rect::around({area.centre().x, area.high.y - extent.y / 2 - 22 * arrival * dp}, extent);
        canvas_->box(words.grown(11 * dp), 14 * dp,
                     (remark->is_trouble ? theme::trouble : theme::chosen.face).faded(arrival));
        canvas_->text(remark->sentence, words.low, size,
                      remark->is_trouble ? theme::white : theme::text, wrap);
    }
}

} // namespace romp
