// Keeps a limb from colliding with the limb it hangs from, and things that are welded or hinged
// from colliding with each other. Only bodies that have had a joint carry it, so no others pay for
// it.
#pragma once

#include "physics/body.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/GroupFilter.h>

#include <map>
#include <utility>

namespace romp::jolt {

/// A collision group is an owner; its sub-group holds a part and that part's parent.
class OwnerFilter final : public JPH::GroupFilter {
public:
    static JPH::CollisionGroup::SubGroupID sub_group(const BodyTraits& traits) {
        return traits.part | traits.parent_part << 8;
    }

    void clear() { bonds_.clear(); }
    void count_bond(ThingId a, ThingId b, int change) {
        const Pair pair = std::minmax(a, b);
        bonds_[pair] += change;
        if (bonds_[pair] == 0) {
            bonds_.erase(pair);
        }
    }

    bool CanCollide(const JPH::CollisionGroup& a, const JPH::CollisionGroup& b) const override {
        if (a.GetGroupID() != b.GetGroupID()) {
            return !bonds_.contains(std::minmax(ThingId{a.GetGroupID()}, ThingId{b.GetGroupID()}));
        }
        const auto is_parent = [](const JPH::CollisionGroup& of, const JPH::CollisionGroup& part) {
            return of.GetSubGroupID() >> 8 == (part.GetSubGroupID() & 0xff);
        };
        return !is_parent(a, b) && !is_parent(b, a);
    }

private:
    using Pair = std::pair<ThingId, ThingId>;

    std::map<Pair, int> bonds_;
};

} // namespace romp::jolt
