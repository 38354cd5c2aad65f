// Has a loose parent take its children along, by gluing them to it. `Mover` and the hand see to
// the children of a fixed one.
#pragma once

#include "game/joints.hpp"

namespace romp {

/// It keeps nothing of its own: `Thing::with_parent` and the joints are all there is.
class Family final : public System {
public:
    Family(Things& things, Joints& joints) : things_(things), joints_(joints) {}

    /// Call for things that have arrived, or may have come loose or been fixed.
    void bind(std::vector<ThingId> ids);

    /// Parts a thing from its parent and its children, until it is bound again.
    void let_go(ThingId id);

    void forget(ThingId id) override;
    void save(SnapshotWriter& /*out*/) const override {}
    void load(SnapshotReader& /*in*/) override {}

private:
    /// Gives whether that changed anything.
    bool set_with_parent(ThingId id, bool with_parent);

    Things& things_;
    Joints& joints_;
};

} // namespace romp
