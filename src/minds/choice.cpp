#include "minds/choice.hpp"

namespace romp::minds {
namespace {

constexpr struct {
    float urgent = 1;
    float whim = 0.12f;
    float staleness = 0.15f; ///< Taken off what it has only just done.
    float taught = 1.15f;
    float taught_in_danger = 4;
} choice_tuning;

constexpr std::size_t threat_feature = need_names.size();

using Scores = std::array<float, pastime_count>;
constexpr float impossible = -1;

float one_if(ThingId thing) {
    return thing != ThingId::none ? 1 : 0;
}

Scores scores_for(const Mind& mind, const Scene& scene) {
    const Concerns& concerns = mind.concerns;
    const Needs& needs = mind.needs;
    const auto given = [](ThingId thing, float score) {
        return thing != ThingId::none ? score : impossible;
    };
    Scores scores{};
    const auto score = [&](Action action) -> float& {
        return scores.at(std::to_underlying(action));
    };
    using enum Action;
    score(idle) = 0.32f;
    score(wander) = 0.33f + 0.1f * scene.mood.curiosity;
    score(watch) = concerns.stir ? 0.98f : 0;
    score(investigate) = given(concerns.oddity, 0.3f + 0.4f * scene.mood.curiosity);
    score(graze) = 0.95f * needs.hunger;
    score(drink) = 0.97f * eased(0.5f, 1, needs.thirst);
    score(rest) = 0.97f * eased(0.55f, 1, needs.tiredness);
    score(regroup) = concerns.stray * (concerns.tags_along ? 1.1f : 0.9f);
    score(flee) = concerns.threat > 0 ? 2 + concerns.threat : 0;
    score(fight) = given(concerns.enemy, 1.5f);
    score(hunt) = given(concerns.prey, 1.3f);
    return scores;
}

} // namespace

Features features_of(const Mind& mind) {
    const Concerns& concerns = mind.concerns;
    Features features{mind.needs.hunger,       mind.needs.thirst,      mind.needs.tiredness,
                      concerns.threat,         one_if(concerns.enemy), one_if(concerns.prey),
                      one_if(concerns.oddity), concerns.stray};
    std::ranges::copy(mind.inputs, features.end() - most_inputs);
    return features;
}

std::optional<Action> choose(const Mind& mind, const Scene& scene, const Lessons& lessons) {
    Scores scores = scores_for(mind, scene);
    if (const std::optional<Action> taught = lessons.advice(features_of(mind))) {
        // Lessons that never met danger say nothing of it.
        if (float& score = scores.at(std::to_underlying(*taught)); score != impossible) {
            score = std::max(score, lessons.has_met(threat_feature) ? choice_tuning.taught_in_danger
                                                                    : choice_tuning.taught);
        }
    }
    const std::size_t current = std::to_underlying(mind.bout.action);
    const auto best = [&] {
        return static_cast<Action>(std::ranges::max_element(scores) - scores.begin());
    };
    const bool is_over = scene.now >= mind.bout.until || current >= pastime_count ||
                         scores.at(current) == impossible;
    if (std::ranges::max(scores) >= choice_tuning.urgent) {
        return is_over || best() != mind.bout.action ? std::optional(best()) : std::nullopt;
    }
    if (!is_over) {
        return std::nullopt;
    }
    for (const auto& [index, score] : std::views::enumerate(scores)) {
        if (score > 0) {
            score += scene.random.between(-choice_tuning.whim, choice_tuning.whim) -
                     (std::cmp_equal(index, current) ? choice_tuning.staleness : 0);
        }
    }
    return best();
}

} // namespace romp::minds
