// Runs the heat model over a world: fire spreads, props char and sink, and their bodies follow.
#pragma once

#include "game/matter/debris.hpp"
#include "game/matter/panic.hpp"
#include "game/matter/ruin.hpp"
#include "game/matter/stuffs.hpp"
#include "game/show/show.hpp"
#include "matter/heat.hpp"
#include "matter/thaw.hpp"

namespace romp {

struct Heated {
    Warmth warmth;
    float bulk = 1;
    Shape unslumped; ///< Its shape as it began to sink.
    Thaw thaw;

    void fields(this auto& self, auto&& field) {
        field("warmth", self.warmth);
        field("bulk", self.bulk);
        field("unslumped", self.unslumped);
        field("thaw", self.thaw);
    }
};

class Heat final : public SystemWith<Table<ThingId, Heated>> {
public:
    struct Surroundings {
        Things& things;
        Physics& physics;
        const Mover& mover;
        const Ruin& ruin;
        const Editor& editor;
        const Stuffs& stuffs;
        Debris& debris;
        Panic& panic;
        Show& show;
        Journal& journal;
    };

    explicit Heat(const Surroundings& world) : world_(world) {}

    /// The props that are warm, or have been burnt or melted at all.
    const Table<ThingId, Heated>& all() const { return state_; }

    // These take any id and any number, and give false or none when they do nothing.
    std::optional<float> temperature(ThingId id) const;
    bool ignite(ThingId id);
    /// Puts it out and cools it at once, so that what was melting sets.
    bool extinguish(ThingId id);
    /// Whatever it is made of.
    bool melt(ThingId id);
    bool heat(ThingId id, float degrees);

    /// As a flame that touches it would. An `exposure` of 1 is all over one side.
    void singe(ThingId id, float temperature, float exposure, Vec3 from);
    /// What is left once it is at its melting point eats into it, at those places.
    void scald(ThingId id, std::span<const Scald> scalds);
    /// What has turned to liquid since this was last asked. The prop is lighter by as much.
    std::optional<Runoff> drain(ThingId id);
    /// A piece starts as hot and as burnt as what it came off.
    void pass_on(ThingId from, ThingId piece);

    void tick() override;
    void forget(ThingId id) override { state_.erase(id); }

private:
    /// Made if need be.
    Heated& record_of(ThingId id);
    void radiate(ThingId source, float temperature, float bulk);
    bool is_shielded(ThingId source, ThingId target, Vec3 from, Vec3 to) const;
    void show(ThingId id, Heated& heated, const Stuff& stuff);
    /// Measures it, if it hasn't begun to lose its form. It is the one in its wear otherwise.
    Slump begin_to_slump(ThingId id, Heated& heated, const Stuff& stuff, bool to_ash) const;
    void scorch_the_ground(ThingId id);
    void announce(Event::Kind kind, ThingId id);

    Surroundings world_;
};

} // namespace romp
