// What cells are made of, and how one tile gives way to the next. A tile lies over those that come
// before it in the atlas, and its border is one of 16 shapes, by which of its four sides are
// joined.
#pragma once

#include "assets/model.hpp"
#include "terrain/landscape.hpp"

#include <string_view>

namespace romp::tiles {

inline constexpr Tile grass = 0;
inline constexpr Tile dirt = 1;
inline constexpr Tile stone = 2;
inline constexpr Tile sand = 3;
inline constexpr Tile water = 4;
inline constexpr auto names =
    std::to_array<std::string_view>({"grass", "dirt", "stone", "sand", "water"});
inline constexpr int most = Atlas::most_across * Atlas::most_across;

/// One of `names`, or a number that counts from 1.
std::optional<Tile> named(std::string_view name);
std::string name_of(Tile tile);

/// A bit for each side across which a tile carries on.
enum Side : std::uint8_t { less_x = 1, more_x = 2, less_z = 4, more_z = 8, all_sides = 15 };

/// One cell, as shaders/terrain.frag reads it.
struct Transition {
    Tile tile = 0;
    Tile under = 0;
    std::uint8_t sides = all_sides;
    /// A bit for each corner that a border passes between two joined sides, row by row.
    std::uint8_t open_corners = 0;
};

/// For the middle of nine cells, row by row.
Transition transition_in(const std::array<Tile, 9>& around);
/// How many cells it is from a point of a cell to its border, or less than 0 beyond that.
float depth_in_border(int sides, Vec2 within);
/// That depth for all 16 shapes, in red, in four rows of four.
Image border_sheet();

/// The five that are built in, ready to draw.
Image built_in_atlas();
inline constexpr Atlas built_in_layout{.columns = 3, .rows = 2};
/// Any atlas, ready to draw: each tile in a square of its own, with a margin for the mipmaps.
Image padded_atlas(const Image& picture, int columns, int rows);

} // namespace romp::tiles
