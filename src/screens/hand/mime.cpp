#include "screens/hand/mime.hpp"

namespace romp {

Mime::Moment Mime::at(float time) const {
    constexpr float presses_at = 0.7f;
    const float lets_go_at = to ? 1.9f : 1.05f;
    const float gone = eased(0.9f, 1.75f, time);
    const Vec2 way = to.value_or(from) - from;
    const Vec2 bow = Vec2(0, -0.18f * glm::length(way)) * sine(pi * gone);
    const float touched_at = to && time > lets_go_at ? lets_go_at : presses_at;
    return {.tip = from + way * gone + bow,
            .pressed = eased(presses_at - 0.12f, presses_at, time) *
                       eased(lets_go_at + 0.15f, lets_go_at, time),
            .opacity = eased(0, 0.3f, time) * eased(lets_go_at + 0.65f, lets_go_at + 0.35f, time),
            .seconds_since_touch = time - touched_at};
}

std::optional<Mime> mime_for(const MimeScene& scene) {
    using enum HintFacts::Holding;
    const HintFacts& facts = scene.facts;
    const auto tap = [](std::optional<Vec2> place) {
        return place.transform([](Vec2 at) { return Mime{at}; });
    };
    if (facts.rewinding) {
        return std::nullopt;
    }
    if (facts.holding == chosen_toy) {
        return tap(scene.lawn);
    }
    if (facts.anyone_down &&
        (facts.holding == nothing || (facts.holding == bat && !facts.anyone_standing))) {
        return tap(scene.get_up_card);
    }
    if (facts.holding == bat || facts.holding == ball || facts.holding == tap_tool ||
        facts.holding == glass) {
        return tap(scene.target);
    }
    if (facts.holding == nothing && !facts.any_things && scene.person_card) {
        return Mime{*scene.person_card, scene.lawn};
    }
    return facts.holding == nothing && facts.anyone_standing && !facts.has_played
               ? tap(scene.bat_card)
               : std::nullopt;
}

} // namespace romp
