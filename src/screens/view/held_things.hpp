// What the player has in hand, drawn in the world: the bat, a toy about to be placed, and the ring
// that shows where something will land.
#pragma once

#include "game/world.hpp"
#include "screens/view/cast.hpp"
#include "screens/view/markers.hpp"

namespace romp {

class HeldThings {
public:
    explicit HeldThings(const Cast& cast) : cast_(cast) {}

    void advance(float seconds, const Markers& markers, const World& world, float blend);
    void draw(DrawList& list, const Markers& markers, const World& world) const;

private:
    void advance_bat(float seconds, const Markers& markers, const World& world, float blend);
    void draw_ghost(DrawList& list, const Markers::Ghost& ghost) const;
    void draw_ring(DrawList& list, Vec3 point, float radius) const;

    const Cast& cast_;
    float seconds_ = 0;
    Pose bat_;
    float bat_size_ = 0;
    float seconds_since_swing_ = 1;
    Vec3 ghost_position_{};
    Vec3 ghost_lag_{};
    float ghost_size_ = 0;
};

} // namespace romp
