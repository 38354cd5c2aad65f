#include "minds/senses.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float felt_behind = 1.5f; ///< This near, it needn't be facing something to notice it.
    std::size_t most_known = 10;
    int rays_a_glance = 4;
    Tick looks_again = ticks_in(1);
    Tick forgets = ticks_in(3);
    float startling = 5; ///< The least loudness that frightens.
    /// Long enough for the swing that it heard to land.
    Tick freezes = ticks_in(0.3f);
} sense_tuning;

bool matters(Attitude attitude) {
    return attitude != Attitude::ignore && attitude != Attitude::friendly;
}

struct Candidate {
    const Figure* figure = nullptr;
    bool matters = false;
    float distance = 0;
};

} // namespace

bool is_in_view(const Figure& self, const Species& species, Vec3 point) {
    const float distance = glm::distance(point, self.position);
    if (distance > species.sight) {
        return false;
    }
    return distance < sense_tuning.felt_behind + self.half_length ||
           std::abs(wrap_angle(yaw_of(point - self.position) - yaw_of(self.forward))) <=
               from_degrees(species.field_of_view / 2);
}

Glance look_about(Mind& mind, const Scene& scene, std::span<const Figure* const> nearby,
                  const std::function<bool(const Figure&)>& is_unhidden) {
    PooledList<Candidate> candidates;
    for (const Figure* other : nearby) {
        if (other->id != scene.self.id) {
            candidates.push_back({other,
                                  other->is_player || matters(attitude_to(mind, scene, *other)),
                                  scene.self.distance_to(other->position)});
        }
    }
    // In a crowd it attends to those that matter to it, and then to the nearest.
    const std::size_t heeded = std::min(candidates.size(), sense_tuning.most_known);
    std::ranges::partial_sort(candidates,
                              candidates.begin() + std::ssize(std::span(candidates).first(heeded)),
                              {}, [](const Candidate& each) {
                                  return std::tuple(!each.matters, each.distance, each.figure->id);
                              });
    candidates.resize(heeded);

    // Those that stay hidden mustn't use up every glance, so each starts somewhere else.
    const std::size_t first =
        scene.random.chance(0.5f) ? 0 : scene.random.below(static_cast<int>(heeded));
    Glance glance;
    int rays = sense_tuning.rays_a_glance;
    for (std::size_t turn = 0; turn < heeded && rays > 0; ++turn) {
        const Figure& other = *candidates[(first + turn) % heeded].figure;
        const auto known = std::ranges::find(mind.known, other.id, &Acquaintance::id);
        const bool is_new = known == mind.known.end();
        if ((!is_new && scene.now < known->seen + sense_tuning.looks_again) ||
            !is_in_view(scene.self, scene.species, other.position)) {
            continue;
        }
        --rays;
        if (!is_unhidden(other)) {
            continue;
        }
        if (is_new) {
            mind.known.push_back({other.id, scene.now});
            glance.spotted.push_back(other.id);
        } else {
            known->seen = scene.now;
        }
    }
    const auto is_lost = [&](Acquaintance each) {
        return scene.now >= each.seen + sense_tuning.forgets;
    };
    for (const Acquaintance each : mind.known | std::views::filter(is_lost)) {
        glance.lost.push_back(each.id);
    }
    std::erase_if(mind.known, is_lost);
    return glance;
}

void hear(Mind& mind, const Scene& scene, const Noise& noise) {
    const float distance = glm::distance(noise.point, scene.self.position);
    const float nearness = progress(noise.loudness + 0.01f, 0, distance);
    const std::optional<Attitude> attitude = mind.attitude_to(loud_noises, scene.species);
    const bool is_sudden = !noise.is_everyday && noise.loudness >= sense_tuning.startling;
    const float timidity = progress(0.95f, 0.25f, scene.mood.boldness);
    if (is_sudden && attitude == Attitude::fear && distance < noise.loudness * timidity) {
        const Tick starts =
            mind.fright.until > scene.now ? mind.fright.starts : scene.now + sense_tuning.freezes;
        const float seconds = glm::mix(0.7f, 1.3f, nearness) * scene.random.between(0.85f, 1.15f);
        mind.fright = {.of = noise.by,
                       .from = noise.point,
                       .strength = glm::mix(0.6f, 1.0f, nearness),
                       .starts = starts,
                       .until = std::max(starts, scene.now) + ticks_in(seconds)};
        return;
    }
    const bool is_at_leisure =
        mind.bout.action == Action::idle || mind.bout.action == Action::graze;
    if (attitude != Attitude::ignore &&
        (is_sudden || (is_at_leisure && scene.random.chance(nearness * scene.mood.curiosity)))) {
        mind.concerns.stir = noise.point;
        if (is_at_leisure || mind.bout.action == Action::wander) {
            mind.bout.until = scene.now;
        }
    }
}

} // namespace romp::minds
