// Each end sends out a fan of rays in a half-plane that has the straight line for its edge. Where a
// ray of each crosses the other before either is stopped, there is a way with one bend. Failing
// that, a way with two may join the places where the fans slip past an edge.
#include "game/hearing/detour.hpp"

#include "base/sort_stably.hpp"

namespace romp {
namespace {

constexpr struct {
    int half_planes = 8;
    float longest = 25;     ///< Metres, beyond the straight line's length.
    float gap_depth = 0.7f; ///< A ray this far behind what its neighbour hit is past an edge,
    float past_edge = 0.6f; ///< and may bend this far beyond it.
    std::size_t most_pairs = 32;
    int halvings = 6;
} detour_tuning;

/// Its rays are 7.5 degrees apart, so one goes through a door that is 8 m away.
constexpr int fan_rays = 23;

struct RayFan {
    Vec3 origin{};
    std::array<Vec3, fan_rays> ways{};
    std::array<float, fan_rays> lengths{};
    std::array<Vec3, fan_rays> normals{};

    Vec3 end(int index) const { return origin + ways.at(index) * lengths.at(index); }
};

/// Of ray `index`, from the straight line.
float fan_angle(int index) {
    return pi * static_cast<float>(index + 1) / (fan_rays + 1);
}

RayFan cast_fan(const SoundRays& rays, Vec3 origin, Vec3 along, Vec3 aside, float reach) {
    RayFan fan{origin};
    for (int index = 0; index < fan_rays; ++index) {
        const Vec3 way = along * cosine(fan_angle(index)) + aside * sine(fan_angle(index));
        const std::optional<Touch> touch = rays.cast({origin, way}, reach);
        fan.ways.at(index) = way;
        fan.lengths.at(index) = touch ? touch->distance : reach;
        fan.normals.at(index) = touch ? touch->normal : Vec3();
    }
    return fan;
}

/// By the law of sines.
void keep_shortest_crossing(const RayFan& near, const RayFan& far, std::optional<Detour>& best) {
    static const auto sines = [] {
        std::array<float, fan_rays> each{};
        for (int index = 0; index < fan_rays; ++index) {
            each.at(index) = sine(fan_angle(index));
        }
        return each;
    }();
    const float base = glm::distance(near.origin, far.origin);
    for (int ours = 0; ours < fan_rays; ++ours) {
        for (int theirs = 0; ours + theirs + 1 < fan_rays; ++theirs) {
            const float scale = base / sines.at(ours + theirs + 1);
            const float our_leg = scale * sines.at(theirs);
            const float their_leg = scale * sines.at(ours);
            if (our_leg < near.lengths.at(ours) && their_leg < far.lengths.at(theirs) &&
                (!best || our_leg + their_leg < best->metres)) {
                best = {near.origin + near.ways.at(ours) * our_leg, our_leg + their_leg};
            }
        }
    }
}

void add_gaps(const RayFan& fan, PooledList<Vec3>& gaps) {
    for (int index = 0; index + 1 < fan_rays; ++index) {
        const int longer = index + (fan.lengths.at(index + 1) > fan.lengths.at(index) ? 1 : 0);
        const int shorter = 2 * index + 1 - longer;
        const float edge = fan.lengths.at(shorter);
        if (glm::dot(fan.end(shorter) - fan.end(longer), fan.normals.at(shorter)) >
            detour_tuning.gap_depth) {
            // Further out, more of what is round the corner can be seen.
            for (const float beyond : {detour_tuning.past_edge, 3 * detour_tuning.past_edge}) {
                if (edge + beyond < fan.lengths.at(longer)) {
                    gaps.push_back(fan.origin + fan.ways.at(longer) * (edge + beyond));
                }
            }
        }
    }
}

/// Slides a bend toward one of its neighbours, for as long as the other can see it.
Vec3 slid(const SoundRays& rays, Vec3 bend, Vec3 toward, Vec3 watcher) {
    for (int halving = 0; halving < detour_tuning.halvings; ++halving) {
        const Vec3 middle = (bend + toward) / 2.0f;
        (rays.is_clear(watcher, middle) ? bend : toward) = middle;
    }
    return bend;
}

/// As a string that is pulled tight comes to lie against the door's frame.
Vec3 pulled_tight(const SoundRays& rays, Vec3 before, Vec3 bend, Vec3 after) {
    return slid(rays, slid(rays, bend, after, before), before, after);
}

std::optional<Detour> join_gaps(const SoundRays& rays, Vec3 source, std::span<const Vec3> far,
                                std::span<const Vec3> near, Vec3 ears) {
    using Pair = std::array<Vec3, 2>;
    const auto metres = [&](const Pair& pair) {
        return glm::distance(source, pair[0]) + glm::distance(pair[0], pair[1]) +
               glm::distance(pair[1], ears);
    };
    PooledList<Pair> pairs;
    for (const Vec3 first : far) {
        for (const Vec3 second : near) {
            pairs.push_back({first, second});
        }
    }
    sort_stably(pairs, {}, metres);
    for (Pair pair : pairs | std::views::take(detour_tuning.most_pairs)) {
        if (rays.is_clear(pair[0], pair[1])) {
            pair[0] = pulled_tight(rays, source, pair[0], pair[1]);
            pair[1] = pulled_tight(rays, pair[0], pair[1], ears);
            return Detour{pair[1], metres(pair), 2};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Detour> find_detour(const SoundRays& rays, Vec3 source, Vec3 ears) {
    const Vec3 along = normalized_or(source - ears, x_axis);
    const Vec3 level = normalized_or(glm::cross(along, y_axis), x_axis);
    const float reach = glm::distance(source, ears) + detour_tuning.longest / 2;
    std::optional<Detour> best;
    PooledList<Vec3> near_gaps;
    PooledList<Vec3> far_gaps;
    for (int plane = 0; plane < detour_tuning.half_planes; ++plane) {
        const float roll = 2 * pi * static_cast<float>(plane) / detour_tuning.half_planes;
        const Vec3 aside = turn_about(along, roll) * level;
        const RayFan near = cast_fan(rays, ears, along, aside, reach);
        const RayFan far = cast_fan(rays, source, -along, aside, reach);
        keep_shortest_crossing(near, far, best);
        add_gaps(near, near_gaps);
        add_gaps(far, far_gaps);
    }
    if (!best) {
        return join_gaps(rays, source, far_gaps, near_gaps, ears);
    }
    const Vec3 bend = pulled_tight(rays, source, best->last_bend, ears);
    return Detour{bend, glm::distance(source, bend) + glm::distance(bend, ears)};
}

} // namespace romp
