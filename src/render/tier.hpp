// What each quality draws.
#pragma once

#include "render/quality.hpp"

#include <utility>

namespace romp {

struct Tier {
    /// Four samples a pixel, trilinear and anisotropic textures, light from an image of the sky,
    /// and bloom. Without it, edges are smoothed afterwards by a filter: in software,
    /// multisampling more than doubles the time of a frame.
    bool is_rich = false;
    bool has_occlusion = false;
    /// The sun's. Those after the first two reach across a landscape.
    std::uint32_t cascades = 2;
    std::uint32_t cascade_side = 1024;
    /// Of the lamps whose light is in view, this many shine, and this many cast shadows.
    std::uint32_t lamps = 128;
    std::uint32_t shadowing_lamps = 0;
    std::uint32_t lamp_shadow_side = 1;
    std::uint32_t raindrops = 1500;

    static constexpr std::uint32_t most_cascades = 4;
    static constexpr std::uint32_t most_shadowing_lamps = 4;
    /// The cascades, and then six faces for each lamp.
    static constexpr std::uint32_t most_shadow_views = most_cascades + 6 * most_shadowing_lamps;
};

inline constexpr std::array tiers{Tier{},
                                  Tier{.is_rich = true,
                                       .cascades = 3,
                                       .lamps = 512,
                                       .shadowing_lamps = 2,
                                       .lamp_shadow_side = 384,
                                       .raindrops = 5000},
                                  Tier{.is_rich = true,
                                       .has_occlusion = true,
                                       .cascades = Tier::most_cascades,
                                       .cascade_side = 2048,
                                       .lamps = 1024,
                                       .shadowing_lamps = Tier::most_shadowing_lamps,
                                       .lamp_shadow_side = 512,
                                       .raindrops = 7000}};

constexpr const Tier& tier_of(Quality quality) {
    return tiers.at(std::to_underlying(quality));
}

} // namespace romp
