// What a pointer is pointing at.
#pragma once

#include "game/world.hpp"

namespace romp {

struct Pick {
    ThingId thing = ThingId::none; ///< None for the lawn.
    Vec3 point{};
    Vec3 normal{};
};

/// People are tested limb by limb, as they are drawn. A ray that finds only the lawn still picks a
/// thing that it passes within `slack` metres of. Nothing when it points at the sky.
std::optional<Pick> pick(const World& world, const Ray& ray, float slack = 0);
/// Passes through `ignored`, such as what is being carried. In Build both find whatever isn't
/// hidden, by its true shape, however it collides in Play.
std::optional<Pick> pick(const World& world, const Ray& ray, std::span<const ThingId> ignored,
                         float slack = 0);

} // namespace romp
