#include "world/family_tree.hpp"

#include <set>

namespace romp {

void FamilyTree::remove(ThingId id, ThingId parent) {
    const auto siblings = children_.find(parent);
    if (siblings != children_.end() && siblings->second.erase(id) > 0 && siblings->second.empty()) {
        children_.erase(siblings);
    }
}

void FamilyTree::estrange(ThingId id, bool estranged) {
    if (estranged) {
        estranged_.insert(id);
    } else {
        estranged_.erase(id);
    }
}

const FamilyTree::Children& FamilyTree::children_of(ThingId id) const {
    const auto found = children_.find(id);
    return found == children_.end() ? nobody_ : found->second;
}

std::vector<ThingId> FamilyTree::with_descendants(std::vector<ThingId> ids) const {
    std::set<ThingId> seen(ids.begin(), ids.end());
    for (std::size_t next = 0; next < ids.size(); ++next) {
        for (const ThingId child : children_of(ids[next])) {
            if (!estranged_.contains(ids[next]) && !estranged_.contains(child) &&
                seen.insert(child).second) {
                ids.push_back(child);
            }
        }
    }
    return ids;
}

} // namespace romp
