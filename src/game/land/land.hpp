// The terrain as it is now, and a fixed body for each chunk of it. What stands on the ground rides
// up and down with it.
#pragma once

#include "base/pool.hpp"
#include "game/dynamics.hpp"
#include "game/mover.hpp"
#include "terrain/landscape.hpp"

#include <set>

namespace romp {

struct LandState {
    Landscape now;
    /// An endless terrain has them only where they have been asked for.
    Table<PatchKey, BodyId> bodies;

    void fields(this auto& self, auto&& field) {
        field("now", self.now);
        field("bodies", self.bodies);
    }
};

class Land final : public SystemWith<LandState> {
public:
    /// Enough for every terrain at its biggest, with an endless one besides.
    static constexpr std::size_t most_chunks = 20'000;

    Land(Things& things, Mover& mover, Dynamics& dynamics, Physics& physics)
        : things_(things), mover_(mover), dynamics_(dynamics), physics_(physics) {}

    const Landscape& now() const { return state_.now; }
    /// Of the terrain, or else of the lawn, whatever stands on it.
    float height_at(Vec3 point) const;

    /// The things that would ride on this change, and how far each would rise. It wakes them.
    Table<ThingId, float> riders_of(const Reshaping& reshaping);
    /// For one that is `spelt_out`. In Build nothing rides, since the level says where things are.
    void reshape(const Reshaping& reshaping);
    /// Gives bodies to the `needed` chunks of an endless terrain, and takes them from any that
    /// aren't even `welcome`.
    void keep(const PooledSet<PatchKey>& needed, const PooledSet<PatchKey>& welcome);

    /// The ground may appear round it.
    void adopt(ThingId id) override;
    /// Digs out whatever has got under the ground.
    void tick() override;

private:
    void build(PatchKey chunk);
    void demolish(PatchKey chunk);
    void relay(const Reshaping& reshaping);

    Things& things_;
    Mover& mover_;
    Dynamics& dynamics_;
    Physics& physics_;
};

/// The chunks of an endless terrain that are within so many metres of a point, along X and Z.
void add_chunks_near(PooledSet<PatchKey>& chunks, const Landscape& land, Vec3 point, float metres);

} // namespace romp
