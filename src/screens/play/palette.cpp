#include "screens/play/palette.hpp"

namespace romp {
namespace {

/// A drag along the row this far is a swipe, and brings nothing out.
constexpr float swipe_dp = 28;

} // namespace

void Palette::restock(std::vector<Card> cards) {
    const std::string pressed_id = press_ && press_->card != nullptr ? press_->card->id : "";
    cards_ = std::move(cards);
    if (press_) {
        press_->card = find(pressed_id);
    }
    drawer_count_ = count(Card::Place::chest);
    shown_front_ = shown_front_ < drawer_count_ ? shown_front_ : 0;
    row_sizes_.fill(count(Card::Place::always));
    for (const Card& card : cards_) {
        row_sizes_.at(card.drawer) += card.place == Card::Place::in_drawer ? 1 : 0;
    }
    if (row_sizes_.at(open_) == count(Card::Place::always)) {
        open(0);
    }
}

int Palette::count(Card::Place place) const {
    return static_cast<int>(std::ranges::count(cards_, place, &Card::place));
}

PooledList<const Card*> Palette::row() const {
    PooledList<const Card*> row;
    for (const Card& card : cards_) {
        if (card.place == Card::Place::always || (card.is_in_row() && card.drawer == open_)) {
            row.push_back(&card);
        }
    }
    return row;
}

const Card* Palette::find(std::string_view id) const {
    const auto found = std::ranges::find(cards_, block_id_of(id), &Card::id);
    return found == cards_.end() ? nullptr : &*found;
}

void Palette::open(int drawer) {
    if (std::exchange(open_, drawer) != drawer) {
        scroll_ = wanted_scroll_ = 0;
        for (const Card& card : cards_) {
            if (card.place == Card::Place::chest && card.drawer == drawer) {
                shown_front_ = card.slot;
            }
        }
    }
}

void Palette::advance(float seconds) {
    scroll_ = glm::mix(scroll_, wanted_scroll_, std::min(14 * seconds, 1.0f));
}

void Palette::scroll_by(float pixels) {
    wanted_scroll_ = std::clamp(wanted_scroll_ + pixels, 0.0f, most_scroll());
}

void Palette::press(Vec2 point) {
    for (const int side : {-1, 1}) {
        if (const auto rect = arrow(side); rect && rect->contains(point)) {
            scroll_by(static_cast<float>(side) * (view_.x - row_start()) * 0.6f);
            return;
        }
    }
    if (const auto rect = chest_arrow(); rect && rect->contains(point)) {
        const int next = (shown_front_ / drawers_on_a_page() + 1) * drawers_on_a_page();
        shown_front_ = next < drawer_count_ ? next : 0;
        return;
    }
    press_ = {.card = card_at(point), .from = point, .last = point};
}

const Card* Palette::drag(Vec2 point) {
    if (!press_ || (press_->card != nullptr && !press_->card->take_up)) {
        return nullptr;
    }
    if (!press_->swiping && !covers(point)) {
        return std::exchange(press_, std::nullopt)->card;
    }
    const Vec2 travel = glm::abs(point - press_->from);
    if (scrolls() && travel.x > swipe_dp * scale_ && travel.x > 2.5f * travel.y) {
        press_->swiping = true;
    }
    if (press_->swiping) {
        scroll_by(std::exchange(press_->last, point).x - point.x);
        scroll_ = wanted_scroll_;
    }
    return nullptr;
}

const Card* Palette::release(Vec2 point) {
    const Card* card = pressed();
    press_.reset();
    return card == card_at(point) ? card : nullptr;
}

} // namespace romp
