// The pictures. Along the bottom are a chest of drawers and the row of toys and tools from the one
// that is open, which scrolls when it doesn't fit. The rest are in the top corners. This is where
// they are and how they are pressed, not how they look.
#pragma once

#include "screens/play/cards.hpp"
#include "ui/rect.hpp"

namespace romp {

class Palette {
public:
    /// Every pointer to one of the old cards is stale afterwards.
    void restock(std::vector<Card> cards);

    std::span<const Card> cards() const { return cards_; }
    /// From the left, with the drawer that is open.
    PooledList<const Card*> row() const;
    const Card* find(std::string_view id) const;

    int open_drawer() const { return open_; }
    void open(int drawer);
    /// Hides the row and the chest, or brings them back.
    void stow(bool stowed) { stowed_ = stowed; }
    bool is_stowed() const { return stowed_; }
    /// Whether it has no drawers, and so no row either.
    bool is_bare() const { return drawer_count_ == 0; }
    bool shows_row() const { return !stowed_ && !is_bare(); }

    /// What else wants the room.
    struct Company {
        bool is_split = false; ///< From other players' views.
        bool has_look = false;
        bool is_above_look = false;
        bool has_walker = false;
    };

    /// On a tall, narrow screen the chest is above the row, which folds in two if it has the room.
    void lay_out(Vec2 view, float scale, Company company);
    /// Whether Look has left so little room that the pictures in the corners have gone.
    bool is_cramped() const { return is_cramped_; }
    Vec2 view() const { return view_; }
    float scale() const { return scale_; }
    Rect rect_of(const Card& card) const;
    /// Whether it is in the open drawer or in none, and hasn't scrolled away.
    bool shows(const Card& card) const;
    Rect chest() const;
    /// The arrow in the chest's last place, which shows the next drawers when they don't all fit.
    std::optional<Rect> chest_arrow() const;
    /// Around all the row's cards.
    Rect row_rect() const;
    /// The arrow at one end of the row (-1 or 1), while there are more pictures that way.
    std::optional<Rect> arrow(int side) const;
    /// The top of the row and the chest.
    float top() const { return is_bare() ? view_.y : std::min(chest().low.y, row_rect().low.y); }
    /// The free stretch between the pictures in the top corners.
    Rect sky() const;
    bool covers(Vec2 point) const;
    const Card* card_at(Vec2 point) const;

    void advance(float seconds);
    bool scrolls() const { return most_scroll() > 0; }
    void scroll_by(float pixels);
    /// Opens its drawer, if need be.
    void bring_into_view(const Card& card);

    void press(Vec2 point);
    /// Gives the pressed card at the moment that it is pulled out into the world.
    const Card* drag(Vec2 point);
    /// Gives the card if this was a click on it.
    const Card* release(Vec2 point);
    void cancel() { press_.reset(); }
    const Card* pressed() const { return press_ && !press_->swiping ? press_->card : nullptr; }

private:
    struct Press {
        const Card* card = nullptr;
        Vec2 from{};
        Vec2 last{};
        bool swiping = false;
    };

    int count(Card::Place place) const;
    /// In dp.
    Vec2 drawer_size() const;
    int tiers() const { return is_folded_ ? 2 : 1; }
    /// How many drawers the chest has across, and down.
    glm::ivec2 chest_cells() const;
    int drawers_on_a_page() const;
    /// Of the chest's `slot`th place.
    Rect rect_in_chest(int slot) const;
    bool is_on_chest_page(const Card& front) const;
    /// In pixels, of a row of this many cards.
    float width_of(int cards) const;
    /// Where the row starts before it is scrolled.
    float row_start() const;
    float most_scroll() const;
    float right_corner_start() const;
    bool corners_reach_row() const;
    Rect rect_in_corner(const Card& card) const;

    std::vector<Card> cards_;
    std::array<int, drawer_names.size()> row_sizes_{};
    int drawer_count_ = 0;
    int open_ = 0;
    int shown_front_ = 0; ///< The chest is turned to the page that has this slot.
    bool stowed_ = false;
    Vec2 view_{1280, 720};
    float scale_ = 1;
    bool upright_ = false;
    bool is_folded_ = false;
    bool is_split_ = false;
    bool is_cramped_ = false;
    float scroll_ = 0;
    float wanted_scroll_ = 0;
    std::optional<Press> press_;
};

} // namespace romp
