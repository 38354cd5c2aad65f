// All that it takes to start a match, as text that any peer can build the same world from.
#pragma once

#include "game/sky/sky.hpp"
#include "game/world.hpp"

namespace romp::net::rollback {

/// Loads whichever of a level's models this machine has, and gives the blocks that they are among.
using Loader = std::function<const Blocks&(const Level&)>;

struct Opening {
    std::string level;
    ScriptSet files;
    std::string stored;
    command::Introduce game;
    bool is_a_round = false;
    RoundStyle style = RoundStyle::walk;
    Carried carried;
    Table<PlayerId, Badge> players;
    /// The game's own.
    Table<std::string, Atmosphere> moods;
    /// Ids that the host may be building with.
    Allotment reserved;

    /// What would start that world's level again.
    static Opening of(const World& world);

    /// Makes `world` what it is after the opening's first tick. It fails, with nothing changed, for
    /// a level that can't be read.
    Result<> apply_to(World& world, const Loader& load = {}) const;

    void fields(this auto& self, auto&& field) {
        field("level", self.level);
        field("files", self.files);
        field("stored", self.stored);
        field("game", self.game);
        field("is_a_round", self.is_a_round);
        field("style", self.style);
        field("carried", self.carried);
        field("players", self.players);
        field("moods", self.moods);
        field("reserved", self.reserved);
    }
};

} // namespace romp::net::rollback
