// `Form`: what presses, drags, keys and the d-pad do.
#include "ui/form/form.hpp"

namespace romp::ui {
namespace {

/// Lengths are in dp.
constexpr struct {
    float slop = 8;
    float per_nudge = 10;
    float first_repeat_seconds = 0.4f;
    float repeat_seconds = 0.06f;
    float per_wheel_step = 56;
    /// For the d-pad, a step sideways counts for this many ahead.
    float sideways_cost = 4;
} press_tuning;

Vec2 direction_of(Action action) {
    constexpr std::array<Vec2, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return directions.at(std::to_underlying(action) - std::to_underlying(Action::focus_left));
}

/// A control's function may list the controls anew, so it is called on a copy.
template <class... Arguments>
void call(const std::function<void(Arguments...)>& function, Arguments... arguments) {
    if (function) {
        std::invoke(auto(function), arguments...);
    }
}

} // namespace

std::optional<Happening> Form::handle(const Happening& happening, Device device) {
    device_ = device;
    const OnScreenKeyboard::Reply reply = keyboard_.handle(happening);
    ring_to_ = reply.ring_to ? reply.ring_to : ring_to_;
    if (reply.typed) {
        on_typing(*reply.typed);
    }
    if (reply.taken || on_typing(happening)) {
        return std::nullopt;
    }
    bool taken = false;
    switch (happening.kind) {
    case Happening::Kind::pressed:
        taken = on_press(happening.position);
        break;
    case Happening::Kind::moved:
        taken = on_move(happening.position);
        break;
    case Happening::Kind::released:
        taken = on_release(happening.position);
        break;
    case Happening::Kind::cancelled:
        press_.reset();
        break;
    case Happening::Kind::action:
        taken = on_action(happening);
        break;
    }
    return taken ? std::nullopt : std::optional(happening);
}

bool Form::on_typing(const Happening& happening) {
    if (!is_typing()) {
        return false;
    }
    using enum TextField::Outcome;
    const TextField::Outcome outcome = field_.handle(happening, clipboard_);
    if ((types_live_ || outcome == applied || outcome == left) && field_.text() != text_applied_) {
        text_applied_ = field_.text();
        call<const std::string&>(apply_text_, text_applied_);
    }
    if (outcome == applied || outcome == cancelled) {
        ring_to_ = last_used_.centre();
    }
    const Control* typed = find(typing_id_);
    if (typed != nullptr && happening.is(Action::enter)) {
        call(typed->enter);
    } else if (typed != nullptr && happening.is(Action::tab)) {
        const Control* end = controls_.data() + controls_.size();
        const Control* next = std::find_if(typed + 1, end, [](auto& it) { return bool(it.type); });
        type_in(next != end ? next->id : "");
    }
    return outcome != left && (outcome != ignored || happening.kind == Happening::Kind::action);
}

void Form::start_typing(const Control& control) {
    last_used_ = control.rect;
    typing_id_ = control.id;
    apply_text_ = control.type;
    types_live_ = control.types_live;
    text_applied_ = control.dim ? "" : control.text;
    field_.open(text_applied_);
    typing_ = control.nudge ? OnScreenKeyboard::Typing::number : OnScreenKeyboard::Typing::text;
    keyboard_.place(view_, dp_, typing_, device_);
    ring_to_ = keyboard_.first_stop();
    reveal(control);
}

bool Form::on_press(Vec2 pixel) {
    if (!covers(pixel)) {
        return false;
    }
    press_ = {.scroll = scroll_at(pixel), .from = pixel, .last = pixel};
    if (pop_up_ && !pop_up_->rect.contains(pixel)) {
        pop_up_.reset();
    } else if (const Control* control = at(pixel)) {
        press_->id = control->id;
        press_->rect = last_used_ = control->rect;
        if (control->slide) {
            press_->use = Press::Use::slide;
            on_move(pixel);
        } else if (control->repeats) {
            press_->seconds_to_repeat = press_tuning.first_repeat_seconds;
            call(control->click);
        }
    }
    return true;
}

void Form::begin_drag(Vec2 pixel) {
    const Control* control = find(press_->id);
    const Vec2 gone = glm::abs(pixel - press_->from);
    const bool is_sideways = gone.x > gone.y;
    if (control != nullptr && control->nudge && is_sideways) {
        press_->use = Press::Use::nudge;
    } else if (control != nullptr && control->pull && (is_sideways || device_ != Device::finger)) {
        press_.reset();
        call(control->pull);
    } else if (!press_->scroll.empty() && press_->seconds_to_repeat == 0) {
        press_->use = Press::Use::scroll;
    }
}

bool Form::on_move(Vec2 pixel) {
    if (press_ && press_->use == Press::Use::click &&
        glm::distance(pixel, press_->from) > press_tuning.slop * dp_) {
        begin_drag(pixel);
    }
    if (!press_) {
        return false;
    }
    const Control* control = find(press_->id);
    if (press_->use == Press::Use::scroll) {
        // A finger that leaves the list with a picture under it is carrying that picture out.
        if (control != nullptr && control->pull && !covers(pixel)) {
            press_.reset();
            call(control->pull);
            return false;
        }
        scroll_by(press_->scroll, std::exchange(press_->last, pixel).y - pixel.y);
    } else if (control != nullptr && press_->use == Press::Use::slide) {
        call(control->slide, progress(press_->rect.low.x, press_->rect.high.x, pixel.x));
    } else if (control != nullptr && press_->use == Press::Use::nudge) {
        const auto steps =
            static_cast<int>((pixel.x - press_->from.x) / (press_tuning.per_nudge * dp_));
        if (const int more = steps - std::exchange(press_->nudged, steps); more != 0) {
            call(control->nudge, more);
        }
    }
    return true;
}

bool Form::on_release(Vec2 pixel) {
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    // Rows change size only between presses, and not under one.
    roomy_ = device_ == Device::finger;
    const Control* control = press ? find(press->id) : nullptr;
    if (control != nullptr && press->use == Press::Use::click && press->rect.contains(pixel)) {
        if (control->type) {
            start_typing(*control);
        } else if (!control->repeats) {
            call(control->click);
        }
    }
    return press.has_value();
}

bool Form::on_action(const Happening& happening) {
    const Control* control = at(happening.position);
    const int steps = int{happening.is(Action::turn_on)} - int{happening.is(Action::turn_back)};
    if (moves_focus(happening.action)) {
        move_focus(happening.position, direction_of(happening.action));
    } else if (happening.is(Action::close) && pop_up_) {
        close_pop_up();
    } else if (steps != 0 && device_ == Device::pad && control != nullptr && control->nudge) {
        call(control->nudge, steps);
    } else {
        return false;
    }
    return true;
}

void Form::move_focus(Vec2 from, Vec2 direction) {
    const Control* start = at(from);
    const std::string scroll = scroll_at(from);
    const Vec2 across = glm::abs(Vec2(direction.y, direction.x));
    const Control* best = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Control& control : in_reach()) {
        const bool shows = control.clip.contains(control.rect.centre());
        const bool shares_list = !scroll.empty() && control.scroll == scroll;
        if (control.id.empty() || &control == start || !(shows || shares_list)) {
            continue;
        }
        const Vec2 nearest = glm::clamp(from, control.rect.low, control.rect.high);
        const float ahead = glm::dot(control.rect.centre() - from, direction);
        // It keeps to its own list for as long as that goes on.
        const float cost =
            (ahead + press_tuning.sideways_cost * std::abs(glm::dot(nearest - from, across))) *
            (shares_list ? 0.2f : 1);
        if (glm::dot(nearest - from, direction) > 0 && cost < least) {
            best = &control;
            least = cost;
        }
    }
    if (best != nullptr) {
        reveal(*best);
        focus(best->id);
    }
}

bool Form::advance(const InputFrame& input, float seconds) {
    field_.advance(seconds);
    const bool makes_room = !roomy_ && input.device == Device::finger && !input.pointer_down;
    roomy_ = roomy_ || makes_room;
    bool happened = makes_room;
    if (const std::optional<Happening> repeated = keyboard_.advance(seconds)) {
        happened = on_typing(*repeated);
    }
    const Control* held = press_ ? find(press_->id) : nullptr;
    if (held != nullptr && held->repeats) {
        press_->seconds_to_repeat -= seconds;
        if (press_->seconds_to_repeat <= 0) {
            press_->seconds_to_repeat = press_tuning.repeat_seconds;
            call(held->click);
            happened = true;
        }
    }
    const float pixels = input.wheel * press_tuning.per_wheel_step * dp_ +
                         (input.device == Device::pad ? input.slide.y : 0);
    if (const std::string scroll = pixels != 0 ? scroll_at(input.pointer) : ""; !scroll.empty()) {
        scroll_by(scroll, -pixels);
        happened = true;
    }
    return happened;
}

} // namespace romp::ui
