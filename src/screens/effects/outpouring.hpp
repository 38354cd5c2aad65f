// A burst of an effect, or a stretch of a steady flow of it. What it shows at any moment follows
// from this alone. Times are the world's, in seconds.
#pragma once

#include "game/show/effect.hpp"
#include "render/draw_list.hpp"
#include "screens/effects/effect_source.hpp"

namespace romp {

struct Outpouring {
    EffectRef effect;
    EffectSource source; ///< As it was at `begin`.
    Vec3 velocity{};
    Vec3 wind{};
    std::uint32_t seed = 0;
    double begin = 0;
    double end = 0;  ///< The same as `begin` for a burst.
    double over = 0; ///< When nothing of it shows any more.
    /// What a burst gained on the world while that was held still.
    float head_start = 0;
    /// When the flow that it is a stretch of began, and whether another stretch follows it.
    double flowing_since = 0;
    bool is_followed = false;

    bool is_burst() const { return end == begin; }
    void end_at(double seconds);
    Vec3 position_at(double seconds) const;
    /// Whether going on as it is would pass for coming from `now` at `seconds`.
    bool passes_for(const EffectSource& now, double seconds) const;

    /// One for each layer that has particles out.
    void add_sprays(std::vector<Spray>& sprays, double seconds) const;
    std::optional<Light> light_at(double seconds) const;
};

/// How big the effect is, taking its box and its strength into account.
float scale_of(const EffectSource& source);

} // namespace romp
