// The registered fields of things and of levels, for code that knows none of their types: the
// inspector, and `play.get` and `play.set`.
#pragma once

#include "world/level.hpp"

#include <functional>
#include <variant>

namespace romp {

/// Nothing stands for unset. A choice is its name, and a colour is sRGB from 0 to 1.
using PropertyValue = std::variant<std::monostate, bool, double, Vec3, std::string>;

enum class PropertyKind : std::uint8_t { flag, number, whole, vector, colour, choice, text };

/// `Owner` is `Placement` or `Settings`.
template <class Owner>
struct Property {
    Field field;
    PropertyKind kind = PropertyKind::number;
    bool may_be_unset = false;
    /// Gives the default while its section is absent.
    std::function<PropertyValue(const Owner&)> get;
    /// Clamps to its range, and adds its section if that is absent. False, with nothing changed,
    /// for a value of the wrong kind, a NaN or an unknown choice.
    std::function<bool(Owner&, const PropertyValue&)> set;
};

template <class Owner>
struct Section {
    std::string_view key;
    std::string_view label;
    std::vector<Property<Owner>> properties;
    std::function<bool(const Owner&)> is_present;
    /// Gives every field its default, and adds the section if it is absent.
    std::function<void(Owner&)> reset;
    std::function<void(const Owner& from, Owner& to)> copy;
    /// Empty for a section that is always there.
    std::function<void(Owner&)> remove;
};

/// "place" (position, rotation in degrees, scale), "blockout", "body", "surface" (with the paint as
/// its "colour"), "light", "breakable", "nav_volume", "nav_link" and "jiggle".
std::span<const Section<Placement>> thing_sections();
/// "level" (name, seed), "spawn", "daylight", "fog", "grounds" and "navigation".
std::span<const Section<Settings>> level_sections();

} // namespace romp
