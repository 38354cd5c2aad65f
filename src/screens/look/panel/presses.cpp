// What the pointer does in the panel: a press becomes a click, a drag, a scroll or a carry.
#include "screens/look/panel/panel.hpp"

#include <utility>

namespace romp::look {
namespace {

using Kind = Target::Kind;
using graph::NodeId;

constexpr float click_slop_dp = 8;
constexpr float first_repeat_seconds = 0.4f;
/// From the corner of a card that is dragged out of the list to the hand that holds it.
constexpr Vec2 grip{50, 20};
/// From a pin that is clicked to the block that may be added there.
constexpr float offer_distance = 56;

} // namespace

Target Panel::target_at(Vec2 pixel) const {
    if (dial_) {
        return look::target_at(dial_->targets(), pixel);
    }
    if (front_list().area().contains(pixel) || offer_) {
        return front_list().target_at(pixel);
    }
    const Target button = look::target_at(button_targets(), pixel);
    return button.kind != Kind::none || layout_.tools.contains(pixel) ? button
                                                                      : pane_.target_at(pixel);
}

void Panel::on_press(const Happening& happening) {
    const Vec2 pixel = happening.position;
    if (dial_ && (!dial_->rect().contains(pixel) || dial_->is_over())) {
        dial_.reset();
    }
    if (offer_ && !offer_->list.area().contains(pixel)) {
        offer_.reset();
    }
    if (!layout_.whole.contains(pixel)) {
        return;
    }
    // A value that was being typed is a step of its own, whatever becomes of this press.
    document_.settle();
    press_ = {.target = target_at(pixel),
              .from = pixel,
              .last = pixel,
              .shift = happening.shift,
              .seconds_to_repeat = first_repeat_seconds};
    if (press_->target.in_graph() && press_->target.kind != Kind::canvas) {
        pane_.hold_still();
    }
    if (press_->target.repeats()) {
        click(press_->target, false);
    }
}

void Panel::on_move(Vec2 pixel) {
    using enum Press::Doing;
    if (!press_ || press_->target.repeats()) {
        return;
    }
    const Target& target = press_->target;
    const Vec2 travel = pixel - press_->from;
    if (press_->doing == resting && glm::length(travel) > click_slop_dp * wishes_.dp) {
        if (target.in_graph()) {
            press_->doing = dragging;
            pane_.begin_drag(target, press_->from, press_->shift);
        } else if (target.in_list()) {
            press_->doing = scrolling;
        }
    }
    // A swipe turns into a carry as it leaves the list, however it began.
    if (press_->doing == scrolling && target.kind == Kind::add && !offer_ &&
        (pixel - layout_.list.high)[1 - list_.axis()] > 0) {
        press_->doing = carrying;
        answers_.cues.push_back(Cue::lift);
    }
    if (press_->doing == dragging) {
        pane_.drag(pixel);
    } else if (press_->doing == scrolling) {
        front_list().scroll_by((press_->last - pixel)[front_list().axis()]);
    }
    press_->last = pixel;
}

void Panel::on_release(Vec2 pixel) {
    const graph::Entry* entry = carried();
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    if (!press || press->target.repeats()) {
        return;
    }
    if (entry != nullptr && layout_.graph.contains(pixel)) {
        add(*entry, pixel);
    } else if (press->doing == Press::Doing::dragging) {
        if (const std::optional<LooseEnd> end = pane_.end_drag()) {
            open_offer(*end, pixel);
        }
    } else if (press->doing == Press::Doing::resting &&
               press->target.rect.grown(click_slop_dp * wishes_.dp).contains(pixel)) {
        click(press->target, press->shift);
    }
}

bool Panel::cancel_press() {
    if (!std::exchange(press_, std::nullopt)) {
        return false;
    }
    pane_.cancel_drag();
    document_.abandon();
    return true;
}

void Panel::click(const Target& target, bool shift) {
    if (target.in_dial()) {
        if (dial_) {
            dial_->press(target, block_ids_);
        }
    } else if (target.kind == Kind::button) {
        perform(static_cast<Deed>(target.index));
    } else if (target.kind == Kind::search) {
        front_list().begin_search();
    } else if (target.kind == Kind::topic) {
        list_.toggle(target.name);
        answers_.cues.push_back(Cue::choose);
        if (device_ == Device::pad) {
            answers_.ring_to = list_.heading_of(target.name).centre();
        }
    } else if (const graph::Entry* entry = entry_of(target)) {
        add(*entry);
    } else if (target.kind == Kind::canvas) {
        if (device_ == Device::pad && selection_.is_empty()) {
            answers_.ring_to = first_stop();
        }
        selection_.set({});
    } else if (target.kind == Kind::block && (shift || pane_.is_boxing())) {
        selection_.toggle(target.node);
        answers_.cues.push_back(Cue::tick);
    } else if (document_.card(target.node) != nullptr) {
        click_on_card(target);
    }
}

void Panel::click_on_card(const Target& target) {
    const BlockCard& card = *document_.card(target.node);
    const graph::Port port{target.node, target.name};
    const graph::Side side = target.kind == Kind::output ? graph::Side::output : graph::Side::input;
    const BlockCard::Plug* plug = card.plug(target.name, side);
    const bool is_flag = plug != nullptr && plug->chip && plug->chip->form == PinValue::Form::flag;

    if (target.kind == Kind::less || target.kind == Kind::more ||
        (target.kind == Kind::value && is_flag)) {
        step_value(document_, answers_, port, 0, target.kind == Kind::less ? -1 : 1, block_ids_);
    } else if (target.kind == Kind::shrink || target.kind == Kind::grow) {
        step_count(document_, answers_, target.node, target.kind == Kind::grow ? 1 : -1);
    } else if (target.kind == Kind::cross) {
        selection_.remove();
    } else if (target.kind == Kind::words) {
        edit_words(target);
    } else if (target.kind == Kind::value || target.kind == Kind::comment) {
        open_dial(target);
    } else if (plug != nullptr && (!plug->wired || side == graph::Side::output)) {
        const float away = side == graph::Side::output ? offer_distance : -offer_distance;
        open_offer(LooseEnd::at(card.id, *plug),
                   pane_.view().on_screen(card.position + plug->at + plug->heading() * away));
    } else {
        selection_.set({target.node});
        answers_.cues.push_back(Cue::choose);
        if (shows_lua()) {
            editor_.go_to_line(document_.graph().find(card.id)->lines.first);
        }
    }
}

void Panel::open_dial(Target subject) {
    if (document_.card(subject.node) == nullptr ||
        !answers_.to(document_.check_whole(), Cue::choose, subject.node)) {
        return;
    }
    dial_.emplace(document_, answers_, std::move(subject), device_);
    arrange();
    if (device_ == Device::pad && !is_typing()) {
        answers_.ring_to = dial_->targets().front().rect.centre();
    }
}

void Panel::open_offer(const LooseEnd& end, Vec2 pixel) {
    if (!layout_.graph.grown(offer_distance * pane_.view().scale()).contains(pixel)) {
        return;
    }
    offer_.emplace(end, pane_.view().in_graph(pixel));
    offer_->list.fill(
        graph::fitting(graph::catalogue(document_.graph(), document_.api()), end.socket, end.side));
    if (device_ == Device::mouse) {
        offer_->list.begin_search();
    }
    arrange();
    if (device_ == Device::pad) {
        answers_.ring_to = first_stop();
    }
}

void Panel::add(const graph::Entry& entry, std::optional<Vec2> dropped_at) {
    const NodeId onto = dropped_at ? pane_.target_at(*dropped_at).node : selection_.last();
    NodeId id = NodeId::none;
    const Result<> added = document_.edit([&](graph::Graph& graph) {
        Adding adding(graph, document_.api(), document_.measure(), owner_.has_me);
        if (offer_) {
            id = adding.on_wire(entry.node, offer_->end, offer_->point);
        } else if (dropped_at && onto == NodeId::none) {
            id = adding.loose(entry.node, glm::round(pane_.view().in_graph(*dropped_at) - grip));
        } else {
            id = adding.wired_in(entry.node, onto);
        }
        return Result<>();
    });
    if (answers_.to(added, Cue::pop)) {
        selection_.set({id});
        pane_.reveal(id);
    }
    offer_.reset();
    list_.end_search();
}

} // namespace romp::look
