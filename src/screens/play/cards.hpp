// What is on each picture of the palette, and what choosing it does.
#pragma once

#include "app/toy_shelf.hpp"
#include "screens/play/tools/tool.hpp"

#include <functional>
#include <set>

namespace romp {

/// What `drawer` may be in a block's definition. Any other name means the last.
inline constexpr auto drawer_names =
    std::to_array<std::string_view>({"toys", "animals", "fun", "machines", "tools", "smash",
                                     "squash", "world", "water", "game", "mine"});

struct Card {
    enum class Kind : std::uint8_t { toy, tool, action, drawer, rewind, build, walk };
    /// `always` is the start of the row, whichever drawer is open.
    enum class Place : std::uint8_t { always, in_drawer, chest, top_left, top_right };

    std::string id;
    std::string label;
    Kind kind = Kind::toy;
    Place place = Place::in_drawer;
    int drawer = 0; ///< That it is in, or that it opens.
    int slot = 0;   ///< Its turn among the cards that share its place.
    /// What it shows, and what Look opens for it.
    const Block* block = nullptr;

    /// What a toy or a tool puts in the player's hand.
    std::function<std::unique_ptr<Tool>(const World&)> take_up;

    /// What an action sends, and whether that would do anything just now.
    Command command;
    bool (*is_useful)(const World&, PlayerId) = [](const World&, PlayerId) { return true; };

    bool is_in_row() const { return place == Place::always || place == Place::in_drawer; }
};

/// What a player must be allowed, for it to be of any use to them.
Right right_needed(const Card& card);

using ToyIds = std::set<std::string, std::less<>>;

/// Which pictures the player is to have.
struct Stock {
    /// A round has no row of toys, and a bare hand that only taps.
    bool toys = true;
    bool look = true;
    bool rewind = true;
    bool build = true;
    /// The way back from "Play my level".
    bool stop = false;

    bool operator==(const Stock&) const = default;
};

/// Those that can be taken in hand come first, in the order that a pad steps through them.
/// A `pinned` asset has a card once it is among the blocks.
std::vector<Card> play_cards(const Blocks& blocks, const ToyShelf& shelf,
                             std::span<const std::string> pinned = {}, const ToyIds& hidden = {},
                             Stock stock = {});

/// The comment on the first line of a block's file. Empty if it has none.
std::string_view summary_of(const Block& block);

} // namespace romp
