// Draws each walking player's tools: the one in their hand, and those on the ground.
#pragma once

#include "game/world.hpp"
#include "screens/view/cast.hpp"

namespace romp {

class GearView {
public:
    explicit GearView(const Cast& cast) : cast_(cast) {}

    /// Call after every tick.
    void follow(const World& world);
    void draw(DrawList& list, const World& world, const Player& player, float blend) const;

private:
    /// Where a tool was held after each of the last two ticks.
    struct Grip {
        Pose before;
        Pose now;
    };

    /// At a size that suits a hand, with its handle on the origin.
    Mat4 fitted(const Block& block) const;

    const Cast& cast_;
    std::map<PlayerId, Grip> grips_;
};

} // namespace romp
