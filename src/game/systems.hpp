// The parts of a world that scripts act on, wired to each other.
#pragma once

#include "game/bat.hpp"
#include "game/hand.hpp"
#include "game/thrower.hpp"

namespace romp {

struct Systems {
    Systems(const Blocks& known, const PhysicsOptions& options);

    /// Does nothing with a command that is meant for the scripts alone.
    void obey(const Command& command);

    const Blocks& blocks;
    Journal journal;
    Physics physics;
    Dynamics dynamics{physics, journal};
    Things things{blocks, physics, journal};
    People people{things, physics, dynamics, journal};
    Editor editor{blocks, things, journal};
    Hand hand{things, people, editor, physics, journal};
    Bat bat{things, people, physics, journal};
    Thrower thrower{blocks, things, journal};

    /// In tick order. Scripts run between the two, so they answer a hit before anything moves.
    const std::vector<System*> before_scripts{&editor, &things, &thrower, &hand, &bat};
    const std::vector<System*> after_scripts{&dynamics, &people};

    /// Of a thing that exists, as it is posed now.
    Bounds bounds(ThingId id) const;

private:
    void tap(const command::Tap& tap);
};

} // namespace romp
