// Where the sun's shadow maps lie: a sharp one around what the camera looks at, a wide one for the
// rest of the lawn, and up to two far ones for a landscape.
#pragma once

#include "render/camera.hpp"
#include "render/tier.hpp"

namespace romp {

struct Cascade {
    /// From the world to x and y within ±1, and a depth from 0 to 1 that grows away from the sun.
    Mat4 to_clip{1};
    /// As the sun sees it, in metres.
    Vec2 middle{};
    float radius = 0;
    float texel_metres = 0;
    float depth_metres = 0;
};

/// All share their axes, and each pair its depth. Their texels stay put in the world as the camera
/// turns and pans, so the edges of shadows don't crawl.
struct ShadowFit {
    glm::mat3 to_light{1};
    std::array<Cascade, Tier::most_cascades> cascades;
    std::uint32_t count = 0;

    /// How far from its middle a map is used. The rim is left for filtering.
    static constexpr float reach = 0.99f;
};

ShadowFit fit_shadows(const Camera& camera, Vec3 to_sun, const Tier& tier);

/// A bit for each cell of a coarse grid over the wide cascade, set where a shadow may fall. Most of
/// the lawn lies outside them all, and so needn't read the shadow map.
class ShadowCells {
public:
    static constexpr int side = 128;

    /// The caster's `middle` and `half_size` are as the sun sees them.
    void mark(Vec2 middle, Vec2 half_size, const Cascade& wide);

private:
    std::array<std::uint32_t, side * side / 32> bits_{};
};

} // namespace romp
