// Liquids as data, and the drops that they are made of.
#pragma once

#include "base/math.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace romp::fluid {

/// Between two drops at rest, in metres. A crate holds a thousand.
inline constexpr float spacing = 0.08f;
inline constexpr float drop_volume = spacing * spacing * spacing;
inline constexpr std::size_t most_drops = 60'000;
inline constexpr float top_speed = 20;

using Tint = std::array<std::uint8_t, 3>; ///< In sRGB.

/// Temperatures are in degrees Celsius.
struct Liquid {
    static constexpr float never_sets = -1000;
    static constexpr float never_boils = 10'000;

    std::string id;
    float thickness = 0; ///< Its viscosity, from 0 for water to 1 for what barely runs.
    float density = 1000;
    float solid_density = 1000;

    float poured_at = 20;
    float sets_below = never_sets;
    float boils_at = never_boils;
    float holds_heat = 1; ///< Beside as much of a prop.
    float cooling = 0.1f; ///< The share of its warmth that the air takes in a second.

    Tint tint{255, 255, 255};
    float opacity = 1;
    float metal = 0;
    float set_roughness = 0.45f;

    /// It puts out fires, soaks into the ground and joins the sea.
    bool is_watery() const { return boils_at < never_boils; }

    void fields(this auto& self, auto&& field) {
        field("id", self.id);
        field("thickness", self.thickness);
        field("density", self.density);
        field("solid_density", self.solid_density);
        field("poured_at", self.poured_at);
        field("sets_below", self.sets_below);
        field("boils_at", self.boils_at);
        field("holds_heat", self.holds_heat);
        field("cooling", self.cooling);
        field("tint", self.tint);
        field("opacity", self.opacity);
        field("metal", self.metal);
        field("set_roughness", self.set_roughness);
    }
};

/// The last is what drips from a prop that has no liquid of its own.
inline constexpr auto liquid_names = std::to_array<std::string_view>(
    {"water", "lava", "honey", "chocolate", "wax", "aluminium", "goo"});

/// In the order of their names.
std::vector<Liquid> built_in_liquids();

/// One particle. It has no padding, so a list of them is saved and hashed in one go.
struct Drop {
    Vec3 position{};
    float temperature = 20;
    Vec3 velocity{};
    std::uint32_t born = 0; ///< The tick. The oldest go first.
    Tint tint{};
    std::uint8_t liquid = 0;
    /// Once it has set, how many drops away the nearest wall is, counting itself. Else 0.
    std::uint16_t hold = 0;
    std::uint16_t neighbours = 0;

    bool has_set() const { return hold > 0; }
    bool operator==(const Drop&) const = default;
};
static_assert(sizeof(Drop) == 40);

/// Where drops at rest would be, to fill the box. There are `count_to_fill` of them.
std::vector<Vec3> places_filling(const Bounds& box);
double count_to_fill(const Bounds& box);

} // namespace romp::fluid
