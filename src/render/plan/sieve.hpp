// Decides which views need an instance: the camera's, the sun's cascades and the lamps' faces.
#pragma once

#include "render/plan/frustum.hpp"
#include "render/plan/lamp_plan.hpp"
#include "render/plan/shadow_fit.hpp"

namespace romp {

/// A bit for each shadow view, with the first one highest, so that sorting by them keeps each
/// cascade's casters together.
using ShadowViews = std::uint32_t;

constexpr ShadowViews shadow_view(std::uint32_t index) {
    return 1U << (Tier::most_shadow_views - 1 - index);
}

/// Where an instance is.
struct Whereabout {
    Vec3 centre;
    Vec3 half_size; ///< Along the world's axes.
    float radius;
    float scale;    ///< The most that its model is stretched by.
    float distance; ///< From the eye.
};

class Sieve {
public:
    struct Verdict {
        bool is_seen = false;
        ShadowViews casts = 0;
    };

    /// It marks `cells`, if there are any, as it goes.
    Sieve(const DrawList& list, Vec2 size, const ShadowFit& sun, std::span<const LampShadows> lamps,
          ShadowCells* cells);

    Verdict judge(const Whereabout& where, bool casts_shadow) const;
    float pixels_per_radian() const { return pixels_per_radian_; }

private:
    ShadowViews cascades_with(const Whereabout& where) const;
    ShadowViews faces_with(const Whereabout& where) const;

    Frustum view_;
    /// Added to a box's clearances. It is huge for each plane that the sun shines in through.
    Vec4 sunward_slack_{};
    float pixels_per_radian_;
    float fog_end_;
    const ShadowFit& sun_;
    Vec3 sun_across_;
    Vec3 sun_up_;
    std::span<const LampShadows> lamps_;
    Bounds lamplit_;
    ShadowCells* cells_;
};

} // namespace romp
