// A run of particles, as the renderer is told of it. Where each one is follows from this alone, so
// the renderer keeps nothing from frame to frame and can show any moment.
#pragma once

#include "base/math.hpp"

namespace romp {

struct ParticleStyle;

struct Spray {
    /// A frame has room for this many particles, which go to the first sprays in its list.
    static constexpr std::uint32_t most_particles = 1 << 20;
    static constexpr std::uint32_t most_particles_when_quick = 100'000;
    static constexpr std::size_t most = 16'384;

    const ParticleStyle* style = nullptr;
    std::uint32_t count = 0;
    float age = 0;      ///< Of the first particle, in seconds.
    float interval = 0; ///< From each one's birth to the next. A burst has none.
    /// A particle's luck comes from `seed` and its number, which counts up from `first`.
    std::uint32_t seed = 0;
    std::uint32_t first = 0;

    Vec3 position{}; ///< Of the source, as the first was born.
    float floor = 0; ///< The height that they land at.
    Vec3 velocity{}; ///< Of the source.
    Vec3 direction = y_axis;
    Vec3 box{}; ///< The size of a box round `position`, on whose top and sides they are born.
    Quat turn = unturned;
    /// Multiplies the style's lengths, and its times by the square root, so gravity stays as it is.
    float size = 1;
    Vec3 wind{};
    std::optional<Vec3> tint;
};

} // namespace romp
