// The part of a cooked level that gameplay reads: its things, their shapes, and the ground.
#pragma once

#include "common.hpp"

#ifdef ROMP_CONSOLE
#include <romp/types.hpp>
#else
#include <romp/fixed.hpp>
#endif

namespace romp::console::format {

#ifdef ROMP_CONSOLE
using Point = Vec;
#else
struct Point {
    Fixed x;
    Fixed y;
    Fixed z;
};
#endif

using Words = Slice<char>;

/// Metres from the origin, along any axis.
inline constexpr int reach = 1000;
inline constexpr int most_players = 4;
/// Of things that aren't scenery, at one time. The players count in the first, and not in the
/// second.
inline constexpr int most_actors = 160;
inline constexpr int most_creatures = 24;
/// The highest that a creature steps up without a jump.
inline constexpr Fixed step_height = 0.35;
/// The upward part of the steepest floor's normal.
inline constexpr Fixed steepest_floor = 0.68;

struct Box {
    Point low;
    Point high;
};

struct Plane {
    static constexpr int one = 1 << 14;

    /// Its normal, which points out, and how much of that is horizontal.
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t z = 0;
    std::int16_t level = 0;
    Fixed distance;
    Fixed per_y; ///< One over its normal's `y`, unless that is 0.
};

/// A convex solid. Its upright planes come first.
struct Lump {
    Box box;
    std::uint32_t first_plane = 0;
    std::uint16_t plane_count = 0;
    std::uint16_t scenery = 0; ///< Whose it is, if it is in the grid.
};

struct Scenery {
    std::uint32_t id = 0;
    Words block;
    Words name;
    Point position;
    std::uint32_t yaw = 0;
};

inline constexpr std::int16_t no_script = -1;
inline constexpr std::uint16_t no_look = 0xffff;

/// What things of one block, size and colour have in common.
struct Kind {
    enum Trait : std::uint16_t {
        loose = 1 << 0,
        trigger = 1 << 1,
        creature = 1 << 2,
        person = 1 << 3,
        rolls = 1 << 4,
        has_clips = 1 << 5,
        spawns = 1 << 6, ///< It is what `play.spawn` makes for its block.
    };

    Words block;
    Slice<Lump> lumps; ///< About its bottom centre.
    Box box;
    /// Of the upright cylinder that it moves as, and of one that holds it however it is turned.
    Fixed radius;
    Fixed outer_radius;
    Fixed mass;
    Fixed friction;
    Fixed bounce;
    std::uint16_t traits = 0;
    std::uint16_t look = no_look;
    std::int32_t script = no_script;
};

struct Link {
    enum Way : std::uint16_t { none, jump, climb };

    Point to; ///< Along its thing's own axes.
    Fixed arc;
    std::uint16_t way = none;
    std::uint16_t is_one_way = 0;
};

struct Placed {
    std::uint32_t id = 0;
    std::uint32_t parent = 0;
    Words name;
    Point position;
    std::uint16_t yaw = 0;
    std::uint16_t kind = 0;
    std::int32_t script = no_script;
    Link link;
};

/// Squares over the level as seen from above, row by row from the least X and Z.
struct Grid {
    Fixed x;
    Fixed z;
    Fixed cell;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
};

struct Heightfield {
    Grid grid;
    Fixed cells_a_metre;
    Slice<std::int16_t> heights; ///< Of the corners, in 256ths of a metre.
};

/// A place where a creature can stand.
struct Foothold {
    /// A bit for each way to walk on from it.
    enum Side : std::uint8_t { more_x, more_z, less_x, less_z };

    std::int16_t height = 0; ///< In 128ths of a metre.
    std::uint8_t column = 0;
    std::uint8_t row = 0;
    std::uint16_t sides = 0;
};

/// The bytes that a search needs for each foothold.
inline constexpr std::size_t foothold_room = 8;

struct PlayPart {
    std::uint32_t seed = 0;
    std::uint32_t last_id = 0;
    std::uint32_t is_on_foot = 0;
    Point spawn;
    std::uint32_t spawn_yaw = 0;
    std::int32_t number = 0;        ///< Its place in `level_names`.
    std::int32_t listed_levels = 0; ///< The rest are spare, and only `scene.load` opens them.
    Slice<Words> level_names;
    Slice<Words> clip_names;      ///< Those of its models that the game mentions.
    Slice<std::int32_t> scripts;  ///< The level's own.
    Slice<std::uint16_t> walkers; ///< A kind for each player.

    Slice<Kind> kinds;
    Slice<Placed> placed;   ///< By id.
    Slice<Scenery> scenery; ///< By id.
    Slice<Plane> planes;
    Slice<Heightfield> fields;

    // A grid's `starts` has one more than it has cells, so each cell's items end at the next's.
    Slice<Lump> lumps;
    Grid lump_grid; ///< Its cells are 2 to the `lump_shift` metres across.
    std::int32_t lump_shift = 0;
    Slice<std::uint32_t> lump_starts;
    Slice<std::uint16_t> lumps_by_cell;

    Grid nav_grid; ///< Empty in a level with no creatures but the players.
    Slice<std::uint16_t> foothold_starts;
    Slice<Foothold> footholds;
};

} // namespace romp::console::format
