// `PlayScreen`: what each press and action does.
#include "app/modules/speakers.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/rewind/rewinder.hpp"

namespace romp {
namespace {

constexpr float summary_seconds = 6;
constexpr float tap_dp = 12;

/// Whether the hand goes back to it once a toy has been placed, or Look has been used.
bool is_kept_in_hand(const Card& card) {
    return card.kind == Card::Kind::tool && card.is_in_row();
}

} // namespace

void PlayScreen::on_press(Vec2 pixel) {
    if (is_claimed(pixel)) {
        return;
    }
    if (palette_.covers(pixel)) {
        owner_ = Owner::palette;
        palette_.press(pixel);
    } else if (walk_.is_on() && !is_rewinding()) {
        press_in_walk(pixel);
    } else {
        owner_ = Owner::tool;
        tool_->press(aim_at(pixel));
    }
}

void PlayScreen::on_move(Vec2 pixel) {
    if (owner_ == Owner::view) {
        const Vec2 view = display_->size();
        const Vec2 moved = pixel - std::exchange(pressed_at_, pixel);
        walk_.look_by(moved / std::min(view.x, view.y));
        dragged_ += glm::length(moved);
    } else if (owner_ == Owner::tool) {
        tool_->move(aim_at(pixel));
    } else if (const Card* pulled = owner_ == Owner::palette ? palette_.drag(pixel) : nullptr) {
        choose(*pulled);
        owner_ = chosen_ == pulled ? Owner::pulled_card : Owner::nobody;
    }
}

void PlayScreen::on_release(Vec2 pixel) {
    const Aim aim = aim_at(pixel);
    if (owner_ == Owner::pulled_card && !aim.in_world) {
        const Card* under = palette_.card_at(pixel);
        if (under != nullptr && under->is_in_row() && under->block != nullptr) {
            tool_->use_on_picture(aim, *under->block);
        }
        cancel_press();
    }
    switch (std::exchange(owner_, Owner::nobody)) {
    case Owner::palette:
        if (const Card* clicked = palette_.release(pixel)) {
            click(*clicked, pixel);
        }
        break;
    case Owner::tool:
        tool_->release(aim);
        break;
    case Owner::pulled_card:
        tool_->use(aim);
        break;
    case Owner::view:
        if (dragged_ < tap_dp * aim.scale) {
            use_in_walk(aim);
            tool_->release(aim);
        }
        break;
    case Owner::nobody:
        break;
    }
}

bool PlayScreen::cancel_press() {
    const Owner owner = std::exchange(owner_, Owner::nobody);
    palette_.cancel();
    if (owner == Owner::pulled_card) {
        take_up(*last_tool_);
        return true;
    }
    return tool_->cancel(aim_at(controls_->frame().pointer));
}

void PlayScreen::on_action(Action action, Vec2 pixel) {
    if (!stock_.toys && action != Action::use &&
        (action != Action::put_back || chosen_->is_in_row())) {
        return;
    }
    const bool is_the_strips = action == Action::put_back || action == Action::next_picture ||
                               action == Action::previous_picture || picture_index(action);
    if (is_the_strips && (was_rewinding_ || is_rewinding())) {
        return;
    }
    if (const std::optional<int> index = picture_index(action)) {
        if (const auto row = palette_.row(); std::cmp_less(*index, row.size())) {
            choose(*row[*index]);
        } else if (action == Action::picture_9 && stock_.look) {
            choose(*palette_.find("look"));
        }
        return;
    }
    switch (action) {
    case Action::use:
        if (const Aim aim = aim_at(pixel); aim.in_world && owner_ == Owner::nobody) {
            tool_->use(aim);
        }
        break;
    case Action::put_back:
        if (!cancel_press()) {
            take_up(*palette_.find("grab"));
        }
        break;
    case Action::next_picture:
        choose_neighbour(1);
        break;
    case Action::previous_picture:
        choose_neighbour(-1);
        break;
    case Action::everyone_up:
        choose(*palette_.find("getup"));
        break;
    case Action::undo:
    case Action::redo:
        choose(*palette_.find(name_of(action)));
        break;
    default:
        break;
    }
}

void PlayScreen::click(const Card& card, Vec2 pixel) {
    if (!card.is_in_row() || card.block == nullptr ||
        !tool_->use_on_picture(aim_at(pixel), *card.block)) {
        choose(card);
    }
}

void PlayScreen::choose(const Card& card) {
    sound(Cue::choose);
    if (card.kind == Card::Kind::action) {
        simulation_->send(card.command);
    } else if (card.kind == Card::Kind::drawer) {
        palette_.open(card.drawer);
    } else if (card.kind == Card::Kind::walk) {
        start_or_stop_walking();
    } else if (card.kind == Card::Kind::build) {
        modes_->switch_to(Mode::build);
    } else if (auto* rewinder = modules_->find<Rewinder>();
               rewinder && card.kind == Card::Kind::rewind) {
        rewinder->toggle();
        // The strip covers the Grab picture, so whatever is in hand couldn't be put back.
        cancel_press();
        take_up(*palette_.find("grab"));
    }
    if (!card.take_up || fetch(card)) {
        return;
    }
    cancel_press();
    take_up(card);
    news_seconds_left_ = 0;
    if (!controls_->frame().pointer_down) {
        palette_.bring_into_view(card);
    }
}

void PlayScreen::choose_neighbour(int step) {
    // It goes on through every drawer. From Grab, it starts with the one that is open.
    const std::span<const Card> cards = palette_.cards();
    const auto count =
        std::ranges::count_if(cards, [](const Card& card) { return bool(card.take_up); });
    const auto row = palette_.row();
    const Card* next = &cards[(chosen_ - cards.data() + step + count) % count];
    if (chosen_ == row.front() && step > 0 && row.size() > 1) {
        next = row[1];
    }
    choose(*next);
    // Passing a tool on the way to a toy isn't asking for that tool.
    last_tool_ = is_kept_in_hand(*chosen_) ? chosen_ : palette_.find("grab");
}

void PlayScreen::take_up(const Card& card) {
    tool_ = card.take_up(simulation_->world());
    chosen_ = &card;
    last_tool_ = is_kept_in_hand(card) ? &card : last_tool_;
}

void PlayScreen::put_away_if_spent() {
    if (tool_->is_spent()) {
        newest_ = chosen_->block;
        newest_until_ = seconds_ + summary_seconds;
        // A toy from another drawer is there to be tapped, and not painted or glued. Nor is a plane
        // there to have a hill raised under it, or a boat a storm.
        const std::string_view drawer = drawer_names.at(chosen_->drawer);
        if (chosen_->place == Card::Place::in_drawer &&
            (chosen_->drawer != last_tool_->drawer || drawer == "world" || drawer == "water")) {
            last_tool_ = palette_.find("grab");
        }
        take_up(walk_.is_on() ? card_in_hand() : *last_tool_);
    }
}

void PlayScreen::sound(Cue cue) const {
    if (auto* speakers = modules_->find<Speakers>()) {
        speakers->play({.cue = cue});
    }
}

} // namespace romp
