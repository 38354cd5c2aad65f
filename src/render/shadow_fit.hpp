// Where the sun's shadow maps lie: a sharp one around what the camera looks at, and a wide one
// for the rest.
#pragma once

#include "render/camera.hpp"

#include <array>

namespace romp {

inline constexpr int shadow_map_side = 1024;

struct Cascade {
    /// From the world to x and y within ±1, and a depth from 0 to 1 that grows away from the sun.
    Mat4 to_clip{1};
    float texel_metres = 0;
};

/// Both share their axes and their depth. Their texels stay put in the world as the camera turns
/// and pans, so the edges of shadows don't crawl.
struct ShadowFit {
    std::array<Cascade, 2> cascades;
    float depth_metres = 0;

    /// How far from its middle the sharp map is used. The rim is left for filtering.
    static constexpr float sharp_reach = 0.99f;
};

ShadowFit fit_shadows(const Camera& camera, Vec3 to_sun);

/// A bit for each cell of a coarse grid over the wide cascade, set where a shadow may fall. Most of
/// the lawn lies outside them all, and so needn't read the shadow map.
class ShadowCells {
public:
    static constexpr int side = 128;

    void mark(const Bounds& caster, const Cascade& wide);

private:
    std::array<std::uint32_t, side * side / 32> bits_{};
};

} // namespace romp
