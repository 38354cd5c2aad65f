// The world as minds see it during one tick.
#pragma once

#include "base/pool.hpp"
#include "game/minds/minded.hpp"

namespace romp::minds {

class Lawn {
public:
    Lawn(const Surroundings& surroundings, const State& state);
    Lawn(const Lawn&) = delete;
    Lawn& operator=(const Lawn&) = delete;
    ~Lawn() = default;

    const Surroundings& world;

    const Crowd& crowd() const { return crowd_; }
    std::span<const Figure* const> people() const { return people_; }
    /// Of any thing. None if it has gone.
    std::optional<Figure> figure_of(ThingId id) const;
    /// The nearest walking player, or else the nearest spot that a camera looks at.
    Figure player(const Figure& self) const;
    /// The same, but a person will do in place of the spot. It stays with the one that it is
    /// `with`.
    Figure companion_for(const Figure& self, ThingId with) const;
    /// The radius that one who lives at `home` keeps within.
    std::optional<float> fence_round(Vec3 home) const;
    /// Whether nothing fixed is between them.
    bool is_unhidden(const Figure& self, const Figure& other) const;

private:
    Crowd crowd_;
    PooledList<const Figure*> people_;
};

} // namespace romp::minds
