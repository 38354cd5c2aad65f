#include "world/joint.hpp"

#include <map>
#include <set>

namespace romp {

std::vector<ThingId> joined_to(std::vector<ThingId> things, const JointSet& joints,
                               Through through) {
    std::multimap<ThingId, ThingId> neighbours;
    for (const auto& [id, joint] : joints) {
        if (!joint.holds(ThingId::none) && (joint.is_rigid() || through == Through::any_joint)) {
            neighbours.emplace(joint.ends[0].thing, joint.ends[1].thing);
            neighbours.emplace(joint.ends[1].thing, joint.ends[0].thing);
        }
    }
    if (neighbours.empty()) {
        return things;
    }
    std::set<ThingId> seen(things.begin(), things.end());
    for (std::size_t next = 0; next < things.size(); ++next) {
        const auto [first, last] = neighbours.equal_range(things[next]);
        for (const auto& [thing, neighbour] : std::ranges::subrange(first, last)) {
            if (seen.insert(neighbour).second) {
                things.push_back(neighbour);
            }
        }
    }
    return things;
}

} // namespace romp
