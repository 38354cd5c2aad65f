// What is on each picture of the palette, and what choosing it does.
#pragma once

#include "app/toy_shelf.hpp"
#include "screens/play/tools/tool.hpp"

#include <functional>

namespace romp {

struct Card {
    enum class Kind : std::uint8_t { toy, tool, action };

    std::string id;
    std::string label;
    Kind kind = Kind::toy;
    const Block* block = nullptr; ///< For a toy.

    /// What a toy or a tool puts in the player's hand.
    std::function<std::unique_ptr<Tool>(const World&)> take_up;

    /// What an action sends, and whether that would do anything just now.
    Command command;
    bool (*is_useful)(const World&) = [](const World&) { return true; };
};

/// The toys and tools in the order of the row, and then the actions.
std::vector<Card> play_cards(const ToyShelf& shelf);

} // namespace romp
