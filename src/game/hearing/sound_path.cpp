#include "game/hearing/sound_path.hpp"

#include "game/hearing/detour.hpp"

namespace romp {
namespace {

constexpr struct {
    int most_walls = 4;
    float thickest = 1.6f;
    /// How quickly a sound fades and dulls with each metre that it goes out of its way. The law is
    /// Maekawa's for a screen, but gentler, since walls and floors bounce more of it round.
    float fading = 1.5f;
    float dulling = 0.8f;
    float dullest = 0.25f;
    Muffling second_bend{0.7f, 0.6f};
} path_tuning;

/// Of the wall that `ray` has met at `entry`.
float thickness_of(const SoundRays& rays, const Ray& ray, const Touch& entry) {
    float depth = 0.05f;
    while (depth <= path_tuning.thickest) {
        const Vec3 probe = entry.point + ray.direction * depth;
        const std::optional<Touch> back = rays.cast({probe, -ray.direction}, depth);
        if (!back || back->distance > 0) {
            return back ? depth - back->distance : 0;
        }
        depth *= 2;
    }
    return path_tuning.thickest;
}

SoundPath through_walls(const SoundRays& rays, Vec3 source, Vec3 ears) {
    SoundPath path{.from = source, .metres = glm::distance(source, ears)};
    const Vec3 way = normalized_or(source - ears, y_axis);
    float gone = 0;
    float worst = 1;
    std::optional<Touch> last;
    for (int wall = 0; wall < path_tuning.most_walls && gone < path.metres; ++wall) {
        const Ray ray{ears + way * gone, way};
        const std::optional<Touch> touch = rays.cast(ray, path.metres - gone);
        if (!touch) {
            break;
        }
        const float thickness = thickness_of(rays, ray, *touch);
        gone += touch->distance + thickness + SoundRays::skin;
        // A model's triangles have no inside, so its wall is met twice.
        if (last && last->body == touch->body && touch->distance < 0.5f) {
            continue;
        }
        last = touch;
        const Substance substance = rays.substance_at(*touch);
        const Muffling muffling = muffling_of(substance, thickness > 0.005f ? thickness : 0.2f);
        path.way = SoundPath::Way::through;
        path.muffling = path.muffling * muffling;
        if (muffling.strength() < worst) {
            worst = muffling.strength();
            path.wall = substance;
        }
    }
    return path;
}

Muffling muffling_of(const Detour& detour, float straight_metres) {
    const float extra = std::max(detour.metres - straight_metres, 0.0f);
    const Muffling bent{1 / std::sqrt(1 + path_tuning.fading * extra),
                        std::max(1 / (1 + path_tuning.dulling * extra), path_tuning.dullest)};
    return detour.bends > 1 ? bent * path_tuning.second_bend : bent;
}

} // namespace

SoundPath trace_sound(const SoundRays& rays, Vec3 source, Vec3 ears, bool finds_detours) {
    SoundPath path = through_walls(rays, source, ears);
    if (path.way == SoundPath::Way::straight || !finds_detours) {
        return path;
    }
    // The ear places a sound by the strongest way that it comes.
    if (const std::optional<Detour> detour = find_detour(rays, source, ears)) {
        const Muffling round = muffling_of(*detour, path.metres);
        if (round.strength() > path.muffling.strength()) {
            return {SoundPath::Way::round, detour->last_bend, detour->metres, round, path.wall};
        }
    }
    return path;
}

} // namespace romp
