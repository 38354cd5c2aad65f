// What the panel's buttons do, and the keys and pad buttons that stand for them.
#include "screens/look/panel/panel.hpp"

namespace romp::look {
namespace {

using graph::NodeId;

/// Two of the wheel's steps.
constexpr float button_zoom = 1.15f * 1.15f;

std::optional<Deed> deed_of(Action action) {
    switch (action) {
    case Action::undo:
        return Deed::undo;
    case Action::redo:
        return Deed::redo;
    case Action::fit:
        return Deed::fit;
    case Action::group:
        return Deed::group;
    case Action::copy:
    case Action::cut:
        return Deed::copy;
    case Action::paste:
        return Deed::paste;
    case Action::remove:
        return Deed::remove;
    default:
        return std::nullopt;
    }
}

} // namespace

bool Panel::is_possible(Deed deed) const {
    switch (deed) {
    case Deed::undo:
        return document_.can_undo();
    case Deed::redo:
        return document_.can_redo();
    case Deed::put_back:
        return document_.source().saved;
    case Deed::rename:
        return selection_.ids().size() == 1 && document_.card(selection_.last()) != nullptr &&
               document_.card(selection_.last())->has_name;
    case Deed::comment:
        return selection_.ids().size() == 1;
    case Deed::copy:
    case Deed::group:
    case Deed::remove:
        return !selection_.is_empty();
    default:
        return true;
    }
}

void Panel::on_action(const Happening& happening) {
    const Action action = happening.action;
    if (action == Action::close || action == Action::put_back) {
        return go_back();
    }
    if (moves_focus(action)) {
        return step_focus({(action == Action::focus_right) - (action == Action::focus_left),
                           (action == Action::focus_down) - (action == Action::focus_up)});
    }
    if (press_ || !covers(happening.position)) {
        return;
    }
    if (action == Action::enter) {
        return click(target_at(happening.position), happening.shift);
    }
    if (dial_ || offer_) {
        return;
    }
    // The pad's X is for the block under its ring, chosen or not.
    const NodeId pointed_at = target_at(happening.position).node;
    if (action == Action::remove && pointed_at != NodeId::none && !selection_.has(pointed_at) &&
        (device_ == Device::pad || selection_.is_empty())) {
        selection_.set({pointed_at});
    }
    if (const std::optional<Deed> deed = deed_of(action)) {
        perform(*deed);
    }
    if (action == Action::cut) {
        selection_.remove();
    } else if (action == Action::select_all) {
        selection_.choose_all();
    } else if (action == Action::search && !shows_lua()) {
        list_.begin_search();
    } else if (action == Action::next_part || action == Action::previous_part) {
        step_part(action == Action::next_part ? 1 : -1);
    }
}

void Panel::perform(Deed deed) {
    if (!is_possible(deed)) {
        return;
    }
    const bool points_at_sheet = target_at(answers_.pointer).kind == Target::Kind::canvas;
    const Vec2 spot = glm::round(points_at_sheet ? pane_.view().in_graph(answers_.pointer)
                                                 : pane_.view().in_graph(pane_.clear_spot()) -
                                                       Vec2(card_metrics.note_width / 2, 30));
    answers_.cues.push_back(Cue::choose);
    switch (deed) {
    case Deed::show_lua:
    case Deed::show_blocks:
        return show_lua(deed == Deed::show_lua);
    case Deed::undo:
        return document_.undo();
    case Deed::redo:
        return document_.redo();
    case Deed::put_back:
        requests_.commands.emplace_back(command::SetScript{owner_.key});
        pane_.follow();
        return answers_.say("It is back as it was. Undo brings your changes back.", Cue::poof);
    case Deed::widen:
    case Deed::narrow:
        pane_.follow();
        [[fallthrough]];
    case Deed::keep:
    case Deed::close:
        requests_.deed = deed;
        return;
    case Deed::tidy:
        answers_.to(document_.edit([&](graph::Graph& graph) {
            graph::tidy(graph, document_.api(), document_.measure());
            return Result<>();
        }),
                    Cue::whoosh);
        return pane_.follow();
    case Deed::fit:
        return pane_.fit();
    case Deed::zoom_out:
    case Deed::zoom_in:
        return pane_.zoom(deed == Deed::zoom_in ? button_zoom : 1 / button_zoom);
    case Deed::note:
        return open_dial(part_of(selection_.add_note(spot), Target::Kind::words));
    case Deed::select:
        return pane_.toggle_boxing();
    case Deed::copy:
        return selection_.copy(clipboard_);
    case Deed::paste:
        if (selection_.paste(clipboard_, spot)) {
            pane_.reveal(selection_.last());
        }
        return;
    case Deed::group:
        pane_.follow();
        return open_dial(part_of(selection_.group(), Target::Kind::name));
    case Deed::rename:
        return open_dial(part_of(selection_.last(), Target::Kind::name));
    case Deed::comment:
        return open_dial(part_of(selection_.last(), Target::Kind::comment));
    case Deed::remove:
        return selection_.remove();
    }
}

// Esc and B undo the nearest thing to hand, and close the panel only when there is nothing else.
void Panel::go_back() {
    if (cancel_press()) {
        return;
    }
    if (dial_) {
        dial_->press({Target::Kind::done}, {});
    } else if (offer_) {
        offer_.reset();
    } else if (pane_.is_boxing()) {
        pane_.toggle_boxing();
    } else {
        requests_.deed = Deed::close;
    }
}

void Panel::show_lua(bool shown) {
    editor_.stop_typing();
    list_.end_search();
    wishes_.shows_lua = shown;
    pane_.follow();
    arrange();
    if (const graph::Node* chosen = document_.graph().find(selection_.last());
        shown && chosen != nullptr) {
        editor_.go_to_line(chosen->lines.first);
    }
}

// One line fits in the dial. More are changed where they stand, in the Lua.
void Panel::edit_words(const Target& target) {
    const BlockCard& card = *document_.card(target.node);
    selection_.set({card.id});
    if (card.kind == graph::Kind::note || card.words.lines.size() == 1) {
        open_dial(target);
    } else if (card.loose) {
        answers_.to(fail({.sentence = "Wire it in first, and then its Lua can be changed."}),
                    Cue::choose, card.id);
    } else {
        show_lua(true);
        editor_.start_typing();
    }
}

Target Panel::part_of(NodeId id, Target::Kind kind) const {
    const BlockCard* card = document_.card(id);
    return {kind, card != nullptr ? pane_.view().on_screen(card->rect()) : Rect{}, {}, id};
}

} // namespace romp::look
