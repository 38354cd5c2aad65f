// One player, and the systems that each has of their own.
#pragma once

#include "game/bat.hpp"
#include "game/hand.hpp"
#include "game/walk/avatar.hpp"
#include "game/walk/viewpoint.hpp"

namespace romp {

struct Systems;

struct Player {
    /// The things of their last edit in Build, which nobody else may change for a moment.
    struct Claim {
        std::vector<ThingId> things;
        Tick until = 0;

        void fields(this auto& self, auto&& field) {
            field("things", self.things);
            field("until", self.until);
        }
    };

    Player(PlayerId number, Systems& world);

    int number() const { return std::to_underlying(id); }
    Vec3 colour() const { return colour_of(id); }
    /// "Player 2", if they have given none.
    std::string name() const;
    bool may(Right right) const { return badge.right >= right; }
    /// In tick order.
    std::array<System*, 4> systems() { return {&hand, &viewpoint, &avatar, &bat}; }

    const PlayerId id;
    Badge badge;
    Pointing pointing;
    Claim claim;
    Hand hand;
    Viewpoint viewpoint;
    Bat bat;
    Avatar avatar;
};

} // namespace romp
