// Everyone as others see them, on a grid so that finding neighbours costs the same in any crowd.
#pragma once

#include "base/pool.hpp"
#include "minds/species.hpp"

#include <span>

namespace romp::minds {

/// A creature, or a thing that one has its mind on.
struct Figure {
    ThingId id = ThingId::none;
    Vec3 position{}; ///< The ground under its middle.
    Vec3 velocity{};
    Vec3 forward = z_axis;
    float half_width = 0;
    float half_length = 0;
    float height = 0;
    Kind species = Kind::none; ///< None unless it is a creature.
    Kind block = Kind::none;
    int team = 0;
    bool is_player = false;

    float speed() const { return glm::length(flat(velocity)); }
    float distance_to(Vec3 point) const { return glm::length(flat(point - position)); }
    /// From its middle to its edge, along a level unit vector.
    float extent(Vec3 direction) const {
        return glm::mix(half_width, half_length, std::abs(glm::dot(direction, forward)));
    }
};

class Crowd {
public:
    /// They must be in id order.
    void assign(PooledList<Figure> figures);

    /// Null when there is none.
    const Figure* find(ThingId id) const;
    /// In an order that depends only on where they are and their ids.
    PooledList<const Figure*> near(Vec3 point, float reach) const;

private:
    struct Entry {
        std::pair<int, int> cell;
        std::uint32_t index = 0;

        auto operator<=>(const Entry&) const = default;
    };

    PooledList<Figure> figures_;
    /// Sorted, so each row of cells is one run.
    PooledList<Entry> by_cell_;
};

} // namespace romp::minds
