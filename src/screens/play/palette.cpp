#include "screens/play/palette.hpp"

namespace romp {
namespace {

/// In dp.
struct PaletteLayout {
    Vec2 card{104, 116};
    Vec2 action{76, 86};
    float gap = 12;
    float margin = 18;
    float arrow = 70;
    /// A drag along the row this far is a swipe, and brings nothing out.
    float swipe = 28;
    /// Folded in two, the row shows this many cards on each tier before it scrolls.
    int columns_in_view = 4;
};

constexpr PaletteLayout layout;

} // namespace

Palette::Palette(const ToyShelf& shelf)
    : cards_(play_cards(shelf)),
      row_size_(std::ranges::find(cards_, Card::Kind::action, &Card::kind) - cards_.begin()) {}

const Card* Palette::find(std::string_view id) const {
    const auto found = std::ranges::find(cards_, block_id_of(id), &Card::id);
    return found == cards_.end() ? nullptr : &*found;
}

void Palette::lay_out(Vec2 view, float scale) {
    view_ = view;
    scale_ = scale;
    scroll_ = std::min(scroll_, most_scroll());
    wanted_scroll_ = std::min(wanted_scroll_, most_scroll());
}

int Palette::tiers() const {
    return view_.y > view_.x ? 2 : 1;
}

float Palette::row_width() const {
    const std::size_t columns = (row_size_ + tiers() - 1) / tiers();
    return (static_cast<float>(columns) * (layout.card.x + layout.gap) - layout.gap) * scale_;
}

float Palette::most_scroll() const {
    return std::max(row_width() + 2 * layout.margin * scale_ - view_.x, 0.0f);
}

float Palette::top() const {
    const float height = static_cast<float>(tiers()) * (layout.card.y + layout.gap) - layout.gap;
    return view_.y - (layout.margin + height) * scale_;
}

Rect Palette::row_rect() const {
    const float left = std::max((view_.x - row_width()) / 2, layout.margin * scale_) - scroll_;
    return {{left, top()}, {left + row_width(), view_.y - layout.margin * scale_}};
}

Rect Palette::rect_of(const Card& card) const {
    const auto index = static_cast<int>(&card - cards_.data());
    if (card.kind == Card::Kind::action) {
        const float from_right =
            static_cast<float>(std::ssize(cards_) - index) * (layout.action.x + layout.gap);
        const Vec2 corner{view_.x - (layout.margin + from_right - layout.gap) * scale_,
                          layout.margin * scale_};
        return {corner, corner + layout.action * scale_};
    }
    // The first cards read across each tier in turn, and those that scroll in fill columns.
    const bool in_first_view = index < tiers() * layout.columns_in_view;
    const glm::ivec2 cell =
        in_first_view ? glm::ivec2(index % layout.columns_in_view, index / layout.columns_in_view)
                      : glm::ivec2(index / tiers(), index % tiers());
    const Vec2 corner = row_rect().low + Vec2(cell) * (layout.card + layout.gap) * scale_;
    return {corner, corner + layout.card * scale_};
}

std::optional<Rect> Palette::arrow(int side) const {
    if ((side < 0 ? wanted_scroll_ : most_scroll() - wanted_scroll_) < 1) {
        return std::nullopt;
    }
    const float inset = (layout.arrow / 2 + 4) * scale_;
    return Rect::around({side < 0 ? inset : view_.x - inset, row_rect().centre().y},
                        Vec2(layout.arrow * scale_));
}

bool Palette::covers(Vec2 point) const {
    Rect row = row_rect().grown(layout.gap * scale_ / 2);
    row.high.y = view_.y + 1;
    return row.contains(point) || card_at(point) != nullptr;
}

const Card* Palette::card_at(Vec2 point) const {
    for (const int side : {-1, 1}) {
        if (const auto rect = arrow(side); rect && rect->contains(point)) {
            return nullptr;
        }
    }
    // The gaps belong to the cards on either side, so that a near miss still counts.
    const auto found = std::ranges::find_if(cards_, [&](const Card& card) {
        return rect_of(card).grown(layout.gap * scale_ / 2).contains(point);
    });
    return found == cards_.end() ? nullptr : &*found;
}

void Palette::advance(float seconds) {
    scroll_ = glm::mix(scroll_, wanted_scroll_, std::min(14 * seconds, 1.0f));
}

void Palette::scroll_by(float pixels) {
    wanted_scroll_ = std::clamp(wanted_scroll_ + pixels, 0.0f, most_scroll());
}

void Palette::bring_into_view(const Card& card) {
    if (card.kind == Card::Kind::action) {
        return;
    }
    const Rect rect = rect_of(card).grown((layout.arrow + layout.gap) * scale_);
    wanted_scroll_ = scroll_;
    scroll_by(std::min(rect.low.x, 0.0f) + std::max(rect.high.x - view_.x, 0.0f));
    scroll_ = wanted_scroll_;
}

void Palette::press(Vec2 point) {
    for (const int side : {-1, 1}) {
        if (const auto rect = arrow(side); rect && rect->contains(point)) {
            scroll_by(static_cast<float>(side) * view_.x * 0.6f);
            return;
        }
    }
    press_ = {.card = card_at(point), .from = point, .last = point};
}

const Card* Palette::drag(Vec2 point) {
    if (!press_ || (press_->card != nullptr && press_->card->kind == Card::Kind::action)) {
        return nullptr;
    }
    if (!press_->swiping && !covers(point)) {
        return std::exchange(press_, std::nullopt)->card;
    }
    const Vec2 travel = glm::abs(point - press_->from);
    if (scrolls() && travel.x > layout.swipe * scale_ && travel.x > 2.5f * travel.y) {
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
