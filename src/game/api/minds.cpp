// Giving creatures minds, and setting how they feel.
#include "base/text.hpp"
#include "game/api/topics.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

/// What a creature can feel about, besides species and blocks.
constexpr auto other_kinds = std::to_array<std::string_view>({"you", "noise", "anyone"});

Minds::Voice voice_for(const Runtime& game, ThingId thing) {
    return game.start_up.first == game.current() && game.me() == thing ? Minds::Voice::own_recipe
                                                                       : Minds::Voice::other;
}

std::size_t checked_choice(std::span<const std::string_view> names, std::string_view name,
                           std::string_view parameter) {
    const std::optional<std::size_t> index = index_among(names, name);
    if (!index) {
        refuse(fmt::format("`{}` must be one of: {}. This is {}.", parameter, listed(names),
                           in_quotes(name)));
    }
    return *index;
}

minds::Attitude checked_attitude(std::optional<std::string_view> attitude) {
    return static_cast<minds::Attitude>(
        checked_choice(minds::attitude_names, attitude.value_or("friendly"), "attitude"));
}

bool add_mind(Runtime& game, ThingId thing, std::optional<std::string_view> species) {
    const std::optional<std::size_t> index = known_species(game, species.value_or("sheep"));
    return index && game.systems.minds.add(thing, *index, voice_for(game, thing));
}

bool remove_mind(Runtime& game, ThingId thing) {
    return game.systems.minds.remove(thing, voice_for(game, thing));
}

void set_mood(Runtime& game, ThingId thing, std::string_view trait, std::optional<float> value) {
    game.systems.minds.set_trait(thing, checked_choice(minds::trait_names, trait, "trait"),
                                 value.value_or(0.5f), voice_for(game, thing));
}

void feel_for(Runtime& game, ThingId thing, ThingId other,
              std::optional<std::string_view> attitude) {
    game.systems.minds.feel(thing, {.attitude = checked_attitude(attitude), .thing = other},
                            voice_for(game, thing));
}

void feel_about(Runtime& game, ThingId thing, std::string_view kind,
                std::optional<std::string_view> attitude) {
    const std::string_view id = block_id_of(kind);
    game.systems.minds.feel(thing,
                            {minds::kind_of(checked_name(id, "kind")), checked_attitude(attitude)},
                            voice_for(game, thing));
    if (const Block* block = game.systems.blocks.find(id);
        block != nullptr && !block->is_creature()) {
        game.systems.minds.heed_props(thing);
    } else if (block == nullptr && !std::ranges::contains(other_kinds, id)) {
        known_species(game, id);
    }
}

void set_team(Runtime& game, ThingId thing, std::optional<int> team) {
    game.systems.minds.set_team(thing, team.value_or(1));
}

bool set_need(Runtime& game, ThingId thing, std::string_view need, std::optional<float> value) {
    const std::optional<std::size_t> index = index_among(minds::need_names, need);
    minds::Mind* mind = index ? game.systems.minds.reach(thing) : nullptr;
    if (mind == nullptr) {
        return false;
    }
    constexpr float worth_a_rethink = 0.2f;
    const float wanted = std::clamp(value.value_or(1), 0.0f, 1.0f);
    if (std::abs(std::exchange(mind->needs.at(*index), wanted) - wanted) > worth_a_rethink) {
        mind->bout.until = 0;
    }
    mind->needs.are_given = true;
    return true;
}

std::optional<float> need_of(Runtime& game, ThingId thing, std::string_view need) {
    const std::optional<std::size_t> index = index_among(minds::need_names, need);
    const minds::Mind* mind = game.systems.minds.reach(thing);
    return index && mind != nullptr ? std::optional(mind->needs.at(*index)) : std::nullopt;
}

std::optional<std::string_view> action_of(Runtime& game, ThingId thing) {
    const minds::Mind* mind = game.systems.minds.find(thing);
    return mind != nullptr
               ? std::optional(minds::action_names.at(std::to_underlying(mind->bout.action)))
               : std::nullopt;
}

bool knows_of(Runtime& game, ThingId thing, ThingId other) {
    const minds::Mind* mind = game.systems.minds.find(thing);
    return mind != nullptr && mind->knows(other);
}

} // namespace

void register_minds(Registry& api) {
    api.topic("Minds");
    const Pin attitude = one_of("attitude", minds::attitude_names);
    const Pin need = one_of("need", minds::need_names);
    Pin kind = species_pin("kind");
    kind.choices.insert_range(kind.choices.begin(),
                              std::array{"you", "noise", "anyone", "person", "ball"});

    // A recipe's say in a mind is forgotten as it reloads, so these four are always done again.
    api.action<add_mind>("ai.add", "give a mind",
                         "A creature starts to think and feel as that species does. False for an "
                         "unknown species, for a prop, and for the walking player.",
                         {{"thing"}, species_pin("species")}, {"ok"});
    api.at_reload(AtReload::repeat);
    api.action<set_mood>("ai.setMood", "set temper",
                         "Sets a trait of its temperament, from 0 to 1.",
                         {{"thing"},
                          one_of("trait", minds::trait_names),
                          {.name = "value", .sample = "0.5", .step = 0.1}});
    api.at_reload(AtReload::repeat);
    api.action<feel_about>(
        "ai.feelAbout", "feel about",
        "How it feels about every one of a species or a block, or about \"you\", a loud \"noise\", "
        "or \"anyone\" of another species. One that is friendly to you follows you.",
        {{"thing"}, kind, attitude});
    api.at_reload(AtReload::repeat);
    api.action<feel_for>("ai.feel", "feel about one",
                         "How it feels about one other thing, whatever that is.",
                         {{"thing"}, {"other"}, attitude});
    api.at_reload(AtReload::repeat);

    api.action<remove_mind>(
        "ai.remove", "take its mind",
        "It stands still, and `play.walk` works on it again. False if it had no mind.", {{"thing"}},
        {"ok"});
    api.action<set_team>("ai.setTeam", "set team", "Those on different teams fight. 0 is no team.",
                         {{"thing"}, {"team", "1"}});
    api.action<set_need>("ai.setNeed", "set need",
                         "From 0 to 1, which is worst. False with no mind, or for an unknown need.",
                         {{"thing"}, need, {.name = "value", .sample = "1", .step = 0.1}}, {"ok"});
    api.value<need_of>("ai.need", "need of", "From 0 to 1, or nil with no mind.", {{"thing"}, need},
                       {"value"});
    api.value<action_of>("ai.doing", "action of", "The name of its action, or nil with no mind.",
                         {{"thing"}}, {"action"});
    api.value<knows_of>("ai.knows", "has spotted", "Whether it has seen `other` in the last 3 s.",
                        {{"thing"}, {"other"}}, {"knows"});
}

} // namespace romp
