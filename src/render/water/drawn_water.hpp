// What the renderer is told about the sea and the ponds. A `Vec2` is X and Z.
#pragma once

#include "base/math.hpp"
#include "base/pool.hpp"

#include <array>
#include <vector>

namespace romp {

struct DrawnWater {
    /// Of the square of ground round the eye whose heights are known.
    static constexpr int shoals_side = 96;
    static constexpr std::size_t most_ponds = 256;

    struct Wave {
        Vec2 number{}; ///< Radians a metre.
        float amplitude = 0;
        float phase = 0; ///< Under the eye.
    };

    /// The start of `Water` in shaders/water.glsl.
    struct Seascape {
        std::array<Wave, 8> waves{};
        Vec3 colour{};
        float level = 0;
        Vec2 first_shoal{}; ///< From the eye.
        float shoal_metres = 1;
        float choppiness = 0;
        /// The share of their height that waves keep where the ground is at height 0, and what they
        /// lose for each metre higher.
        Vec2 shelter{};
        float wind = 0;
        /// How far under water the eye is.
        float eye_depth = 0;
    };

    Seascape sea;
    bool has_sea = false;
    /// An endless terrain is its bed, and the lawn beyond that would stand out of the water.
    bool hides_lawn = false;
    bool eye_is_in_a_pond = false;
    PooledList<float> shoals; ///< Row by row. Empty for a sea with no waves.
    PooledList<Vec4> ponds;   ///< The middle of each, and its radius.
};

} // namespace romp
