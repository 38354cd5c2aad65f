// Who is whose child, so that nothing has to search every thing to find out.
#pragma once

#include "base/ids.hpp"
#include "base/pool.hpp"

#include <flat_set>
#include <vector>

namespace romp {

class FamilyTree {
public:
    /// Side by side, so that a list can go straight to its fifty-thousandth row.
    using Children = std::flat_set<ThingId, std::less<>, PooledList<ThingId>>;

    void add(ThingId id, ThingId parent) { children_[parent].insert(id); }
    void remove(ThingId id, ThingId parent);
    void clear() { *this = {}; }
    /// One that is estranged is nobody's descendant and has none, though it keeps its place.
    void estrange(ThingId id, bool estranged);

    /// In id order. Those of `ThingId::none` are the ones with no parent.
    const Children& children_of(ThingId id) const;
    /// `ids`, and after them all their descendants, each after its parent and only once.
    std::vector<ThingId> with_descendants(std::vector<ThingId> ids) const;

private:
    PooledMap<ThingId, Children> children_;
    Children estranged_;
    Children nobody_;
};

} // namespace romp
