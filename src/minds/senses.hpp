// Sight and hearing, and what a creature makes of them.
#pragma once

#include "base/pool.hpp"
#include "minds/mind.hpp"

#include <functional>

namespace romp::minds {

/// How far each is heard, in metres.
inline constexpr struct {
    float steps = 2;
    float bat = 12;
    float bark = 25;
    float loudest = 200;
} loudness;

struct Noise {
    Vec3 point{};
    float loudness = 0;
    ThingId by = ThingId::none;
    bool is_everyday = false; ///< It turns heads, and frightens nobody.

    void fields(this auto& self, auto&& field) {
        field("point", self.point);
        field("loudness", self.loudness);
        field("by", self.by);
        field("is_everyday", self.is_everyday);
    }
};

/// By range and field of view alone.
bool is_in_view(const Figure& self, const Species& species, Vec3 point);

struct Glance {
    PooledList<ThingId> spotted;
    PooledList<ThingId> lost;
};

/// Brings `mind.known` up to date. It asks `is_unhidden` only a few times, because that costs a
/// ray.
Glance look_about(Mind& mind, const Scene& scene, std::span<const Figure* const> nearby,
                  const std::function<bool(const Figure&)>& is_unhidden);

/// For a noise that is within earshot.
void hear(Mind& mind, const Scene& scene, const Noise& noise);

/// Brings `mind.concerns` and `mind.fright` up to date. `you` may be only a spot on the ground.
void take_stock(Mind& mind, const Scene& scene, std::span<const Figure* const> nearby,
                const std::optional<Figure>& you);

/// The nearest spot to `point` that is within its fence, and clear of what frightened it.
Vec3 safe_spot(const Mind& mind, const Scene& scene, Vec3 point);

} // namespace romp::minds
