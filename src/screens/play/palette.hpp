// The pictures: toys and tools along the bottom, which scroll when they don't fit, and a
// few actions in the top corner. This is where they are and how they are pressed, not how they
// look.
#pragma once

#include "screens/play/cards.hpp"
#include "ui/rect.hpp"

namespace romp {

class Palette {
public:
    explicit Palette(const ToyShelf& shelf);

    /// The row comes first, from the left, and then the actions.
    std::span<const Card> cards() const { return cards_; }
    std::span<const Card> row() const { return cards().first(row_size_); }
    const Card* find(std::string_view id) const;

    void lay_out(Vec2 view, float scale);
    Rect rect_of(const Card& card) const;
    /// The arrow at one end of the row (-1 or 1), while there are more pictures that way.
    std::optional<Rect> arrow(int side) const;
    /// The top of the row.
    float top() const;
    bool covers(Vec2 point) const;
    const Card* card_at(Vec2 point) const;

    void advance(float seconds);
    bool scrolls() const { return most_scroll() > 0; }
    void scroll_by(float pixels);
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

    /// The row folds in two on a tall, narrow screen.
    int tiers() const;
    float row_width() const;
    float most_scroll() const;
    Rect row_rect() const;

    std::vector<Card> cards_;
    std::size_t row_size_ = 0;
    Vec2 view_{1280, 720};
    float scale_ = 1;
    float scroll_ = 0;
    float wanted_scroll_ = 0;
    std::optional<Press> press_;
};

} // namespace romp
