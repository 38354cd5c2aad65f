// `Palette`: where everything is.
#include "screens/menus.hpp"
#include "screens/play/palette.hpp"

namespace romp {
namespace {

/// In dp.
struct PaletteLayout {
    Vec2 card{104, 116};
    Vec2 action{76, 86};
    Vec2 drawer{61, 69};
    float gap = 12;
    float margin = 18;
    float chest_edge = 5;
    float arrow = 70;
    /// The chest and the first card stay put as drawers change, where this many cards are centred.
    int usual_cards = 8;
    /// Folded in two, the row shows this many cards on each tier before it scrolls.
    int columns_in_view = 4;
    int most_chest_columns = 5;
    float least_row = 210;            ///< What the chest leaves for the row beside it.
    float least_height = 400;         ///< That leaves some lawn between the corners and the row.
    float least_stacked_height = 800; ///< The same, where both of those are folded in two.
    float least_busy_height = 1000;   ///< For a folded row beside Look, or under a walker's thumbs.
    float least_cramped_row = 330;
};

constexpr PaletteLayout layout;

} // namespace

void Palette::lay_out(Vec2 view, float scale, Company company) {
    view_ = view;
    scale_ = scale;
    upright_ = view.y > view.x && !company.is_split;
    is_split_ = company.is_split;
    is_folded_ = upright_ && (view.y >= layout.least_busy_height * scale ||
                              !(company.has_look || company.has_walker));
    const bool corners_stack =
        right_corner_start() < (layout.margin + layout.action.x + layout.gap) * scale;
    const bool corners_overflow = right_corner_start() < 0;
    is_cramped_ =
        (company.is_above_look || (company.has_look && corners_overflow)) && !is_bare() &&
        view.y <
            (corners_stack && upright_ ? layout.least_stacked_height : layout.least_height) * scale;
    is_cramped_ = is_cramped_ || (company.is_above_look && !is_bare() && corners_reach_row());
    scroll_ = std::min(scroll_, most_scroll());
    wanted_scroll_ = std::min(wanted_scroll_, most_scroll());
}

// In a tiny window it is no narrower than a fingertip, and so fewer fit. A split view is for a pad.
Vec2 Palette::drawer_size() const {
    constexpr float fingertip_pixels = 49;
    return {std::max(layout.drawer.x, is_split_ ? 0 : fingertip_pixels / scale_), layout.drawer.y};
}

glm::ivec2 Palette::chest_cells() const {
    const float row = upright_ ? 0 : is_cramped_ ? layout.least_cramped_row : layout.least_row;
    const float room = view_.x / scale_ - 2 * layout.chest_edge - row;
    const int fit = std::max(static_cast<int>(room / drawer_size().x), 2);
    if (!upright_) {
        return {std::clamp((drawer_count_ + 1) / 2, 2, std::min(fit, layout.most_chest_columns)),
                2};
    }
    if (drawer_count_ <= fit) {
        return {drawer_count_, 1};
    }
    // Its pages are equally full, and the arrow has a place on each.
    const int pages = (drawer_count_ + fit - 2) / (fit - 1);
    return {(drawer_count_ + pages - 1) / pages + 1, 1};
}

int Palette::drawers_on_a_page() const {
    const int places = chest_cells().x * chest_cells().y;
    return std::max(drawer_count_ > places ? places - 1 : drawer_count_, 1);
}

bool Palette::is_on_chest_page(const Card& front) const {
    return front.slot / drawers_on_a_page() == shown_front_ / drawers_on_a_page();
}

Rect Palette::rect_in_chest(int slot) const {
    // The first four keep their places. The rest fill columns, and one alone fills its own.
    const bool is_tall = !upright_ && slot > 3 && slot % 2 == 0 && slot == drawer_count_ - 1;
    const Vec2 cell = upright_   ? Vec2(slot, 0)
                      : slot > 3 ? Vec2(slot / 2, slot % 2)
                                 : Vec2(slot % 2, slot / 2);
    const Vec2 corner = chest().low + (layout.chest_edge + cell * drawer_size()) * scale_;
    return {corner, corner + drawer_size() * Vec2(1, is_tall ? 2 : 1) * scale_};
}

std::optional<Rect> Palette::chest_arrow() const {
    return !shows_row() || drawers_on_a_page() >= drawer_count_
               ? std::nullopt
               : std::optional(rect_in_chest(drawers_on_a_page()));
}

float Palette::width_of(int cards) const {
    const int columns =
        std::max((cards + tiers() - 1) / tiers(), std::min(cards, layout.columns_in_view));
    return (static_cast<float>(columns) * (layout.card.x + layout.gap) - layout.gap) * scale_;
}

Rect Palette::chest() const {
    const Vec2 size = (Vec2(chest_cells()) * drawer_size() + 2 * layout.chest_edge) * scale_;
    if (upright_) {
        const Vec2 foot{view_.x / 2, row_rect().low.y - layout.gap * scale_};
        return Rect::around(foot - Vec2(0, size.y / 2), size);
    }
    const float whole = size.x + layout.gap * scale_ + width_of(layout.usual_cards);
    const Vec2 corner{std::max((view_.x - whole) / 2, layout.chest_edge * scale_),
                      view_.y - layout.chest_edge * scale_ - size.y};
    return {corner, corner + size};
}

float Palette::row_start() const {
    return upright_ ? std::max((view_.x - width_of(layout.usual_cards)) / 2, layout.margin * scale_)
                    : chest().high.x + layout.gap * scale_;
}

float Palette::most_scroll() const {
    // A row that only lacks its margin stays put, or the arrow would hide its last picture.
    const float overhang = row_start() + width_of(row_sizes_.at(open_)) - view_.x;
    return overhang > 0 ? overhang + layout.margin * scale_ : 0;
}

Rect Palette::row_rect() const {
    const float height = static_cast<float>(tiers()) * (layout.card.y + layout.gap) - layout.gap;
    const Vec2 corner{row_start() - scroll_, view_.y - (layout.margin + height) * scale_};
    return {corner, corner + Vec2(width_of(row_sizes_.at(open_)), height * scale_)};
}

Rect Palette::rect_of(const Card& card) const {
    if (card.place == Card::Place::chest) {
        return rect_in_chest(card.slot % drawers_on_a_page());
    }
    if (!card.is_in_row()) {
        return rect_in_corner(card);
    }
    // The first cards read across each tier in turn, and those that scroll in fill columns.
    const int index = card.slot;
    const bool in_first_view = index < tiers() * layout.columns_in_view;
    const glm::ivec2 cell =
        in_first_view ? glm::ivec2(index % layout.columns_in_view, index / layout.columns_in_view)
                      : glm::ivec2(index / tiers(), index % tiers());
    const Vec2 corner = row_rect().low + Vec2(cell) * (layout.card + layout.gap) * scale_;
    return {corner, corner + layout.card * scale_};
}

float Palette::right_corner_start() const {
    const auto on_right = static_cast<float>(count(Card::Place::top_right));
    return view_.x -
           (layout.margin + pause_button_dp + on_right * (layout.action.x + layout.gap)) * scale_;
}

Rect Palette::rect_in_corner(const Card& card) const {
    const Vec2 pitch = (layout.action + layout.gap) * scale_;
    const auto on_left = static_cast<float>(count(Card::Place::top_left));
    const auto slot = static_cast<float>(card.slot);
    const float margin = layout.margin * scale_;
    const float right = right_corner_start();

    Vec2 corner(margin);
    if (card.place == Card::Place::top_right) {
        corner.x = right + slot * pitch.x;
    } else if (right >= margin + on_left * pitch.x) {
        corner.x += slot * pitch.x;
    } else if (right >= margin + pitch.x) {
        corner.y += slot * pitch.y;
    } else {
        corner = Vec2(std::max(right, 0.0f), margin) + Vec2(slot, 1) * pitch;
    }
    return {corner, corner + layout.action * scale_};
}

bool Palette::corners_reach_row() const {
    return std::ranges::any_of(cards_, [this](const Card& card) {
        return card.place == Card::Place::top_left && rect_in_corner(card).high.y > top();
    });
}

Rect Palette::sky() const {
    Rect free{{0, layout.margin * scale_}, {view_.x, (layout.margin + layout.action.y) * scale_}};
    for (const Card& card : cards_) {
        if (card.place == Card::Place::top_left) {
            free.low.x = std::max(free.low.x, rect_of(card).high.x + layout.gap * scale_);
        } else if (card.place == Card::Place::top_right) {
            free.high.x = std::min(free.high.x, rect_of(card).low.x - layout.gap * scale_);
        }
    }
    return free;
}

bool Palette::shows(const Card& card) const {
    if (!card.is_in_row()) {
        return card.place == Card::Place::chest ? shows_row() && is_on_chest_page(card)
                                                : !is_cramped_;
    }
    if (!shows_row() || (card.place == Card::Place::in_drawer && card.drawer != open_)) {
        return false;
    }
    // Beside the chest, the row slides away behind it.
    const Rect rect = rect_of(card);
    return rect.high.x > (upright_ ? 0 : chest().high.x) && rect.low.x < view_.x;
}

std::optional<Rect> Palette::arrow(int side) const {
    if (!shows_row() || (side < 0 ? wanted_scroll_ : most_scroll() - wanted_scroll_) < 1) {
        return std::nullopt;
    }
    const float inset = (layout.arrow / 2 + 4) * scale_;
    const float left = upright_ ? 0 : chest().high.x;
    return Rect::around({side < 0 ? left + inset : view_.x - inset, row_rect().centre().y},
                        Vec2(layout.arrow * scale_));
}

bool Palette::covers(Vec2 point) const {
    Rect row = row_rect().grown(layout.gap * scale_ / 2);
    row.high.y = view_.y + 1;
    return (shows_row() && (row.contains(point) || chest().contains(point))) ||
           card_at(point) != nullptr;
}

const Card* Palette::card_at(Vec2 point) const {
    for (const int side : {-1, 1}) {
        if (const auto rect = arrow(side); rect && rect->contains(point)) {
            return nullptr;
        }
    }
    // The gaps belong to the cards on either side, so that a near miss still counts.
    const bool on_chest = shows_row() && chest().contains(point);
    const auto found = std::ranges::find_if(cards_, [&](const Card& card) {
        return (card.place == Card::Place::chest) == on_chest && shows(card) &&
               rect_of(card).grown(on_chest ? 0 : layout.gap * scale_ / 2).contains(point);
    });
    return found == cards_.end() ? nullptr : &*found;
}

void Palette::bring_into_view(const Card& card) {
    if (card.place == Card::Place::in_drawer) {
        open(card.drawer);
    }
    if (card.place == Card::Place::chest) {
        shown_front_ = card.slot;
    }
    if (!card.is_in_row()) {
        return;
    }
    const Rect rect = rect_of(card).grown((layout.arrow + layout.gap) * scale_);
    const float left = upright_ ? 0 : chest().high.x;
    wanted_scroll_ = scroll_;
    scroll_by(rect.low.x < left ? rect.low.x - left : std::max(rect.high.x - view_.x, 0.0f));
    scroll_ = wanted_scroll_;
}

} // namespace romp
