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

    bool has_asked_for(const Original& original, const Cut& cut) const {
        return asked_.contains(Fractures::key_of(original, cut));
    }

private:
    /// Glass can be cut only once it is known where it will be `hit`.
    void prepare(const World& world, ThingId id, std::optional<Vec3> hit = {});
    void look_ahead_of(const World& world, ThingId ball);

    std::optional<std::uint32_t> starts_;
    std::unordered_set<std::uint64_t> asked_;
    PooledSet<ThingId> changing_;
    Errands errands_;
};

} // namespace romp
