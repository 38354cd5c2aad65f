// The spots that a search has come to, and which of them it will go on from next.
#pragma once

#include "nav/map.hpp"

namespace romp::nav {

class Frontier {
public:
    struct Visit {
        Square cell;
        Vec3 position{};
        float cost = 0;
        std::uint32_t parent = 0;
        ThingId link = ThingId::none; ///< By which it was reached.
        std::uint16_t layer = 0;
        std::uint16_t is_done = 0;
    };
    static_assert(sizeof(Visit) == 36);

    std::size_t size() const { return visits_.size(); }
    const Visit& at(std::uint32_t index) const { return visits_[index]; }
    bool has(const Place& place) const {
        return !slots_.empty() && slots_[slot_for(place.cell, place.layer)] != vacant;
    }

    /// Does nothing if it has been reached more cheaply. `guess` is the cost from there on.
    void offer(const Place& place, float cost, float guess, std::uint32_t parent,
               ThingId link = ThingId::none);
    /// The most promising that isn't done.
    std::optional<std::uint32_t> best();
    void finish(std::uint32_t index) { visits_[index].is_done = 1; }

    void save(SnapshotWriter& out) const;
    void load(SnapshotReader& in);

private:
    static constexpr std::uint32_t vacant = std::numeric_limits<std::uint32_t>::max();

    struct Lead {
        float promise = 0;
        std::uint32_t visit = 0;

        /// No two are equal, so the order is the same with any library's heap.
        bool operator<(const Lead& other) const {
            return promise != other.promise ? promise > other.promise : visit < other.visit;
        }
    };

    std::size_t slot_for(Square cell, int layer) const;
    void index_visits();

    std::vector<Visit> visits_;
    std::vector<Lead> leads_;
    /// A hash table of the visits, with open addressing. It isn't saved.
    std::vector<std::uint32_t> slots_;
};

} // namespace romp::nav
