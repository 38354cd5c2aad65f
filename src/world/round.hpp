// A round is a level played as a game, with a start and an end. This is what passes between one
// round and the next, and between a round and the player's screens.
#pragma once

#include "world/settings.hpp"

namespace romp {

/// `walk` puts the player in the world, `fly` leaves them above it, and `toys` keeps the palette.
enum class RoundStyle : std::uint8_t { walk, fly, toys };

/// What a player brings into a level.
struct Carried {
    double score = 0;
    std::optional<int> lives;
    std::optional<Spawn> checkpoint;
    std::string slot; ///< The saved game that it came from, if any.
    /// They have come from another level, so a save of this one is from an earlier visit.
    bool is_new_visit = false;

    void fields(this auto& self, auto&& field) {
        field("score", self.score);
        field("lives", self.lives);
        field("checkpoint", self.checkpoint);
        field("slot", self.slot);
        field("is_new_visit", self.is_new_visit);
    }
};

/// A world reads no files, so it can only ask for another level.
struct SceneWish {
    std::string level;
    Carried carried;

    void fields(this auto& self, auto&& field) {
        field("level", self.level);
        field("carried", self.carried);
    }
};

/// What the player did to a widget on one of the game's own screens.
struct Interaction {
    enum class Kind : std::uint8_t { pressed, changed, typed, dropped, backed_out };
    static constexpr std::size_t longest_text = 1000;

    Kind kind = Kind::pressed;
    std::string screen;
    std::string widget;
    int index = 0;    ///< Its place in a list, from 1. 0 when it is in none.
    float amount = 0; ///< Of a slider or a check.
    std::string text; ///< What was typed, or the widget that was dragged.
    int from_index = 0;

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("screen", self.screen);
        field("widget", self.widget);
        field("index", self.index);
        field("amount", self.amount);
        field("text", self.text);
        field("from_index", self.from_index);
    }
};

} // namespace romp
