// `Shell`: working the page that is on top, with any device or from a replay.
#include "base/text.hpp"
#include "screens/shell/shell.hpp"

namespace romp {
namespace {

constexpr std::string_view replay_prefix = "menu.";
/// It makes the dense rows of a plain form as big as the other pages' targets.
constexpr float plain_form_zoom = 1.72f;

bool moves_by_steps(const InputFrame& input) {
    return input.by_keys || input.device == Device::pad;
}

} // namespace

void Shell::begin_page() {
    repose_.disturb();
    modules_->get<Display>().set_share(std::nullopt);
    has_focused_ = false;
    pause_click_.cancel();
    pages_.back()->sheet().form().put_down();
}

void Shell::lay_out() {
    menu::Page& top = *pages_.back();
    ui::Form& form = top.sheet().form();
    const auto& display = modules_->get<Display>();
    const bool steps = moves_by_steps(controls_->unhushed_frame());
    const float zoom = top.is_plain() && !form.is_roomy() ? plain_form_zoom : 1;
    top.sheet().begin(display.size(), display.scale() * zoom, steps);
    top.list();
    if (steps && !has_focused_ && form.find(top.focus()) != nullptr) {
        has_focused_ = true;
        form.focus(top.focus());
    }
    form.end();
}

void Shell::run_page(const InputFrame& input, float seconds) {
    menu::Page* top = pages_.back().get();
    const bool is_taken = top->react(input, seconds);
    for (const Happening& happening : input.happenings) {
        // The rest of the frame's input was meant for the page that has gone.
        if (is_taken || page() != top) {
            return;
        }
        handle(happening, input);
    }
    top->sheet().form().advance(input, seconds);
    const std::string now = hovered() != nullptr ? hovered()->id : "";
    if (std::exchange(last_hovered_, now) != now && !now.empty() && !input.pointer_down) {
        sound(Cue::tick);
    }
}

void Shell::handle(const Happening& happening, const InputFrame& input) {
    menu::Page& top = *pages_.back();
    ui::Form& form = top.sheet().form();
    const bool steps = moves_by_steps(input) && !form.is_typing();
    // The first key or button finds the pointer wherever the mouse left it.
    if (const ui::Control* first = form.find(top.focus());
        steps && !has_focused_ && first != nullptr && form.at(happening.position) == nullptr) {
        if (moves_focus(happening.action) && happening.kind == Happening::Kind::action) {
            return;
        }
        if (happening.kind == Happening::Kind::pressed && first->click) {
            sound(Cue::choose);
            return auto(first->click)();
        }
    }
    has_focused_ = has_focused_ || (steps && form.at(happening.position) != nullptr);

    const ui::Control* under = form.at(happening.position);
    const int step = int{happening.is(Action::focus_right)} - int{happening.is(Action::focus_left)};
    if (step != 0 && steps && under != nullptr && under->nudge) {
        sound(Cue::tick);
        return auto(under->nudge)(step);
    }
    if (happening.kind == Happening::Kind::released && under != nullptr &&
        form.is_pressed(*under) && (under->click || under->slide)) {
        sound(Cue::choose);
    }
    if (!form.handle(happening, input.device)) {
        return page() == &top ? lay_out() : void();
    }
    if (happening.is(Action::close)) {
        sound(Cue::poof);
        top.back();
    } else if (happening.is(Action::pause) && !is_on_title_) {
        close();
    } else if (happening.is(Action::next_part) || happening.is(Action::previous_part)) {
        sound(Cue::choose);
        top.turn(happening.is(Action::next_part) ? 1 : -1);
        focus_lit_tab();
    }
}

void Shell::focus_lit_tab() {
    lay_out();
    menu::Sheet& sheet = pages_.back()->sheet();
    for (const menu::Widget& widget : std::views::values(sheet.widgets())) {
        if (widget.kind == menu::Widget::Kind::tab && widget.lit) {
            sheet.form().focus(widget.id);
        }
    }
}

const ui::Control* Shell::hovered() const {
    const InputFrame& input = controls_->unhushed_frame();
    return is_open() && input.has_pointer ? page()->sheet().form().at(input.pointer) : nullptr;
}

std::optional<Rect> Shell::under_ring() const {
    const ui::Control* control = hovered();
    if (control == nullptr || page()->sheet().form().is_typing()) {
        return std::nullopt;
    }
    return Rect{glm::max(control->rect.low, control->clip.low),
                glm::min(control->rect.high, control->clip.high)};
}

Result<Vec2> Shell::locate_picture(std::string_view id) {
    if (!id.starts_with(replay_prefix)) {
        stand_aside();
        return fail({.sentence = "The menus have no picture called " + in_quotes(id) + "."});
    }
    const std::string_view name = id.substr(replay_prefix.size());
    open_first();
    if (const std::optional<Rect> button = pause_button(); button && name == "pause") {
        return button->centre();
    }
    if (!is_open()) {
        return fail({.sentence = "No menu is open.", .detail = "menu.pause opens one."});
    }
    stage_.skip_intro();
    has_focused_ = true;
    ui::Form& form = pages_.back()->sheet().form();
    form.list_all_rows(true);
    lay_out();
    if (const ui::Control* found = form.find(name)) {
        form.reveal(*found);
    }
    form.list_all_rows(false);
    lay_out();
    if (const ui::Control* found = form.find(name)) {
        return found->rect.centre();
    }
    if (const auto key =
            name.starts_with("key:") ? form.keyboard().locate(name.substr(4)) : std::nullopt) {
        return *key;
    }
    std::string known;
    for (const ui::Control& control : form.controls()) {
        known += control.id.empty() ? "" : fmt::format(" {}{}", replay_prefix, control.id);
    }
    return fail({.sentence = "Nothing called " + in_quotes(id) + " is on this page.",
                 .detail = "It has:" + known});
}

Result<Vec2> Shell::locate_world(Vec3 /*point*/) {
    stand_aside();
    return fail({.sentence = "The menus aren't in the world."});
}

} // namespace romp
