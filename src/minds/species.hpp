// What each kind of creature is like: its pace, its senses, its temper, and how it feels about
// others.
#pragma once

#include "base/ids.hpp"
#include "base/math.hpp"

#include <array>
#include <string>
#include <vector>

namespace romp::minds {

/// Stands for the name of a species or a block, and is quicker to compare.
enum class Kind : std::uint64_t { none = 0 };

/// FNV-1a.
constexpr Kind kind_of(std::string_view name) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : name) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    }
    return Kind{hash};
}

inline constexpr Kind the_player = kind_of("you");
inline constexpr Kind loud_noises = kind_of("noise");
/// Every creature of another species.
inline constexpr Kind strangers = kind_of("anyone");

enum class Attitude : std::uint8_t { friendly, curious, fear, hostile, hunt, ignore };
inline constexpr auto attitude_names =
    std::to_array<std::string_view>({"friendly", "curious", "fear", "hostile", "hunt", "ignore"});

/// About one thing, or else about a whole kind.
struct Feeling {
    Kind kind = Kind::none;
    Attitude attitude = Attitude::ignore;
    ThingId thing = ThingId::none;

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("attitude", self.attitude);
        field("thing", self.thing);
    }
};

/// Takes the place of any feeling about the same.
void set_feeling(std::vector<Feeling>& feelings, const Feeling& feeling);

inline constexpr auto trait_names =
    std::to_array<std::string_view>({"boldness", "curiosity", "aggression", "sociability"});

/// Each is from 0 to 1.
struct Mood {
    float boldness = 0.5f;
    float curiosity = 0.5f;
    float aggression = 0.1f;
    float sociability = 0.5f;

    /// In the order of `trait_names`.
    float& trait(std::size_t index) {
        return *std::array{&boldness, &curiosity, &aggression, &sociability}.at(index);
    }

    void fields(this auto& self, auto&& field) {
        field("boldness", self.boldness);
        field("curiosity", self.curiosity);
        field("aggression", self.aggression);
        field("sociability", self.sociability);
    }
};

struct Species {
    std::string id;
    std::string label;
    float walk_speed = 1;
    float run_speed = 4;
    float radius = 0; ///< The least room that it takes up, whatever its body.
    float sight = 12;
    float field_of_view = 280; ///< In degrees.
    float wariness = 4;        ///< How near a timid one lets something frightening come.
    float roam = 2.5f;         ///< How far it wanders.
    float appetite = 1;        ///< How quickly it gets hungry and thirsty.
    float friskiness = 0;      ///< The share of its wanders that it takes at a run.
    bool darts = false;        ///< It pecks at its food, and zigzags when it flees.
    Mood mood;
    std::string cry; ///< The name of a sound.
    std::vector<Feeling> feelings;

    void fields(this auto& self, auto&& field) {
        field("id", self.id);
        field("label", self.label);
        field("walk_speed", self.walk_speed);
        field("run_speed", self.run_speed);
        field("radius", self.radius);
        field("sight", self.sight);
        field("field_of_view", self.field_of_view);
        field("wariness", self.wariness);
        field("roam", self.roam);
        field("appetite", self.appetite);
        field("friskiness", self.friskiness);
        field("darts", self.darts);
        field("mood", self.mood);
        field("cry", self.cry);
        field("feelings", self.feelings);
    }
};

std::vector<Species> built_in_species();

} // namespace romp::minds
