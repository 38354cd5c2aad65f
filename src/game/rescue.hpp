// A machine that pulls against itself hard enough can fling its parts beyond what numbers can say.
// Those start again where they first arrived, without their joints, so that nothing is lost.
#pragma once

#include "world/things.hpp"

namespace romp {

/// It keeps nothing from one tick to the next. It replaces bodies, so it comes after what moves
/// them.
class Rescue final : public System {
public:
    Rescue(Things& things, const Physics& physics) : things_(things), physics_(physics) {}

    void tick() override {
        for (const ThingId id : physics_.lost()) {
            const Placement origin = things_.at(id).origin;
            const bool is_piece = things_.at(id).is_piece();
            things_.remove(id);
            if (!is_piece) {
                things_.add(id, origin);
            }
        }
    }

    void save(SnapshotWriter& /*out*/) const override {}
    void load(SnapshotReader& /*in*/) override {}

private:
    Things& things_;
    const Physics& physics_;
};

} // namespace romp
