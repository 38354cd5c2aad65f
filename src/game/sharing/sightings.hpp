// The latest motion of everything in a shared world. Each is made once, for all the guests.
#pragma once

#include "game/sharing/motion.hpp"

namespace romp {

/// Where a motion's parts are in the log of them all. No two sightings have the same, and none 0.
using LogMark = std::uint64_t;

struct Sighting {
    ThingId thing = ThingId::none; ///< None in a free slot.
    /// A small number that the thing has to itself for as long as it lasts.
    std::uint32_t slot = 0;
    LogMark mark = 0;
    /// Sightings from before it arrived, jumped or changed its form are no guide to it.
    LogMark alike_since = 0;
    Frame frame = 0;
    Vec3 position{};
    Motion motion;
};

class Sightings {
public:
    /// The log keeps parts for so long.
    static constexpr Frame logged_frames = 127;

    /// Call after a tick. `arrivals` are new, even if their ids aren't. If the world `has_jumped`,
    /// all that has moved is cut.
    void look(const World& world, Frame frame, const PooledSet<ThingId>& arrivals, bool has_jumped);

    std::span<const Sighting> by_slot() const { return by_slot_; }
    const Sighting* find(ThingId id) const;
    /// The parts that `latest` had at an earlier mark. None if those are forgotten, or no guide.
    std::span<const glm::ivec3> earlier_parts(const Sighting& latest, LogMark mark) const {
        return mark >= std::max(latest.alike_since, first_mark_)
                   ? std::span(log_).subspan(mark - first_mark_, latest.motion.parts.size())
                   : std::span<const glm::ivec3>();
    }
    // Of the last look.
    std::span<const std::uint32_t> moved() const { return moved_; }
    std::span<const std::uint32_t> cut() const { return cut_; }

private:
    std::uint32_t take_slot();
    LogMark next_mark() const { return first_mark_ + log_.size(); }
    void forget_old_parts(Frame frame);

    std::map<ThingId, std::uint32_t> slots_;
    std::vector<Sighting> by_slot_;
    std::vector<std::uint32_t> free_slots_;
    std::vector<std::uint32_t> moved_;
    std::vector<std::uint32_t> cut_;
    /// One array for all guests to take differences from, which keeps it in the cache.
    std::vector<glm::ivec3> log_;
    LogMark first_mark_ = 1;
    PooledQueue<std::pair<Frame, LogMark>> looks_; ///< Where each began in the log.
    Motion seen_;
};

} // namespace romp
