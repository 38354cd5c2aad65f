#include "render/plan/sieve.hpp"

#include <bit>

namespace romp {
namespace {

struct SieveTuning {
    float invisible_below_pixels = 0.5f;
    /// In a far cascade, what has a smaller radius would only flicker.
    float shadowless_below_texels = 1;
    /// A shadow's blur may reach into view from this far outside it, and further with distance.
    float blur_metres = 0.3f;
    float blur_per_metre = 0.01f;
    /// Short of a map's reach by the width of the next one's filter.
    float middle = ShadowFit::reach - 0.04f;
};
constexpr SieveTuning sieve_tuning;

constexpr float endless = 1e9f;

} // namespace

Sieve::Sieve(const DrawList& list, Vec2 size, const ShadowFit& sun,
             std::span<const LampShadows> lamps, ShadowCells* cells)
    : view_(world_to_clip(list.camera, size)),
      pixels_per_radian_(size.y / (2 * list.camera.spread(size).y)),
      fog_end_(list.weather ? list.weather->atmosphere.fog.fog_end : endless), sun_(sun),
      sun_across_(glm::transpose(sun.to_light)[0]), sun_up_(glm::transpose(sun.to_light)[1]),
      lamps_(lamps), cells_(cells) {
    sunward_slack_ = endless * Vec4(glm::greaterThan(view_.rates(-list.to_sun), Vec4(0)));
    for (const LampShadows& lamp : lamps) {
        lamplit_.add({lamp.position - lamp.reach, lamp.position + lamp.reach});
    }
}

Sieve::Verdict Sieve::judge(const Whereabout& where, bool casts_shadow) const {
    const Vec4 clearances = view_.clearances(where.centre, where.half_size);
    Verdict verdict{.is_seen = Frustum::least(clearances) >= 0 &&
                               where.distance - where.radius < fog_end_ &&
                               where.radius * pixels_per_radian_ >=
                                   sieve_tuning.invisible_below_pixels * where.distance};
    if (!casts_shadow) {
        return verdict;
    }
    const float blur = sieve_tuning.blur_metres + sieve_tuning.blur_per_metre * where.distance;
    if (Frustum::least(clearances + sunward_slack_) > -blur) {
        verdict.casts = cascades_with(where);
    }
    const Vec3 gap = glm::max(lamplit_.low - where.centre, where.centre - lamplit_.high);
    if (gap.x < where.half_size.x && gap.z < where.half_size.z) {
        verdict.casts |= faces_with(where);
    }
    return verdict;
}

ShadowViews Sieve::cascades_with(const Whereabout& where) const {
    const Vec2 middle{glm::dot(sun_across_, where.centre), glm::dot(sun_up_, where.centre)};
    const Vec2 half_size{glm::dot(glm::abs(sun_across_), where.half_size),
                         glm::dot(glm::abs(sun_up_), where.half_size)};
    ShadowViews views = 0;
    bool is_covered = false;
    for (std::uint32_t index = 0; index < sun_.count; ++index) {
        const Cascade& cascade = sun_.cascades[index];
        const Vec2 offset = glm::abs(middle - cascade.middle);
        const Vec2 nearest = offset - half_size;
        const Vec2 farthest = offset + half_size;
        const bool is_in = std::max(nearest.x, nearest.y) <= cascade.radius;
        const bool shows = index < 2 || where.radius >= sieve_tuning.shadowless_below_texels *
                                                            cascade.texel_metres;
        views |= is_in && shows && !is_covered ? shadow_view(index) : 0;
        // Only a map of the same depth can leave a caster to the one before it.
        is_covered = index % 2 == 0 &&
                     std::max(farthest.x, farthest.y) <= sieve_tuning.middle * cascade.radius;
    }
    if (cells_ != nullptr && views != 0) {
        cells_->mark(middle, half_size, sun_.cascades[1]);
    }
    return views;
}

ShadowViews Sieve::faces_with(const Whereabout& where) const {
    ShadowViews views = 0;
    for (std::uint32_t first = Tier::most_cascades; const LampShadows& lamp : lamps_) {
        for (std::uint32_t faces = lamp.faces_with(where.centre, where.half_size); faces != 0;
             faces &= faces - 1) {
            views |= shadow_view(first + std::countr_zero(faces));
        }
        first += 6;
    }
    return views;
}

} // namespace romp
