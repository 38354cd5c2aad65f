// Where a thing is and how it carries itself, as a short list of whole numbers. They are right to
// half a millimetre, and change little from one moment to the next, so differences are small.
#pragma once

#include "game/creatures/creature.hpp"

namespace romp {

class World;

/// Counts the ticks that a shared world has run. Unlike its clock, it never goes back.
using Frame = std::uint32_t;

struct Motion {
    /// A creature on its feet is one pose and a gait, and each machine moves its legs. Any other is
    /// a pose for each bone.
    enum class Form : std::uint8_t { prop, standing, down, getting_up, staggering };

    /// What a standing creature's legs and stance need, besides its pose.
    struct Bearing {
        bool grounded = true;
        bool waving = false;
        std::optional<Gait> gait;
        Manner manner;
        Gaze gaze;
        std::optional<Perch> perch; ///< Its rotation is the pose's.
    };

    /// So many always fit in one packet.
    static constexpr std::size_t most_parts = 100;

    Form form = Form::prop;
    /// It was just the same when it was looked at before.
    bool resting = false;
    PooledList<glm::ivec3> parts;

    /// Writes over `parts`, to save finding memory.
    void take(const World& world, ThingId id, const Thing& thing);

    /// Whether it has the parts that its form needs, as all that follow assume.
    bool is_whole() const;
    Creature::State state() const;
    std::size_t pose_count() const { return form <= Form::standing ? 1 : parts.size() / 2; }
    Vec3 place(std::size_t index = 0) const;
    Pose pose(std::size_t index = 0) const;
    Bearing bearing() const;

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);
};

} // namespace romp
