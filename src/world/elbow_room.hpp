// Play can leave a level with things inside one another: put a crate down, bat it away, and put
// another on the same spot. This finds each of them a place of its own as they come back.
#pragma once

#include "physics/shape.hpp"

#include <map>

namespace romp {

/// Each thing is taken to be an upright cylinder, so no physics is needed and it stays quick.
class ElbowRoom {
public:
    /// Takes the space of something with its bottom centre at `position`, if that is mostly free.
    bool claim(Vec3 position, Vec3 size);
    /// Takes the nearest wholly free space on the lawn, and gives its position.
    Vec3 claim_near(Vec3 position, Vec3 size);

private:
    struct Space {
        Vec3 position{};
        Vec3 size{};
    };
    using Cell = std::array<int, 3>;

    static Cell cell_of(Vec3 position);
    bool any_near(Vec3 position, const auto& is_in_the_way) const;

    std::map<Cell, std::vector<Space>> taken_;
    /// How far the search from each cell has already gone, so that a crowd doesn't repeat it.
    std::map<Cell, int> searched_;
};

} // namespace romp
