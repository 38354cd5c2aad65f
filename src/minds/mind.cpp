#include "minds/mind.hpp"

namespace romp::minds {
namespace {

template <class Subject>
std::optional<Attitude> felt(std::span<const Feeling> feelings, Subject Feeling::* about,
                             Subject subject) {
    const auto found = std::ranges::find(feelings, subject, about);
    return found != feelings.end() && subject != Subject::none ? std::optional(found->attitude)
                                                               : std::nullopt;
}

} // namespace

Mood Mind::mood(const Species& species) const {
    Mood mood = species.mood;
    for (std::size_t index = 0; index < trait_names.size(); ++index) {
        float& trait = mood.trait(index);
        trait = is_true_to_birth() ? inborn.traits.at(index).value_or(trait) : trait;
        trait = acquired.traits.at(index).value_or(trait);
    }
    return mood;
}

std::optional<Attitude> Mind::attitude_to(Kind kind, const Species& species) const {
    return felt(acquired.feelings, &Feeling::kind, kind)
        .or_else([&] {
            return is_true_to_birth() ? felt(inborn.feelings, &Feeling::kind, kind) : std::nullopt;
        })
        .or_else([&] { return felt(species.feelings, &Feeling::kind, kind); });
}

std::optional<Attitude> Mind::attitude_to(ThingId thing) const {
    return felt(acquired.feelings, &Feeling::thing, thing).or_else([&] {
        return felt(inborn.feelings, &Feeling::thing, thing);
    });
}

Attitude attitude_to(const Mind& mind, const Scene& scene, const Figure& other) {
    if (const std::optional<Attitude> personal = mind.attitude_to(other.id)) {
        return *personal;
    }
    if (mind.team != 0 && other.team != 0) {
        return mind.team == other.team ? Attitude::friendly : Attitude::hostile;
    }
    const bool is_kin = other.species == scene.self.species;
    const bool is_stranger = !is_kin && other.species != Kind::none;
    for (const Kind kind : {other.is_player ? the_player : Kind::none, other.species, other.block,
                            is_stranger ? strangers : Kind::none}) {
        if (const std::optional<Attitude> general = mind.attitude_to(kind, scene.species)) {
            const bool fights_back = *general == Attitude::fear && scene.mood.aggression > 0.7f;
            return fights_back ? Attitude::hostile : *general;
        }
    }
    return is_kin ? Attitude::friendly : Attitude::ignore;
}

} // namespace romp::minds
