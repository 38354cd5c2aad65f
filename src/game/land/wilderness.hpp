// Keeps an endless terrain solid round each camera and under all that can move, and plants its
// trees and rocks as things near the camera. One that is taken away or harmed isn't planted again.
#pragma once

#include "base/pool.hpp"
#include "game/land/land.hpp"
#include "game/players/players.hpp"
#include "terrain/wilds.hpp"

namespace romp {

struct WildernessState {
    struct Plant {
        PatchKey chunk;
        std::uint32_t index = 0; ///< Among the chunk's `wild_props`.
        float size = 1;

        void fields(this auto& self, auto&& field) {
            field("chunk", self.chunk);
            field("index", self.index);
            field("size", self.size);
        }
    };

    /// What the rest is of. It all starts again if that changes.
    std::optional<Terrain> terrain;
    Table<PatchKey, bool> planted;
    Table<ThingId, Plant> plants;
    /// A bit for each prop that won't be planted again.
    Table<PatchKey, std::uint64_t> taken;

    void fields(this auto& self, auto&& field) {
        field("terrain", self.terrain);
        field("planted", self.planted);
        field("plants", self.plants);
        field("taken", self.taken);
    }
};

class Wilderness final : public SystemWith<WildernessState> {
public:
    Wilderness(Land& land, Things& things, const Mover& mover, const Joints& joints,
               const Players& players, const Journal& journal)
        : land_(land), things_(things), mover_(mover), joints_(joints), players_(players),
          journal_(journal) {}

    /// Whether a prop is neither a thing just now nor gone for good, and so is only scenery.
    bool is_distant(PatchKey chunk, std::size_t index) const;
    bool is_a_plant(ThingId id) const { return state_.plants.contains(id); }

    /// A mirror does only this, and is told of the plants.
    void keep_ground();

    /// In Build too, where it plants nothing.
    void tick() override;
    void forget(ThingId id) override;

private:
    /// One for each player.
    PooledList<Vec3> foci() const;
    void plant(PatchKey chunk);
    /// Those that are as they were planted go. The rest stay, as things like any other.
    void uproot_all_but(const PooledSet<PatchKey>& chunks);

    Land& land_;
    Things& things_;
    const Mover& mover_;
    const Joints& joints_;
    const Players& players_;
    const Journal& journal_;
};

} // namespace romp
