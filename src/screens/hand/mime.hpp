// What the helping hand acts out for a player who can't read the hint, and where it is as it does.
#pragma once

#include "base/math.hpp"
#include "screens/play/hints.hpp"

namespace romp {

/// A tap, or a drag. Places are in pixels.
struct Mime {
    static constexpr float seconds = 2.6f;

    struct Moment {
        Vec2 tip{};
        float pressed = 0;
        float opacity = 0;
        /// Since it pressed or let go, for the ripple. Below 0 before that.
        float seconds_since_touch = -1;
    };

    Vec2 from{};
    std::optional<Vec2> to;

    Moment at(float time) const;
};

/// Where things are on screen, for those that show.
struct MimeScene {
    HintFacts facts;
    std::optional<Vec2> person_card;
    std::optional<Vec2> bat_card;
    std::optional<Vec2> get_up_card;
    /// Someone who is standing, or else any thing.
    std::optional<Vec2> target;
    Vec2 lawn{};
};

/// Nothing once the player needs no help.
std::optional<Mime> mime_for(const MimeScene& scene);

} // namespace romp
