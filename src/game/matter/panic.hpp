// What a creature does when it catches fire. A person hops about, then stops, drops and rolls. An
// animal bolts. Either is soon out, a little sooty and none the worse.
#pragma once

#include "game/mover.hpp"

namespace romp {

struct Fright {
    float heat = 0; ///< Degrees above the air.
    Vec3 from{};    ///< What it runs from.
    std::optional<Tick> alight_since;
    Tick safe_until = 0;
    float soot = 0;

    void fields(this auto& self, auto&& field) {
        field("heat", self.heat);
        field("from", self.from);
        field("alight_since", self.alight_since);
        field("safe_until", self.safe_until);
        field("soot", self.soot);
    }
};

/// It steers after minds and players have, and so overrules them.
class Panic final : public SystemWith<Table<ThingId, Fright>> {
public:
    Panic(Things& things, Creatures& creatures, const Mover& mover, Physics& physics,
          Journal& journal);

    bool is_alight(ThingId id) const;
    std::vector<ThingId> alight() const;

    // These take any id, and give false for what isn't a creature.
    bool ignite(ThingId id);
    bool extinguish(ThingId id);
    bool singe(ThingId id, float degrees, std::optional<Vec3> from);

    void tick() override;
    void review(ThingId id) override;
    void forget(ThingId id) override { state_.erase(id); }

private:
    Fright& fright_of(ThingId id);
    void hop_drop_and_roll(ThingId id, Tick age);
    void roll(const Creature& creature, float way);
    void bolt(ThingId id, const Fright& fright, Tick age);
    void show(ThingId id, const Fright& fright);

    Things& things_;
    Creatures& creatures_;
    const Mover& mover_;
    Physics& physics_;
    Journal& journal_;
};

} // namespace romp
