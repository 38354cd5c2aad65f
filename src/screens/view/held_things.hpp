// What the player has in hand, drawn in the world: the bat or another tool, a toy about to be
// placed, and the ring that shows where something will land.
#pragma once

#include "game/world.hpp"
#include "screens/view/cast.hpp"
#include "screens/view/markers.hpp"

namespace romp {

class HeldThings {
public:
    explicit HeldThings(const Cast& cast) : cast_(cast) {}

    void advance(float seconds, const Markers& markers, const World& world, const Player& player,
                 float blend);
    void draw(DrawList& list, const Markers& markers, const World& world,
              const Player& player) const;
    /// What the world knows of another player's hand: their swing, and where their load will land.
    void draw_anothers(DrawList& list, const World& world, const Player& player, float blend) const;
    /// As it was at `tick`.
    void draw_swing(DrawList& list, const SwingInProgress& swing, Tick tick,
                    const Blocks& blocks) const;

private:
    void advance_tool(float seconds, const Markers& markers);
    void draw_bat(DrawList& list, const Block* block, const Mat4& placed) const;
    void draw_tool(DrawList& list, const Markers::InHand& tool, bool is_in_a_hand) const;
    void advance_bat(float seconds, const Markers& markers, const World& world,
                     const Player& player, float blend);
    void draw_ghost(DrawList& list, const Markers::Ghost& ghost) const;
    void draw_landing(DrawList& list, const World& world, const Player& player) const;
    void draw_ring(DrawList& list, Vec3 point, float radius) const;

    const Cast& cast_;
    float seconds_ = 0;
    std::string bat_block_;
    Pose bat_;
    float bat_size_ = 0;
    float seconds_since_swing_ = 1;
    Vec3 ghost_position_{};
    Vec3 ghost_lag_{};
    float ghost_size_ = 0;
    Vec3 tool_position_{};
    float tool_size_ = 0;
    int tool_uses_ = 0;
    float seconds_since_use_ = 1;
};

} // namespace romp
