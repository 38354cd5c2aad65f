// Smooth, seeded noise that is the same on every machine.
#pragma once

#include "base/math.hpp"

#include <cstdint>

namespace romp {

/// Different for every square of a grid, and for every seed.
std::uint64_t luck_at(glm::ivec2 square, std::uint32_t seed);
/// From -1 to 1, with about one rise or fall to a unit. With a `period`, it repeats that often.
float noise_at(Vec2 at, std::uint32_t seed, int period = 0);
/// The sum of so many layers, each twice as fine as the last and half as strong.
float layered_noise(Vec2 at, std::uint32_t seed, int layers, int period = 0);

} // namespace romp
