// The latest motion of everything in a shared world. Each is made once, for all the guests.
#pragma once

#include "game/sharing/motion.hpp"

#include <set>

namespace romp {

struct Sighting {
    ThingId thing = ThingId::none;
    /// A small number that the thing has to itself for as long as it lasts.
    std::uint32_t slot = 0;
    /// Changes when it arrives or jumps, which makes earlier sightings no guide to it.
    std::uint32_t stint = 0;
    Frame frame = 0;
    Vec3 position{};
    Motion motion;
};

class Sightings {
public:
    using Shared = std::shared_ptr<const Sighting>;

    /// Call after a tick. `arrivals` are new, even if their ids aren't. If the world `has_jumped`,
    /// all that has moved is cut.
    void look(const World& world, Frame frame, const std::set<ThingId>& arrivals, bool has_jumped);

    /// Null for a free slot.
    std::span<const Shared> by_slot() const { return by_slot_; }
    const Sighting* find(ThingId id) const;
    // Of the last look.
    std::span<const std::uint32_t> moved() const { return moved_; }
    std::span<const std::uint32_t> cut() const { return cut_; }

private:
    std::uint32_t take_slot();

    std::map<ThingId, std::uint32_t> slots_;
    std::vector<Shared> by_slot_;
    std::vector<std::uint32_t> free_slots_;
    std::vector<std::uint32_t> moved_;
    std::vector<std::uint32_t> cut_;
    std::uint32_t stints_ = 0;
    Motion seen_;
};

} // namespace romp
