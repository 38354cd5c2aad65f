// The colours that scripts and block files can ask for by name.
#pragma once

#include "base/math.hpp"

#include <array>
#include <string>
#include <string_view>

namespace romp {

inline constexpr std::array<std::string_view, 13> paint_names{
    "red",   "orange", "yellow", "green", "blue", "purple", "pink",
    "brown", "white",  "grey",   "black", "gold", "warm"};
/// The first of them.
inline constexpr int rainbow_paints = 7;

/// One of those, or "#rrggbb", as linear light.
std::optional<Vec3> paint_named(std::string_view name);
/// What `paint_named` takes to give this colour.
std::string name_of_paint(Vec3 colour);

} // namespace romp
