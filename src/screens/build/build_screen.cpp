// `BuildScreen`: laying it out, and sharing out the pointer.
#include "screens/build/build_screen.hpp"

#include "app/playstation/console_target.hpp"
#include "game/picking.hpp"
#include "screens/build/console/console_card.hpp"
#include "screens/build/deeds.hpp"
#include "screens/look/play_area.hpp"
#include "screens/pointer_claim.hpp"

namespace romp {
namespace {

constexpr float remark_seconds = 4;

} // namespace

BuildScreen::Desk::Desk(BuildScreen& screen, Modules& modules)
    : bench(modules), form(modules.get<Controls>().clipboard()), empty_hand(bench),
      toolbar(bench, form, modules.get<LevelFiles>(), panes,
              [&screen](Action action) { screen.act(action); }),
      outliner(bench, form),
      browser(bench, form, panes,
              [&screen] { screen.ask_for_file(build::FileDialog::Purpose::packs); }),
      inspector(bench, form),
      land_panel(bench, form, std::bind_front(&BuildScreen::open_dialog, &screen)) {}

void BuildScreen::start(Modules& modules) {
    modules_ = &modules;
    display_ = &modules.get<Display>();
    controls_ = &modules.get<Controls>();
    modes_ = &modules.get<Modes>();
    files_ = &modules.get<LevelFiles>();
    desk_ = std::make_unique<Desk>(*this, modules);
    if (is_open()) {
        enter();
    }
}

void BuildScreen::enter() {
    modules_->get<Display>().set_share(std::nullopt);
    modules_->get<Simulation>().enter_build();
    desk_->bench.tidy_up();
    target_sent_.reset();
    repose_.disturb();
    if (!std::exchange(has_seen_level_, true)) {
        take_in_level(desk_->bench);
    }
    lay_out();
    show(controls_->frame());
    controls_->ask_for(InputContext::build);
}

void BuildScreen::drop_drag() {
    desk_->empty_hand.cancel();
    desk_->outliner.let_go(std::nullopt);
}

void BuildScreen::put_everything_down() {
    drop_drag();
    desk_->bench.take_up(nullptr);
    desk_->form.put_down();
    desk_->dialog.reset();
    tool_has_press_ = false;
}

void BuildScreen::leave() {
    put_everything_down();
    modules_->get<Simulation>().leave_build();
}

void BuildScreen::after_opening(const World& /*world*/) {
    has_seen_level_ = false;
    put_everything_down();
    desk_->bench.selection.set({});
    desk_->outliner.start_afresh();
    desk_->browser.start_afresh();
    if (is_open()) {
        enter();
    }
}

void BuildScreen::react(float seconds) {
    if (!is_open()) {
        return;
    }
    build::Workbench& bench = desk_->bench;
    const InputFrame& input = controls_->frame();
    const build::Tool* held = bench.tool();
    if (bench.remark) {
        bench.remark->age += seconds;
        bench.remark = bench.remark->age > remark_seconds ? std::nullopt : bench.remark;
    }
    // What was listed last frame is what the player saw, but the level may have changed under it.
    bench.tidy_up();
    if (must_lay_out()) {
        lay_out();
    }
    for (const Happening& happening : input.happenings) {
        if (is_open() && !modes_->has_just_switched() && !files_->is_opening()) {
            handle(happening);
        }
    }
    if (!is_open()) {
        return;
    }
    pixel_ = input.pointer;
    bench.shift = input.shift || bench.shift_lock;
    if (desk_->form.advance(input, seconds)) {
        lay_out();
    }
    steer(input, seconds);
    if (input.has_pointer) {
        tool().move(aim_at(input.pointer));
    }
    show(input);
    guide_ring(bench.tool() != nullptr && bench.tool() != held);
    const bool is_on_panels = desk_->form.covers(input.pointer) && !tool_has_press_;
    controls_->ask_for(is_on_panels ? InputContext::build_panels : InputContext::build);
    if (desk_->form.is_typing()) {
        controls_->ask_to_type();
    }
}

void BuildScreen::handle(const Happening& happening) {
    build::Workbench& bench = desk_->bench;
    const bool is_action = happening.kind == Happening::Kind::action;
    const bool begins = is_action || happening.kind == Happening::Kind::pressed;
    const auto* looker = modules_->find<Looker>();
    if (begins && (is_action ? looker != nullptr && looker->has_controls()
                             : is_claimed(happening.position))) {
        return;
    }
    pixel_ = happening.position;
    bench.shift = happening.shift || bench.shift_lock;
    if (begins && tool().is_mid_edit() && !is_action && desk_->form.covers(pixel_)) {
        const ui::Control* pressed = desk_->form.at(pixel_);
        // Anything but turning what is carried would edit it behind the tool's back.
        if (pressed == nullptr || pressed->id != "turn") {
            bench.take_up(nullptr);
        }
    }
    const bool was_typing = desk_->form.is_typing();
    if (begins && !tool().is_mid_edit() && !desk_->form.has_press() &&
        (is_action || !desk_->form.has_pop_up())) {
        bench.begin_step();
    }
    if (happening.kind == Happening::Kind::cancelled && desk_->form.has_press()) {
        bench.abandon();
    }
    const std::optional<Happening> left =
        tool_has_press_ ? happening : desk_->form.handle(happening, controls_->frame().device);
    // The press that ends the typing goes on to do something else.
    if (was_typing && !desk_->form.is_typing()) {
        bench.begin_step();
    }
    if (left && is_action) {
        act(left->action);
    } else if (left) {
        on_pointer(*left);
    }
    bench.tidy_up();
    if (is_open() && (happening.kind != Happening::Kind::moved || desk_->form.has_press())) {
        lay_out();
    }
}

void BuildScreen::on_pointer(const Happening& happening) {
    const build::Aim aim = aim_at(happening.position);
    switch (happening.kind) {
    case Happening::Kind::pressed:
        tool_has_press_ = true;
        return tool().press(aim);
    case Happening::Kind::moved:
        return tool().move(aim);
    case Happening::Kind::released:
        tool_has_press_ = false;
        desk_->outliner.let_go(happening.position);
        return tool().release(aim);
    default:
        tool_has_press_ = false;
        drop_drag();
        tool().interrupt();
        // A second finger is there for the camera, and what waits to be placed can go on waiting.
        return tool().is_mid_edit() ? desk_->bench.take_up(nullptr) : void();
    }
}

void BuildScreen::guide_ring(bool has_new_tool) {
    std::optional<Vec2> to = desk_->form.take_ring_wish();
    if (aim_at(pixel_).in_world) {
        last_in_world_ = pixel_;
    } else if (has_new_tool && !controls_->frame().pointer_down) {
        to = last_in_world_.value_or(layout_.world.centre());
    }
    if (to) {
        controls_->guide_ring(*to);
    }
}

void BuildScreen::show(const InputFrame& input) {
    const build::Workbench& bench = desk_->bench;
    build::Aim aim = aim_at(input.pointer);
    aim.in_world = aim.in_world && input.has_pointer;
    showing_ = {};
    tool().show(aim, showing_);
    showing_.markers.walkable = bench.shows_walkable;
    if (!bench.is_trying()) {
        showing_.markers.selected.assign_range(bench.highlighted());
        showing_.markers.outlined =
            desk_->panes.land && layout_.inspector ? desk_->land_panel.chosen() : TerrainId::none;
        showing_.markers.grid_step = bench.snap.metres > 0 && !bench.shows_walkable
                                         ? std::optional(bench.snap.metres)
                                         : std::nullopt;
    }
}

bool BuildScreen::must_lay_out() {
    const build::Workbench& bench = desk_->bench;
    const Simulation& simulation = modules_->get<Simulation>();
    const ToyShelf& shelf = bench.packs.shelf();
    const auto* console = modules_->find<ConsoleTarget>();
    // These change with nobody touching them.
    if (desk_->dialog || desk_->panes.film || simulation.is_shared() || files_->is_opening() ||
        (console != nullptr && console->is_on()) || controls_->is_hushed() ||
        std::ranges::any_of(shelf.looked_in(), &ToyShelf::Source::searching)) {
        repose_.disturb();
    }
    const Rect area = play_area(*modules_, *display_);
    return repose_.must_list(
        desk_->form, controls_->frame(), area.size(), display_->scale(),
        {simulation.revision(), bench.world().blocks().revision(), bench.selection.revision(),
         shelf.catalog().revision(), shelf.progress().done, shelf.progress().total,
         shelf.looked_in().size(), hash_of(std::as_bytes(std::span(files_->state())))});
}

void BuildScreen::lay_out() {
    Desk& desk = *desk_;
    const Vec2 view = display_->size();
    if (desk.dialog && desk.dialog->is_over()) {
        desk.dialog.reset();
        controls_->guide_ring(layout_.world.centre());
    }
    desk.form.begin(view, display_->scale());
    if (is_looking_inside()) {
        layout_ = {};
        layout_.world = play_area(*modules_, *display_);
        return desk.form.end();
    }
    layout_ = {desk.panes, view, desk.toolbar.add(view, layout_.outliner.has_value()), desk.form};
    if (layout_.outliner) {
        desk.outliner.add(*layout_.outliner);
    }
    if (layout_.browser) {
        desk.browser.add(*layout_.browser);
    }
    if (layout_.inspector) {
        desk.panes.land ? desk.land_panel.add(*layout_.inspector)
                        : desk.inspector.add(*layout_.inspector);
    }
    build::add_console_card(desk.bench, desk.form, layout_.world);
    if (layout_.film) {
        desk.film_panel.add(*layout_.film);
        desk.film_panel.add_captions(layout_.world);
    }
    if (desk.dialog) {
        desk.dialog->add(view);
    }
    desk.form.end();
}

build::Tool& BuildScreen::tool() const {
    return desk_->bench.tool() != nullptr ? *desk_->bench.tool() : desk_->empty_hand;
}

bool BuildScreen::is_looking_inside() const {
    const auto* looker = modules_->find<Looker>();
    return looker != nullptr && looker->opened() != nullptr;
}

bool BuildScreen::is_claimed(Vec2 pixel) const {
    bool claimed = false;
    modules_->each<PointerClaim>(
        [&](const PointerClaim& claim) { claimed = claimed || claim.claims(pixel); });
    return claimed;
}

std::optional<Vec3> BuildScreen::pointed_at() const {
    const InputFrame& input = controls_->frame();
    const build::Aim aim = aim_at(input.pointer);
    if (!input.has_pointer || !aim.in_world) {
        return std::nullopt;
    }
    return pick(desk_->bench.world(), aim.ray()).transform([](const Pick& seen) {
        return seen.point;
    });
}

build::Aim BuildScreen::aim_at(Vec2 pixel) const {
    return {.camera = camera(),
            .view = display_->size(),
            .dp = display_->scale(),
            .device = controls_->frame().device,
            .pixel = pixel,
            .in_world = !desk_->form.covers(pixel) && !is_claimed(pixel)};
}

const ui::Control* BuildScreen::hovered() const {
    const InputFrame& input = controls_->frame();
    return input.has_pointer && !tool_has_press_ ? desk_->form.at(input.pointer) : nullptr;
}

std::optional<Rect> BuildScreen::under_ring() const {
    const ui::Control* control = is_open() && !desk_->form.is_typing() ? hovered() : nullptr;
    if (control == nullptr || control->slide) {
        return std::nullopt;
    }
    return Rect{glm::max(control->rect.low, control->clip.low),
                glm::min(control->rect.high, control->clip.high)};
}

std::string_view BuildScreen::hint() const {
    const ui::Control* control = hovered();
    const InputFrame& input = controls_->frame();
    if (input.device == Device::pad && control != nullptr &&
        (control->hint.empty() || control->hint.contains('[') || control->nudge)) {
        return control->nudge ? "[LB] [RB] step it   [A] types   [B] back"
                              : "[D-pad] moves   [A] presses   [B] back";
    }
    if (control != nullptr && !control->hint.empty()) {
        return control->hint;
    }
    return desk_->dialog || is_looking_inside() ? "" : tool().hint(input.device);
}

} // namespace romp
