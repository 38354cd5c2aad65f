// Raises `entered` and `left` for zones, and for things that are triggers. It asks
// what overlaps each one, so that sleep and limbs make no difference.
#pragma once

#include "base/pool.hpp"
#include "world/things.hpp"

namespace romp {

/// Holds what is inside each trigger, in id order. Fixed things and other triggers never are.
class Triggers final : public SystemWith<Table<ThingId, PooledList<ThingId>>> {
public:
    Triggers(const Things& things, const Physics& physics, Journal& journal);

    void tick() override;
    void adopt(ThingId id) override { review(id); }
    void review(ThingId id) override;
    void forget(ThingId id) override;

private:
    void update(ThingId trigger, PooledList<ThingId> now_inside);

    const Things& things_;
    const Physics& physics_;
    Journal& journal_;
};

} // namespace romp
