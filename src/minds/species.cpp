#include "minds/species.hpp"

namespace romp::minds {

void set_feeling(std::vector<Feeling>& feelings, const Feeling& feeling) {
    std::erase_if(feelings, [&](const Feeling& old) {
        return old.kind == feeling.kind && old.thing == feeling.thing;
    });
    feelings.push_back(feeling);
}

std::vector<Species> built_in_species() {
    const Feeling jumpy{loud_noises, Attitude::fear};
    const Feeling shy{strangers, Attitude::fear};
    const auto fears = [](const char* id) { return Feeling{kind_of(id), Attitude::fear}; };
    const auto hunts = [](const char* id) { return Feeling{kind_of(id), Attitude::hunt}; };
    // clang-format off
    return {
        {.id = "sheep", .label = "Sheep", .walk_speed = 1.1f, .run_speed = 5.5f,
         .field_of_view = 300, .roam = 2.2f,
         .mood = {0.2f, 0.3f, 0, 0.9f}, .cry = "baa", .feelings = {jumpy, fears("fox")}},
        {.id = "cow", .label = "Cow", .walk_speed = 1, .run_speed = 4,
         .field_of_view = 300, .roam = 3, .appetite = 1.3f,
         .mood = {0.8f, 0.5f, 0.1f, 0.6f}, .cry = "moo", .feelings = {jumpy}},
        {.id = "pig", .label = "Pig", .walk_speed = 0.9f, .run_speed = 3.5f,
         .sight = 9, .roam = 3, .appetite = 1.1f, .friskiness = 0.1f,
         .mood = {0.6f, 0.9f, 0.1f, 0.5f}, .cry = "oink", .feelings = {jumpy}},
        {.id = "horse", .label = "Horse", .walk_speed = 1.6f, .run_speed = 8,
         .sight = 16, .field_of_view = 330, .wariness = 5, .roam = 5, .friskiness = 0.3f,
         .mood = {0.4f, 0.5f, 0.1f, 0.6f}, .cry = "neigh", .feelings = {jumpy}},
        {.id = "chicken", .label = "Chicken", .walk_speed = 0.8f, .run_speed = 3.2f,
         .sight = 8, .field_of_view = 300, .wariness = 2.5f, .roam = 2, .friskiness = 0.15f,
         .darts = true,
         .mood = {0.1f, 0.4f, 0.1f, 0.6f}, .cry = "cluck",
         .feelings = {jumpy, fears("fox"), fears("cat")}},
        {.id = "goose", .label = "Goose", .walk_speed = 0.9f, .run_speed = 2.8f, .darts = true,
         .mood = {0.9f, 0.5f, 0.8f, 0.7f}, .cry = "squeak", .feelings = {fears("fox")}},
        {.id = "cat", .label = "Cat", .walk_speed = 1, .run_speed = 6,
         .field_of_view = 200, .roam = 4, .appetite = 0.3f, .friskiness = 0.2f,
         .mood = {0.4f, 0.9f, 0.4f, 0.1f}, .cry = "squeak",
         .feelings = {jumpy, fears("dog"), hunts("beetle"), hunts("spider")}},
        {.id = "dog", .label = "Dog", .walk_speed = 1.5f, .run_speed = 7,
         .sight = 16, .field_of_view = 240, .appetite = 0.3f, .friskiness = 0.25f,
         .mood = {0.9f, 0.8f, 0.3f, 0.9f}, .cry = "bark",
         .feelings = {{kind_of("fox"), Attitude::hostile}}},
        {.id = "fox", .label = "Fox", .walk_speed = 1.2f, .run_speed = 7,
         .sight = 16, .field_of_view = 240, .wariness = 6, .roam = 5, .appetite = 0.5f,
         .mood = {0.4f, 0.7f, 0.6f, 0.1f}, .cry = "squeak",
         .feelings = {jumpy, fears("dog"), fears("farmer"), hunts("chicken")}},
        {.id = "farmer", .label = "Farmer", .walk_speed = 1.4f, .run_speed = 5,
         .sight = 16, .field_of_view = 200, .roam = 3, .appetite = 0,
         .mood = {0.8f, 0.5f, 0.2f, 0.5f}},
        {.id = "spider", .label = "Spider", .walk_speed = 0.7f, .run_speed = 2.4f,
         .sight = 5, .field_of_view = 360, .wariness = 2.5f, .roam = 1.8f, .appetite = 0.3f,
         .friskiness = 0.4f, .darts = true,
         .mood = {0.1f, 0.3f, 0.1f, 0}, .cry = "chitter", .feelings = {jumpy, shy}},
        {.id = "beetle", .label = "Beetle", .walk_speed = 0.45f, .run_speed = 1.7f,
         .sight = 4, .field_of_view = 360, .wariness = 2, .roam = 1.5f, .appetite = 0.5f,
         .friskiness = 0.1f, .darts = true,
         .mood = {0.1f, 0.2f, 0, 0.2f}, .cry = "chitter", .feelings = {jumpy, shy}},
    };
    // clang-format on
}

} // namespace romp::minds
