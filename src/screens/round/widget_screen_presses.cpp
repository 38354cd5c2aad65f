// `WidgetScreen`: what presses, drags, keys and the d-pad do.
#include "app/modules/speakers.hpp"
#include "screens/menus.hpp"
#include "screens/round/widget_screen.hpp"

namespace romp {
namespace {

using widgets::Box;
using WidgetKind = widgets::Widget::Kind;

constexpr struct {
    float slop_dp = 10;
    float slider_step = 0.1f;
    /// For the d-pad, a step sideways counts for this many ahead.
    float sideways_cost = 4;
} using_tuning;

bool is_usable(const Box& box) {
    return box.can_be_used();
}

bool can_scroll(const Box& box) {
    return box.overflow > 0;
}

} // namespace

void WidgetScreen::handle(const Happening& happening) {
    const Vec2 from = std::exchange(pointer_, happening.position);
    if (typed_in_) {
        const ui::OnScreenKeyboard::Reply reply = keyboard_.handle(happening);
        if (reply.ring_to) {
            controls_->guide_ring(*reply.ring_to);
        }
        if (reply.typed) {
            on_typing(*reply.typed);
        }
        if (reply.taken || on_typing(happening)) {
            return;
        }
    }
    switch (happening.kind) {
    case Happening::Kind::pressed:
        return on_press();
    case Happening::Kind::moved:
        return on_move(from);
    case Happening::Kind::released:
        return on_release();
    case Happening::Kind::cancelled:
        pressed_ = scrolled_ = carried_ = std::nullopt;
        return;
    case Happening::Kind::action:
        return is_modal() ? on_action(happening.action) : void();
    }
}

bool WidgetScreen::on_typing(const Happening& happening) {
    using enum ui::TextField::Outcome;
    if (!typed_in_) {
        return false;
    }
    const ui::TextField::Outcome outcome = field_.handle(happening, controls_->clipboard());
    if (outcome == applied || outcome == left || outcome == cancelled) {
        const Spot spot = *std::exchange(typed_in_, std::nullopt);
        // A line of chat isn't sent by a press elsewhere, but a name is kept.
        const Box* box = find(spot);
        if (outcome == applied ||
            (outcome == left && box != nullptr && !box->element->widget->bind.empty())) {
            send(spot, {.kind = Interaction::Kind::typed, .text = field_.text()});
        }
        focus(spot);
    }
    return outcome != left && (outcome != ignored || happening.kind == Happening::Kind::action);
}

void WidgetScreen::on_press() {
    // The first press only hurries the words along.
    bool hurried = false;
    for (auto& [spot, typing] : typewriters_) {
        const Box* box = find(spot);
        if (box != nullptr && box->words && is_modal() && spot.layer == in_reach().front().name) {
            const auto all = static_cast<float>(box->words->letters);
            hurried = std::exchange(typing.letters, all) < all || hurried;
        }
    }
    pressed_at_ = pointer_;
    has_dragged_ = false;
    pressed_ = hurried ? std::nullopt : spot_at(pointer_, is_usable);
    scrolled_ = spot_at(pointer_, can_scroll);
    // The first key finds the pointer wherever the mouse left it.
    if (const auto first = first_in_menu();
        first && !hurried && !pressed_ && controls_->frame().by_keys) {
        focus(*first);
        return click(*first);
    }
    on_move(pointer_);
}

void WidgetScreen::on_move(Vec2 from) {
    const Box* box = find(pressed_);
    const float slop = using_tuning.slop_dp * modules_->get<Display>().scale();
    has_dragged_ = has_dragged_ || glm::distance(pointer_, pressed_at_) > slop;
    if (box != nullptr && box->kind() == WidgetKind::slider) {
        const float knob = box->rect.size().y / 3;
        slide(*pressed_,
              progress(box->rect.low.x + knob, box->rect.high.x - knob + 1e-3f, pointer_.x));
    } else if (has_dragged_ && box != nullptr && !box->style().drag.empty() && !carried_) {
        carried_ = pressed_;
        sound(Cue::lift);
    } else if (has_dragged_ && scrolled_ && !carried_) {
        pressed_.reset();
        scroll(scrolled_, from.y - pointer_.y);
    }
}

void WidgetScreen::on_release() {
    const std::optional<Spot> pressed = std::exchange(pressed_, std::nullopt);
    scrolled_.reset();
    if (carried_) {
        drop();
    } else if (pressed && pressed == spot_at(pointer_, is_usable)) {
        click(*pressed);
    }
}

void WidgetScreen::click(const Spot& spot) {
    const Box& box = *find(spot);
    if (box.kind() == WidgetKind::field) {
        typed_in_ = spot;
        field_.open(std::string(box.style().text));
        const Display& display = modules_->get<Display>();
        field_.place(box.rect, widgets::usual_text_dp * display.scale());
        keyboard_.place(display.size(), display.scale(), ui::OnScreenKeyboard::Typing::text,
                        controls_->frame().device);
        controls_->guide_ring(keyboard_.first_stop().value_or(box.rect.centre()));
    } else if (box.kind() == WidgetKind::check) {
        send(spot,
             {.kind = Interaction::Kind::changed, .amount = box.style().value > 0 ? 0.0f : 1.0f});
        sound(Cue::choose);
    } else if (box.kind() == WidgetKind::button) {
        sound(Cue::choose);
        const bool is_romps = !simulation_->world().systems().interface.is_open(spot.layer);
        is_romps ? choose_ending(box.id()) : send(spot, {.kind = Interaction::Kind::pressed});
    } else if (!box.style().drag.empty()) {
        // It is carried to the next press, which suits a pad.
        carried_ = spot;
        sound(Cue::lift);
    }
}

bool WidgetScreen::would_take(const Box& box) const {
    const Box* carried = find(carried_);
    const PooledList<PooledText>& kinds = box.style().accepts;
    return carried != nullptr && carried != &box &&
           (std::ranges::contains(kinds, "any") ||
            std::ranges::contains(kinds, carried->style().drag));
}

void WidgetScreen::drop() {
    const std::optional<Spot> target = spot_at(pointer_, is_usable);
    const Box* carried = find(carried_);
    if (target && carried != nullptr && would_take(*find(target))) {
        send(*target, {.kind = Interaction::Kind::dropped,
                       .text = carried->id(),
                       .from_index = carried->element->index});
        sound(Cue::pop);
    } else if (target && target != carried_) {
        refusal_ = {*target, 0};
        sound(Cue::squeak);
    }
    carried_.reset();
}

void WidgetScreen::slide(const Spot& spot, float value) {
    value = std::round(std::clamp(value, 0.0f, 1.0f) * 100) / 100;
    if (value != find(spot)->style().value) {
        send(spot, {.kind = Interaction::Kind::changed, .amount = value});
    }
}

void WidgetScreen::scroll(const std::optional<Spot>& spot, float pixels) {
    if (const Box* box = find(spot); box != nullptr && pixels != 0) {
        const widgets::Align justify = box->style().justify;
        const float start = box->overflow * (justify == widgets::Align::start ? 0
                                             : justify == widgets::Align::end ? 1
                                                                              : 0.5f);
        float& scrolled = scrolls_[spot->layer][spot->identity];
        scrolled = std::clamp(scrolled + pixels, -start, box->overflow - start);
    }
}

void WidgetScreen::on_action(Action action) {
    constexpr std::array<Vec2, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    if (moves_focus(action)) {
        move_focus(
            directions.at(std::to_underlying(action) - std::to_underlying(Action::focus_left)));
    } else if (action != Action::close && action != Action::pause) {
        return;
    } else if (carried_) {
        carried_ = pressed_ = std::nullopt;
    } else if (const Layer& front = in_reach().front();
               front.sheet->closes && action == Action::close) {
        simulation_->send(
            command::Interact{{Interaction::Kind::backed_out, std::string(front.name)}});
    } else if (auto* menus = modules_->find<Menus>()) {
        menus->open_pause();
    }
}

void WidgetScreen::move_focus(Vec2 direction) {
    const std::optional<Spot> start = spot_at(pointer_, is_usable);
    const Box* from = find(start);
    if (from != nullptr && from->kind() == WidgetKind::slider && direction.x != 0) {
        return slide(*start, from->style().value + direction.x * using_tuning.slider_step);
    }
    std::optional<Spot> best;
    float least = INFINITY;
    for (const Layer& layer : in_reach()) {
        for (const Box& box : layer.arrangement.boxes) {
            const Vec2 gap = glm::clamp(pointer_, box.rect.low, box.rect.high) - pointer_;
            const float ahead = glm::dot(gap, direction);
            const float cost =
                std::abs(ahead) + using_tuning.sideways_cost * glm::length(gap - direction * ahead);
            if (box.can_be_used() && &box != from && (ahead > 0 || from == nullptr) &&
                cost < least) {
                best = Spot{layer.name, box.element->identity};
                least = cost;
            }
        }
    }
    if (best) {
        focus(*best);
    }
}

void WidgetScreen::focus(const Spot& spot) {
    const Box* box = find(spot);
    if (box == nullptr) {
        return;
    }
    const float hidden = std::min(box->rect.low.y - box->clip.low.y, 0.0f) +
                         std::max(box->rect.high.y - box->clip.high.y, 0.0f);
    if (const std::optional<Spot> list = spot_at(box->clip.centre(), can_scroll);
        list && hidden != 0) {
        scroll(list, hidden);
        lay_out();
    }
    if (const Box* placed = find(spot)) {
        controls_->guide_ring(placed->rect.centre());
    }
}

void WidgetScreen::send(const Spot& spot, Interaction interaction) {
    if (const Box* box = find(spot)) {
        interaction.screen = spot.layer;
        interaction.widget = box->id();
        interaction.index = box->element->index;
        simulation_->send(command::Interact{std::move(interaction)});
    }
}

void WidgetScreen::choose_ending(const std::string& id) {
    auto* menus = modules_->find<Menus>();
    if (id == "next") {
        simulation_->send(command::GoOn{});
    } else if (id == "again") {
        simulation_->send(simulation_->world().systems().rules.again());
    } else if (id == "stop") {
        simulation_->send(command::BeginRound{false});
    } else if (menus != nullptr) {
        id == "share" ? menus->open_share() : menus->open_title();
    }
}

void WidgetScreen::sound(Cue cue) const {
    if (auto* speakers = modules_->find<Speakers>()) {
        speakers->play({.cue = cue});
    }
}

} // namespace romp
