// The others who share a world over a network. Whoever runs that world hands its ticks to this.
#pragma once

#include "game/world.hpp"
#include "wire/link.hpp"

namespace romp::net {

class Company {
public:
    Company() = default;
    virtual ~Company() = default;
    Company(const Company&) = delete;
    Company& operator=(const Company&) = delete;

    /// Whose commands are given to `tick`. None for a dedicated server, or while joining.
    virtual PlayerId me() const = 0;
    /// Whether this is the one true world, and so may be paused, rewound or replaced.
    virtual bool decides() const { return false; }
    /// Whether another level may be opened in its place.
    virtual bool opens_levels() const { return decides(); }
    /// Goes up in each `tick` that replaces all of the world, and its clock.
    virtual std::uint32_t fresh_starts() const { return 0; }
    /// For a guest: it changes in the `tick` that shows another level that the host has opened.
    virtual std::uint32_t openings() const { return 0; }
    /// How fast ticks should come, beside their usual rate. At 0 it is waiting for the others.
    virtual float pace() const { return 1; }

    /// Reads what has come, and says what can't wait for a tick. Call it every frame.
    virtual void listen(World& world) = 0;
    /// In place of `World::tick`. One that `decides` leaves all that was obeyed in `commands`.
    virtual void tick(World& world, std::vector<Command>& commands) = 0;
    /// The world has been rewound or replaced.
    virtual void after_jump(const World& /*world*/) {}
    /// It has been replaced by another level.
    virtual void after_opening(const World& world) { after_jump(world); }

    /// What the world showed after this tick may yet be taken back.
    virtual Tick sure_until(const World& world) const { return world.now(); }

    /// Whether edits have been given to `tick` that the world doesn't show yet.
    virtual bool awaits_edits() const { return false; }
    /// Ids for the things and joints that this player makes in Build: `left` again, or fresh ones
    /// if those are running out.
    virtual Allotment allot(const World& /*world*/, const Allotment& left) { return left; }

    /// Once it is over, why.
    virtual std::optional<wire::Ending> ending() const { return std::nullopt; }
    /// Of all its links together.
    virtual wire::Traffic traffic() const = 0;
};

} // namespace romp::net
