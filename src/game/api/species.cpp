// Defining species, and teaching them by example.
#include "base/text.hpp"
#include "game/api/answers.hpp"
#include "game/api/topics.hpp"
#include "world/show_names.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

using minds::Species;

constexpr std::size_t learning_cost = 500'000;

struct Measure {
    const char* key;
    float Species::* member;
    float least;
    float most;
};

constexpr auto species_measures = std::to_array<Measure>({
    {"walkSpeed", &Species::walk_speed, 0.1f, Creatures::top_speed},
    {"runSpeed", &Species::run_speed, 0.1f, Creatures::top_speed},
    {"radius", &Species::radius, 0, 5},
    {"sight", &Species::sight, 0, 50},
    {"fieldOfView", &Species::field_of_view, 0, 360},
    {"wariness", &Species::wariness, 0, 50},
    {"roam", &Species::roam, 0.5f, 100},
    {"appetite", &Species::appetite, 0, 10},
    {"friskiness", &Species::friskiness, 0, 1},
});

void read_measure(const Datum& table, std::string_view key, float& value, float least, float most) {
    if (const Datum* given = table.find(key)) {
        const std::optional<double> number = given->number();
        if (!number || !std::isfinite(*number)) {
            refuse(fmt::format("A species' `{}` must be a number.", key));
        }
        value = static_cast<float>(std::clamp<double>(*number, least, most));
    }
}

void read_words(const Datum& table, std::string_view key, std::string& value) {
    if (const Datum* given = table.find(key)) {
        if (given->text() == nullptr) {
            refuse(fmt::format("A species' `{}` must be some text.", key));
        }
        value = checked_name(*given->text(), key);
    }
}

/// The list takes the place of all that it felt that way about, but for noises.
void read_feelings(const Datum& table, std::string_view key, minds::Attitude attitude,
                   Species& species) {
    const Datum* given = table.find(key);
    if (given == nullptr) {
        return;
    }
    const auto is_name = [](const Datum::Entry& entry) { return entry.value.text() != nullptr; };
    if (given->entries() == nullptr || given->entries()->size() > Minds::most_feelings ||
        !std::ranges::all_of(*given->entries(), is_name)) {
        refuse(fmt::format(
            R"(A species' `{}` must be a list of up to {} species, such as {{ "fox" }}.)", key,
            Minds::most_feelings));
    }
    std::erase_if(species.feelings, [&](const minds::Feeling& old) {
        return old.attitude == attitude && old.kind != minds::loud_noises;
    });
    for (const Datum::Entry& entry : *given->entries()) {
        minds::set_feeling(species.feelings, {minds::kind_of(*entry.value.text()), attitude});
    }
}

/// KKE's species have keys that mean nothing here, so a strange one is no error.
void remark_on_strange_keys(Runtime& game, const Datum& table) {
    std::vector<std::string_view> keys{"id", "label", "cry", "fears", "hunts", "friends"};
    keys.append_range(minds::trait_names);
    keys.append_range(species_measures | std::views::transform(&Measure::key));
    for (const Datum::Entry& entry : *table.entries()) {
        if (const std::string* key = entry.key.text();
            key != nullptr && !std::ranges::contains(keys, *key)) {
            remark(game, fmt::format("A species has no key {}. Its keys are: {}.", in_quotes(*key),
                                     listed(keys)));
        }
    }
}

void define_species(Runtime& game, LuaTable definition) {
    charge(making_cost);
    const Datum table = Datum::of(definition);
    Minds& all = game.systems.minds;
    std::string id;
    read_words(table, "id", id);
    if (id.empty()) {
        refuse(R"(A species needs an `id`, such as "wolf".)");
    }
    remark_on_strange_keys(game, table);
    const std::optional<std::size_t> known = all.species_called(id);
    Species species = known ? all.species()[*known] : Species{.id = id, .label = id};
    read_words(table, "label", species.label);
    read_words(table, "cry", species.cry);
    if (!species.cry.empty() && !std::ranges::contains(sound_names, species.cry)) {
        refuse(fmt::format("A species' `cry` must be one of: {}.", listed(sound_names)));
    }
    for (const Measure& each : species_measures) {
        read_measure(table, each.key, species.*each.member, each.least, each.most);
    }
    for (const auto [index, trait] : std::views::enumerate(minds::trait_names)) {
        read_measure(table, trait, species.mood.trait(index), 0, 1);
    }
    read_feelings(table, "fears", minds::Attitude::fear, species);
    read_feelings(table, "hunts", minds::Attitude::hunt, species);
    read_feelings(table, "friends", minds::Attitude::friendly, species);
    if (!all.define(std::move(species))) {
        refuse(fmt::format("There can't be more than {} species.", Minds::most_species));
    }
}

Datum list_species(Runtime& game) {
    Datum::Entries list;
    for (const Species& species : game.systems.minds.species()) {
        append(list, Datum{species.id});
    }
    charge(list.size() * bind::value_cost);
    return {std::move(list)};
}

bool set_input(Runtime& game, ThingId thing, std::string_view name, std::optional<float> value) {
    return game.systems.minds.set_input(thing, checked_name(name, "name"), value.value_or(1));
}

bool teach(Runtime& game, ThingId thing, std::string_view action) {
    charge(making_cost / 4);
    const std::optional<std::size_t> index = index_among(minds::action_names, action);
    return index && game.systems.minds.teach(thing, static_cast<minds::Action>(*index));
}

float learn(Runtime& game, std::string_view species) {
    charge(learning_cost);
    const std::optional<std::size_t> index = known_species(game, species);
    return index ? game.systems.minds.lessons(*index).learn() : 0;
}

void unlearn(Runtime& game, std::string_view species) {
    if (const std::optional<std::size_t> index = known_species(game, species)) {
        game.systems.minds.lessons(*index).unlearn();
    }
}

} // namespace

std::optional<std::size_t> known_species(Runtime& game, std::string_view name) {
    const std::optional<std::size_t> index = game.systems.minds.species_called(name);
    if (!index) {
        remark(game, fmt::format("There is no species called {}. `ai.species()` lists them.",
                                 in_quotes(name)));
    }
    return index;
}

Pin species_pin(std::string name) {
    const std::vector<Species> all = minds::built_in_species();
    return one_of(std::move(name), std::vector<std::string_view>(
                                       std::from_range, all | std::views::transform(&Species::id)));
}

void register_species(Registry& api) {
    api.topic("Minds");
    Pin action = one_of("action", std::span(minds::action_names).first(minds::pastime_count));
    action.sample = R"("graze")";
    api.action<set_input>(
        "ai.setInput", "set input",
        "A number of your own that its lessons can go by. False with no mind, or for a 17th name.",
        {{"thing"}, {"name", R"("health")"}, {"value", "1"}}, {"ok"});
    api.action<teach>(
        "ai.teach", "show what to do",
        "Notes for its species that this is the action for the needs, concerns and inputs that it "
        "has now. False with no mind, or for an action that it can't choose.",
        {{"thing"}, action}, {"ok"});
    api.action<learn>("ai.learn", "learn",
                      "A species learns from its last 256 examples, and goes by them. Gives the "
                      "share of them that it gets right.",
                      {species_pin("species")}, {"right"});
    api.action<unlearn>("ai.unlearn", "unlearn",
                        "A species goes by its instincts again. Its examples are kept.",
                        {species_pin("species")});
    api.action<define_species>("ai.defineSpecies", "define a species",
                               "Adds a species, or amends the one with that `id`. See "
                               "[Minds](minds.md#species) for the keys.",
                               {{"species"}});
    api.value<list_species>("ai.species", "all species", "A list of their ids.", {}, {"ids"});
}

} // namespace romp
