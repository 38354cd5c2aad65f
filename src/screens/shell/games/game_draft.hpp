// What has been chosen for a new game. It outlasts the toy box, since a preview opens in its place.
#pragma once

#include "app/module.hpp"
#include "ship/game.hpp"

namespace romp::menu {

class GameDraft final : public Module {
public:
    struct Choices {
        std::size_t template_index = 0;
        std::size_t flavour = 0;
        std::size_t target = 0;
        std::string name = "My game";
        /// The folder of the template that was last tried.
        std::filesystem::path preview;
    };

    Declaration declare() const override { return {"game draft", {}}; }

    /// `game` is null on the lawn.
    bool is_previewed_by(const Game* game) const {
        return game != nullptr && game->folder == choices.preview;
    }

    Choices choices;
};

} // namespace romp::menu
