// What a player sees in Build while the world is shared: a frozen world of their own, made from the
// shared level. Their edits show in it at once, and the others play on undisturbed.
#pragma once

#include "game/world.hpp"

namespace romp {

/// Whether each thing and joint that it names is the level's, or else has one of these ids.
bool keeps_to(const command::Revise& revise, const Level& level, std::span<const Allotment> ids);

class Draft {
public:
    explicit Draft(const World& real) : world_(real.library().shelf()) {}

    const World& world() const { return world_; }
    /// Starts again from the real level.
    void open(const World& real);

    /// Those that it has yet to give to a new thing or joint.
    Allotment ids_left() const;
    void allot(const Allotment& ids);

    /// Gives whether the real world should be sent it too.
    bool obey(const Command& command, const Player& me);
    /// Call after each tick of the real world. Once that `has_answered` all the player's edits, its
    /// level replaces the draft's, which brings in the others' and drops any that it refused.
    void tick(const World& real, bool has_answered);

private:
    /// Of the real level, of its texts, and of its own level.
    using Revisions = std::array<std::uint64_t, 3>;

    Revisions revisions(const World& real) const;
    /// Whatever the rights of the players in it.
    void obey_unasked(const Command& command);
    void catch_up(const World& real);
    void copy_players(const World& real);

    World world_;
    Allotment ids_;
    Revisions revisions_{}; ///< When the two levels were last the same.
};

} // namespace romp
