// Throw. The balls belong to play and not to the level, and the oldest goes when too many are out.
#pragma once

#include "world/commands.hpp"
#include "world/things.hpp"

namespace romp {

class Thrower final : public SystemWith<std::vector<ThingId>> {
public:
    static constexpr float usual_speed = 18;
    static constexpr float top_speed = 40;
    static constexpr std::size_t most_balls = 12;

    Thrower(const Blocks& blocks, Things& things, Journal& journal);

    /// Gives the ball, or none if there is no room.
    ThingId launch(const command::Throw& thrown);
    std::span<const ThingId> balls() const { return state_; }
    void forget(ThingId id) override { std::erase(state_, id); }

private:
    const Blocks& blocks_;
    Things& things_;
    Journal& journal_;
};

/// The velocity at `speed` whose lower arc passes through `to`, or goes as far as it can.
Vec3 launch_velocity(Vec3 from, Vec3 to, float speed);

} // namespace romp
