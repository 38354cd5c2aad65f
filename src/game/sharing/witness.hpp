// Watches the real world on behalf of all its guests, and writes the bulletins.
#pragma once

#include "game/sharing/bulletin.hpp"
#include "game/sharing/sightings.hpp"

namespace romp {

class Witness {
public:
    /// Call after every tick.
    void watch(const World& world);
    /// The world has been rewound or replaced.
    void note_jump() { has_jumped_ = true; }

    /// What has changed since the last one.
    Bulletin report(const World& world, Frame frame);
    /// All that there was as of the last one.
    Bulletin report_all() const;
    /// Call once a bulletin has been packed, which is done against the facts before it.
    void file(const Bulletin& bulletin);
    /// The liquid that was last sent took this many bytes, which sets when it is sent again.
    void note_cost_of_drops(std::size_t bytes);

    const Facts& facts() const { return facts_; }
    const Sightings& sightings() const { return sightings_; }

private:
    /// Adds it if it has changed.
    void state(Bulletin& bulletin, FactKey key, Bytes bytes) const;
    /// The same, every so many frames.
    void state_at_times(Bulletin& bulletin, FactKey key, int frames, const auto& make);
    /// Gives those that have arrived.
    PooledSet<ThingId> report_things(const World& world, Bulletin& bulletin);
    void report_poises(const World& world, Bulletin& bulletin);
    void report_players(const World& world, Bulletin& bulletin);
    void report_systems(const World& world, Bulletin& bulletin);

    /// A thing as it was last told of.
    struct Told {
        Tick born = 0;
        Frame frame = 0;
    };

    // As of the last bulletin.
    Level level_;
    Landscape land_;
    Facts facts_;
    Sightings sightings_;
    std::map<ThingId, Told> told_;
    Frame frame_ = 0;
    Tick now_ = 0;
    std::uint32_t era_ = 0;
    std::uint32_t starts_ = 0;
    std::array<std::uint64_t, 2> revisions_{};
    std::uint64_t console_count_ = 0;
    std::map<FactKey, Frame> due_at_;
    /// The frame since which each creature had been at rest, when its poise was sent.
    std::map<ThingId, Frame> poised_;

    // Since then.
    bool has_jumped_ = true;
    PooledSet<ThingId> touched_;
    PooledSet<ThingId> put_off_;
    PooledList<Event> events_;
};

} // namespace romp
