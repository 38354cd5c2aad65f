#include "game/water/water_changes.hpp"

#include <algorithm>

namespace romp {

Water changed_alike(const Water& before, const Water& after, Water saved) {
    saved.sea = before.sea != after.sea ? after.sea : saved.sea;
    std::erase_if(saved.ponds, [&](const Pond& pond) {
        return std::ranges::contains(before.ponds, pond) &&
               !std::ranges::contains(after.ponds, pond);
    });
    for (const Pond& pond : after.ponds) {
        if (!std::ranges::contains(before.ponds, pond) && saved.ponds.size() < Pond::most) {
            saved.ponds.push_back(pond);
        }
    }
    return saved;
}

} // namespace romp
