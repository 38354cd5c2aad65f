#include "game/nav/right_of_way.hpp"

namespace romp::nav {
namespace {

constexpr struct {
    Tick presses_for = 2 * Tick{ticks_per_second};
    Tick gives_way_for = ticks_per_second;
    float gap_ahead = 0.5f;
    float gap_beside = 0.1f;
    float longest_other = 1.3f;
    float same_way = 0.5f; ///< A cosine.
} jam_tuning;

} // namespace

Precedence pressing_on(ThingId id, Vec3 bearing, Tick now) {
    return {now + jam_tuning.presses_for, id, bearing};
}

float jam_reach(const minds::Figure& self) {
    return self.half_length + jam_tuning.gap_ahead + jam_tuning.longest_other;
}

std::optional<Precedence> give_way(const minds::Figure& self, ThingId rank, Vec3 bearing,
                                   const minds::Figure& other, const Precedence& others, Tick now,
                                   const std::function<bool(Vec3)>& is_open) {
    const Vec3 along = others.bearing;
    const Vec3 right{-along.z, 0, along.x};
    const Vec3 gap = self.position - other.position;
    const float ahead = glm::dot(gap, along);
    const float aside = glm::dot(gap, right);
    const bool is_in_the_way =
        ahead > 0 && ahead < self.extent(along) + other.extent(along) + jam_tuning.gap_ahead &&
        std::abs(aside) < self.extent(right) + other.extent(right) + jam_tuning.gap_beside &&
        std::abs(gap.y) < std::max(self.height, other.height);
    if (others.rank >= rank || !is_in_the_way) {
        return std::nullopt;
    }
    const Tick until = now + jam_tuning.gives_way_for;
    if (glm::dot(bearing, along) <= jam_tuning.same_way) {
        const Vec3 out = aside < 0 ? -right : right;
        for (const Vec3 way : {along + 1.5f * out, along, out, along - out}) {
            if (is_open(glm::normalize(way))) {
                return Precedence{until, others.rank, glm::normalize(way), true};
            }
        }
    }
    return Precedence{until, others.rank, bearing};
}

} // namespace romp::nav
