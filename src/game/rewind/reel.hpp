// How the world looked through a short run of ticks. The first frame has everything, and each later
// one only what changed, so a thing at rest costs nothing.
#pragma once

#include "base/pool.hpp"
#include "game/rewind/moment.hpp"
#include "game/rewind/packed_pose.hpp"
#include "game/soft/soft_reel.hpp"

#include <cstdint>
#include <optional>

namespace romp {

class World;

class Reel {
public:
    /// Adds a frame.
    void film(const World& world);
    /// Frees what only filming needs. No frame may be added afterwards.
    void finish() { set_ = Set(); }

    /// Frames count from 0.
    Moment play(std::size_t frame) const;
    std::size_t bytes() const { return bytes_ + soft_.bytes(); }

private:
    /// A place for one pose. A prop has one, and a person has one for each bone, in a row.
    using Slot = std::uint32_t;

    /// All that is seen of a thing besides its poses, which seldom changes.
    struct Role {
        ThingId id = ThingId::none;
        const Block* block = nullptr;
        std::uint32_t variant = 0;
        Tick born = 0;
        Thing::Look look;
        std::optional<Creature::State> state; ///< Only for a person.
        Slot slot = 0;
        Slot slots = 0;
    };

    struct Frame {
        Tick tick = 0;
        double score = 0;
        PooledList<SwingInProgress> swings;
        std::optional<JointSet> joints; ///< All of them, if any changed.
        std::optional<MarkSet> marks;
        std::optional<SpriteSet> sprites;
        std::shared_ptr<const Forecast> sky;
        std::shared_ptr<const Spill> spill;
        Reshaping land;
        std::optional<Water> water;
        PooledList<ThingId> gone;
        PooledList<Role> roles; ///< Those that are new or have changed.
        PooledList<Slot> moved;
        PooledList<PackedPose> poses; ///< One for each of `moved`.
    };

    /// How everything stands after the last frame.
    struct Set {
        PooledMap<ThingId, Role> cast;
        PooledList<PackedPose> poses;
        JointSet joints;
        MarkSet marks;
        SpriteSet sprites;
        Landscape land;
        Water water;
        /// Gathered here, so that a frame's own lists can be made just big enough.
        PooledList<Slot> moved;
        /// As `Physics` gave them.
        std::optional<PooledList<ThingId>> restless;
        std::uint64_t rearrangements = 0;
        /// All of the cast but its creatures, until a thing is touched.
        PooledList<std::pair<BodyId, Slot>> props;
    };

    void film_things(const World& world, Frame& frame);
    void film_untouched_things(const World& world, Frame& frame);
    void film_all_things(const World& world, Frame& frame);
    void film_thing(const World& world, const Thing& thing, Role& role, Frame& frame);
    void film_liquid(const World& world, Frame& frame);
    void film_pose(Slot slot, const Pose& pose);

    PooledList<Frame> frames_;
    Slot slot_count_ = 0;
    std::size_t bytes_ = 0;
    Set set_;
    SoftReel soft_;
};

} // namespace romp
