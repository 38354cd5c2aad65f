#include "assets/rigs/species.hpp"

#include "assets/packs/names.hpp"

#include <algorithm>
#include <array>

namespace romp::rigs {
namespace {

constexpr auto known_species = std::to_array<Species>(
    {{"sheep", "sheep", 0.8f},    {"ram", "sheep", 0.85f},   {"lamb", "sheep", 0.5f},
     {"goat", "sheep", 0.75f},    {"llama", "sheep", 1.15f}, {"alpaca", "sheep", 0.95f},
     {"deer", "sheep", 1},        {"stag", "sheep", 1.2f},   {"cow", "cow", 1.4f},
     {"bull", "cow", 1.5f},       {"ox", "cow", 1.5f},       {"calf", "cow", 0.85f},
     {"bison", "cow", 1.7f},      {"rhino", "cow", 1.7f},    {"elephant", "cow", 2.8f},
     {"bear", "cow", 1.1f},       {"pig", "pig", 0.7f},      {"boar", "pig", 0.8f},
     {"hog", "pig", 0.75f},       {"piglet", "pig", 0.3f},   {"horse", "horse", 1.55f},
     {"pony", "horse", 1.15f},    {"donkey", "horse", 1.1f}, {"zebra", "horse", 1.35f},
     {"unicorn", "horse", 1.55f}, {"camel", "horse", 1.9f},  {"giraffe", "horse", 3},
     {"dog", "dog", 0.55f},       {"puppy", "dog", 0.3f},    {"pug", "dog", 0.32f},
     {"husky", "dog", 0.58f},     {"shiba", "dog", 0.42f},   {"wolf", "dog", 0.8f},
     {"fox", "dog", 0.42f},       {"cat", "dog", 0.3f},      {"lion", "dog", 1.1f},
     {"tiger", "dog", 1}});

constexpr auto lively_words = std::to_array<std::string_view>(
    {"character", "characters", "chr",      "person",    "people", "human",      "humanoid",
     "man",       "men",        "woman",    "women",     "male",   "female",     "boy",
     "girl",      "hero",       "player",   "npc",       "knight", "adventurer", "adventurers",
     "soldier",   "zombie",     "robot",    "mannequin", "figure", "animal",     "animals",
     "creature",  "creatures",  "animated", "animation", "rigged", "mixamo",     "sk"});

} // namespace

std::optional<Species> species_named(std::string_view asset) {
    for (const std::string& word : words_in_name(asset.substr(asset.rfind('/') + 1))) {
        if (const auto* found = std::ranges::find(known_species, word, &Species::word);
            found != known_species.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

bool may_be_alive(std::string_view asset) {
    const std::vector<std::string> words = words_in_name(asset);
    return species_named(asset) || std::ranges::find_first_of(words, lively_words) != words.end();
}

} // namespace romp::rigs
