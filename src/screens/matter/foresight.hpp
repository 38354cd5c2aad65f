// Has props cut on another thread as they arrive, so that the frame in which one breaks is no
// slower.
#pragma once

#include "base/errands.hpp"
#include "game/world.hpp"

#include <unordered_set>

namespace romp {

class Foresight {
public:
    /// Call after every tick.
    void follow(const World& world);

private:
    void prepare(const World& world, ThingId id);

    std::optional<std::uint32_t> starts_;
    std::unordered_set<std::uint64_t> asked_;
    Errands errands_;
};

} // namespace romp
