// What holds for a whole level.
#pragma once

#include "base/field.hpp"
#include "base/math.hpp"
#include "nav/authored.hpp"
#include "world/water.hpp"

#include <array>
#include <string>
#include <vector>

namespace romp {

/// Where a player starts.
struct Spawn {
    Vec3 position{};
    float facing = 0; ///< A yaw, in degrees.

    bool operator==(const Spawn&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{"position", "Position", -20'000, 20'000, 0.5f}, self.position);
        field(Field{"facing", "Facing", -180, 180, 15}, self.facing);
    }
};

/// In metres from the eye. It starts at the one, and hides everything past the other.
struct Fog {
    static constexpr float farthest = 20'000;

    float start = 20;
    float end = 120;
    std::optional<Vec3> colour; ///< With none, it has the horizon's.

    bool operator==(const Fog&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{"near", "Near", 0, farthest, 5}, self.start);
        field(Field{"far", "Far", 0, farthest, 5}, self.end);
        field(Field{.key = "colour", .label = "Colour", .meaning = Field::Meaning::colour},
              self.colour);
    }
};

struct Daylight {
    static constexpr float longest_day = 86'400;
    static constexpr auto moods = std::to_array<std::string_view>(
        {"morning", "noon", "clear_day", "golden_hour", "cinematic", "sunset", "dusk", "night",
         "arena_night", "cave", "overcast", "misty_morning", "stormy", "playful", "studio"});

    /// Any name is kept. With none, or one that isn't known, it is a sunny day.
    std::string mood;
    /// With one, the sky follows the clock and not the mood.
    std::optional<float> hour;
    float day_seconds = 0; ///< How long the clock takes to go round. At 0 it stands still.
    // Each of these that is unset is as the mood or the hour has it.
    std::optional<float> rain;
    std::optional<Fog> fog;
    std::optional<Vec3> sun_direction; ///< The way its light travels. Of any length but none.
    std::optional<Vec3> sun_colour;
    std::optional<float> sun_strength; ///< Times the usual.
    std::optional<Vec3> ambient;

    bool operator==(const Daylight&) const = default;

    void fields(this auto& self, auto&& field) {
        using enum Field::Meaning;
        field(Field{.key = "mood", .label = "Mood", .choices = moods}, self.mood);
        field(Field{"hour", "Hour", 0, 24, 0.5f}, self.hour);
        field(Field{"day_seconds", "Day length", 0, longest_day, 30}, self.day_seconds);
        field(Field{"rain", "Rain", 0, 1, 0.1f}, self.rain);
        field(Field{"sun_direction", "Sun direction", -1, 1}, self.sun_direction);
        field(Field{.key = "sun_colour", .label = "Sun colour", .meaning = colour},
              self.sun_colour);
        field(Field{"sun_strength", "Sun strength", 0, 10, 0.1f}, self.sun_strength);
        field(Field{.key = "ambient", .label = "Ambient", .meaning = colour}, self.ambient);
        field(Field{"fog", "Fog"}, self.fog);
    }
};

/// The lawn, and how all things on it look and move unless they say otherwise.
struct Grounds {
    static constexpr float top_wind = 30;

    bool garden = true; ///< The fence, trees and houses round the lawn.
    std::optional<Vec3> colour;
    bool loose_props = true;     ///< Whether small models come loose in Play.
    bool breakable_props = true; ///< Whether models get a material from their name.
    std::string texture;         ///< A variant, for every model whose pack has one of this name.
    bool grid = false;           ///< Over every thing. Blockout shapes have it anyway.
    Vec3 wind{};                 ///< Metres a second.

    bool operator==(const Grounds&) const = default;

    void fields(this auto& self, auto&& field) {
        field(Field{"garden", "Garden"}, self.garden);
        field(Field{.key = "colour", .label = "Ground", .meaning = Field::Meaning::colour},
              self.colour);
        field(Field{"loose_props", "Loose props"}, self.loose_props);
        field(Field{"breakable_props", "Breakable props"}, self.breakable_props);
        field(Field{.key = "texture", .label = "Texture", .meaning = Field::Meaning::texture},
              self.texture);
        field(Field{"grid", "Grid"}, self.grid);
        field(Field{"wind", "Wind", -top_wind, top_wind, 0.5f}, self.wind);
    }
};

struct Settings {
    static constexpr std::size_t longest_list = 1000;

    std::string name;
    std::uint32_t seed = 0;
    std::string description;
    Spawn spawn;
    Daylight daylight;
    Grounds grounds;
    Water water;
    NavProfile navigation;
    /// Where to look first for an asset that is named without its pack.
    std::vector<std::string> packs;
    /// The assets that have a picture on Play's palette.
    std::vector<std::string> pinned;

    bool operator==(const Settings&) const = default;

    void fields(this auto& self, auto&& field) {
        field("name", self.name);
        field("seed", self.seed);
        field("description", self.description);
        field("spawn", self.spawn);
        field("daylight", self.daylight);
        field("grounds", self.grounds);
        field("water", self.water);
        field("navigation", self.navigation);
        field("packs", self.packs);
        field("pinned", self.pinned);
    }
};

} // namespace romp
