#include "screens/hearing/happenings.hpp"

#include "base/sort_stably.hpp"
#include "game/hearing/own_sounds.hpp"
#include "game/world.hpp"
#include "screens/hearing/earshot.hpp"
#include "screens/matter/matter_effects.hpp"

namespace romp {
namespace {

/// In a collapse only the hardest bumps of each tick are heard.
constexpr std::size_t loudest_bumps = 3;
/// Sounds of one kind and pitch that start this near each other are heard as one.
constexpr float unison_metres = 1;
constexpr std::ptrdiff_t most_of_a_kind = 4;
/// What knocks when a person does is one wooden limb.
constexpr float limb_size = 0.45f;
/// Grass is soft, so a thing rings less on it than on another thing.
constexpr float share_on_grass = 0.55f;

Sound impact_of(const Thing& thing, Vec3 point, float speed) {
    const Block& block = *thing.block;
    const Vec3 size = thing.remains ? bounds_of(thing.remains->shape).size()
                                    : bounds_of(block.shape).size() * thing.look.scale();
    return {.position = point,
            .substance = thing.substance(),
            .size = block.is_creature() ? limb_size : std::max({size.x, size.y, size.z}),
            .speed = speed};
}

std::optional<Cue> cue_of(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::placed:
    case Event::Kind::said:
        return Cue::pop;
    case Event::Kind::clicked:
    case Event::Kind::picked_up:
        return Cue::lift;
    case Event::Kind::flung:
    case Event::Kind::swung:
    case Event::Kind::thrown:
        return Cue::whoosh;
    case Event::Kind::getting_up:
        return Cue::cheer;
    case Event::Kind::scored:
        return Cue::coin;
    case Event::Kind::sizzled:
        return Cue::sizzle;
    default:
        return std::nullopt;
    }
}

/// An animal with no voice of its own is a squeaky toy, unless it is some kind of bug.
Cue cry_of(const Block& animal) {
    using enum Cue;
    constexpr auto cries = std::to_array<std::pair<std::string_view, Cue>>({{"dog", bark},
                                                                            {"sheep", baa},
                                                                            {"cow", moo},
                                                                            {"pig", oink},
                                                                            {"horse", neigh},
                                                                            {"chicken", cluck}});
    for (const auto& [model, cry] : cries) {
        if (model == animal.model) {
            return cry;
        }
    }
    return animal.proportions.legs > 4 ? chitter : squeak;
}

bool makes_animals_cry(Event::Kind kind) {
    using enum Event::Kind;
    return kind == hit || kind == clicked || kind == placed;
}

/// Whether its sound is only a stand-in, for when no script gives it a better one.
bool gives_way(Event::Kind kind) {
    using enum Event::Kind;
    return kind == clicked || kind == removed || kind == said || kind == scored;
}

Sound asked_for(const Event& event) {
    Sound sound = sound_named(event.text, event.point);
    sound.size *= event.size;
    sound.volume = event.amount > 0 ? static_cast<float>(event.amount) : 1;
    sound.pitch = event.push.x > 0 ? event.push.x : 1;
    sound.thing = event.thing;
    if (event.clip == at_the_ears) {
        sound.position.reset();
    }
    return sound;
}

/// A pebble plops, and a boulder from a height is a loud, low crash.
Sound splash_of(const Event& event) {
    const float speed = glm::length(event.push);
    return {.cue = Cue::splash,
            .position = event.point,
            .size = event.size,
            .speed = speed,
            .volume = std::clamp(0.3f * speed * std::sqrt(event.size), 0.1f, 1.0f),
            .pitch = std::pow(std::clamp(event.size, 0.1f, 4.0f), -0.15f)};
}

void add_sounds_of_events(const World& world, PooledList<Sound>& sounds) {
    const bool scripted = std::ranges::contains(world.events(), Event::Kind::sounded, &Event::kind);
    for (const Event& event : world.events()) {
        if (scripted && gives_way(event.kind)) {
            continue;
        }
        const Thing* thing = world.things().find(event.thing);
        if (thing != nullptr && thing->block->kind == Block::Kind::animal &&
            makes_animals_cry(event.kind) && world.now() > 1) {
            sounds.push_back({.cue = cry_of(*thing->block),
                              .position = event.point,
                              .speed = 6,
                              .thing = event.thing});
        }
        if (event.kind == Event::Kind::hit && thing != nullptr) {
            Sound sound = impact_of(*thing, event.point, glm::length(event.push));
            sound.cue = thing->block->is_creature() ? Cue::bonk : Cue::impact;
            sounds.push_back(sound);
        } else if (event.kind == Event::Kind::sounded) {
            sounds.push_back(asked_for(event));
        } else if (event.kind == Event::Kind::splashed) {
            sounds.push_back(splash_of(event));
        } else if (event.kind == Event::Kind::removed) {
            sounds.push_back({.cue = Cue::poof});
        } else if (const std::optional<Cue> cue = cue_of(event.kind); cue && world.now() > 1) {
            sounds.push_back({.cue = *cue, .position = event.point});
        }
    }
}

/// A hundred things that do the same at once make a few sounds, not a hundred.
PooledList<Sound> loudest_of(PooledList<Sound> all, const Listener& listener) {
    const auto place = [&](const Sound& sound) {
        return sound.position.value_or(listener.position);
    };
    std::erase_if(all, [&](const Sound& sound) { return !is_finite(place(sound)); });
    sort_stably(all, std::greater(),
                [&](const Sound& sound) { return level_at(listener, place(sound), sound.volume); });
    PooledList<Sound> kept;
    for (Sound& sound : all) {
        sound.position = place(sound);
        const auto is_alike = [&](const Sound& other) {
            return other.cue == sound.cue &&
                   (sound.cue != Cue::impact || other.substance == sound.substance);
        };
        const auto is_in_unison = [&](const Sound& other) {
            return is_alike(other) && other.pitch == sound.pitch &&
                   glm::distance(place(other), place(sound)) < unison_metres;
        };
        if (std::ranges::count_if(kept, is_alike) < most_of_a_kind &&
            std::ranges::none_of(kept, is_in_unison)) {
            kept.push_back(sound);
        }
    }
    return kept;
}

/// Someone walking onto the next piece of a floor, for which there are footsteps.
bool is_a_footfall(const World& world, const Bump& bump) {
    constexpr float ankle = 0.2f;
    return std::ranges::any_of(std::array{0, 1}, [&](int side) {
        const ThingId walker = bump.things.at(side);
        const Creature* creature = world.creatures().find(walker);
        const Thing* floor = world.things().find(bump.things.at(1 - side));
        return creature != nullptr && !creature->ragdoll && floor != nullptr && floor->is_fixed() &&
               bump.point.y < world.bounds(walker).low.y + ankle;
    });
}

void add_sounds_of_bumps(const World& world, std::vector<Sound>& sounds) {
    std::array<Bump, loudest_bumps> loudest{};
    const auto last = std::ranges::partial_sort_copy(world.bumps(), loudest, std::greater(),
                                                     &Bump::speed, &Bump::speed)
                          .out;
    for (const Bump& bump : std::span(loudest.begin(), last)) {
        if (is_a_footfall(world, bump)) {
            continue;
        }
        const bool on_lawn = std::ranges::contains(bump.things, ThingId::none);
        for (const ThingId id : bump.things) {
            const Thing* thing = world.things().find(id);
            sounds.push_back(
                thing != nullptr
                    ? impact_of(*thing, bump.point, bump.speed * (on_lawn ? share_on_grass : 1))
                    : Sound{.position = bump.point,
                            .substance = Substance::dirt,
                            .speed = bump.speed});
        }
    }
}

} // namespace

void add_sounds_of(const World& world, const Listener& listener, std::vector<Sound>& sounds) {
    PooledList<Sound> all;
    add_sounds_of_events(world, all);
    add_sounds_of_matter(world, all);
    sounds.append_range(loudest_of(std::move(all), listener));
    add_sounds_of_bumps(world, sounds);
}

} // namespace romp
