// Reading, sculpting and painting the ground.
#include "base/text.hpp"
#include "game/api/land/ground.hpp"
#include "terrain/brushes.hpp"
#include "terrain/tiles.hpp"

namespace romp {
namespace {

constexpr std::size_t most_corners_brushed = 300'000;
constexpr std::size_t cost_of_a_corner = 10;

const Landscape& land_of(const Runtime& game) {
    return game.systems.land->now();
}

GroundSpot spot_under(const Runtime& game, Vec3 pos) {
    charge(bind::value_cost * (3 + land_of(game).terrains.size()));
    return ground_at(land_of(game), from_above(checked_point(pos, "pos")));
}

float ground_height(Runtime& game, Vec3 pos) {
    return spot_under(game, pos).height;
}

Vec3 ground_normal(Runtime& game, Vec3 pos) {
    return spot_under(game, pos).normal();
}

std::string ground_tile(Runtime& game, Vec3 pos) {
    const GroundSpot spot = spot_under(game, pos);
    return tiles::name_of(spot.terrain != TerrainId::none
                              ? tile_of(land_of(game), spot.terrain, spot.cell)
                              : tiles::grass);
}

bool use_brush(Runtime& game, Brush brush) {
    checked_point(brush.at, "pos");
    checked_point(brush.from, "from");
    if (!(brush.radius > 0 && brush.radius <= Brush::biggest)) {
        refuse(
            fmt::format("A brush must reach more than 0 metres, and at most {}.", Brush::biggest));
    }
    if (glm::distance(brush.from, brush.at) > 8 * Brush::biggest) {
        refuse(fmt::format("A stroke can be at most {} metres long.", 8 * Brush::biggest));
    }
    brush.strength = std::clamp(brush.strength, 0.0f, 2 * Brush::biggest);
    const std::size_t corners = corners_reached(land_of(game), brush);
    if (corners > most_corners_brushed) {
        refuse(fmt::format("This would work on {} corners at once, and the limit is {}.", corners,
                           most_corners_brushed));
    }
    charge(corners * cost_of_a_corner);
    return reshape_ground(game, plots_for(land_of(game), brush)) &&
           reshape_ground(game, brushed(land_of(game), brush));
}

bool raise_ground(Runtime& game, Vec3 pos, float radius, float metres) {
    return use_brush(game, {metres < 0 ? Brush::Kind::lower : Brush::Kind::raise, pos, pos, radius,
                            std::abs(metres)});
}

bool smooth_ground(Runtime& game, Vec3 pos, float radius, std::optional<float> amount) {
    return use_brush(game, {Brush::Kind::smooth, pos, pos, radius, amount.value_or(1)});
}

bool flatten_ground(Runtime& game, Vec3 pos, float radius, std::optional<float> amount) {
    return use_brush(game, {Brush::Kind::flatten, pos, pos, radius, amount.value_or(1)});
}

bool ramp_ground(Runtime& game, Vec3 from, Vec3 to, float width) {
    return use_brush(game, {Brush::Kind::ramp, checked_point(to, "to"), from, width / 2, 1});
}

bool roughen_ground(Runtime& game, Vec3 pos, float radius, float metres) {
    return use_brush(
        game, {Brush::Kind::noise, pos, pos, radius, std::abs(metres), 0, game.random.next()});
}

bool paint_ground(Runtime& game, Vec3 pos, float radius, std::string_view tile,
                  std::optional<Vec3> from) {
    const std::optional<Tile> named = tiles::named(tile);
    if (!named) {
        refuse(fmt::format("`tile` must be one of: {}, or a number from 1 to {}.",
                           listed(tiles::names), tiles::most));
    }
    return use_brush(game,
                     {Brush::Kind::paint, pos, from.value_or(pos), radius, 1, named.value_or(0)});
}

bool set_corner(Runtime& game, Vec3 pos) {
    checked_point(pos, "pos");
    if (!reshape_ground(game, plots_for(land_of(game), {.at = pos, .radius = 1}))) {
        return false;
    }
    Reshaper reshaper(land_of(game));
    for (const auto& [id, terrain] : land_of(game).terrains) {
        const glm::ivec2 corner = glm::round((from_above(pos) - origin_of(terrain)) / terrain.cell);
        if (corners_of(terrain).contains(corner)) {
            reshaper.set_height(id, corner, to_steps(pos.y));
        }
    }
    return reshape_ground(game, std::move(reshaper).done());
}

bool add_terrain(Runtime& game, Vec3 pos, std::optional<std::int64_t> columns,
                 std::optional<std::int64_t> rows, std::optional<float> cell) {
    const auto count = [](std::int64_t cells) {
        return static_cast<int>(std::clamp<std::int64_t>(cells, 0, Terrain::most_cells + 1));
    };
    const std::int64_t across = columns.value_or(Terrain{}.columns);
    const Terrain terrain{from_above(checked_point(pos, "pos")), count(across),
                          count(rows.value_or(across)), cell.value_or(Terrain{}.cell)};
    if (!is_valid(terrain)) {
        refuse(fmt::format("A terrain has 1 to {} cells a side, each from {} to {} metres.",
                           Terrain::most_cells, Terrain::smallest_cell, Terrain::biggest_cell));
    }
    return reshape_ground(game, with_terrain(land_of(game), terrain));
}

bool remove_terrain(Runtime& game, Vec3 pos) {
    const TerrainId id = spot_under(game, pos).terrain;
    Reshaping reshaping;
    reshaping.terrains.set(id, std::nullopt);
    return id != TerrainId::none && reshape_ground(game, reshaping);
}

} // namespace

bool reshape_ground(Runtime& game, const Reshaping& reshaping) {
    charge(making_cost * (reshaping.patches.size() + 16 * reshaping.terrains.size()));
    return game.systems.editor.reshape(reshaping);
}

void register_terrain(Registry& api) {
    const Pin pos{"pos", "Vec(0, 0, 0)"};
    const Pin radius{.name = "radius", .sample = "3", .step = 0.5};
    const Pin amount{.name = "amount", .step = 0.1};
    const Pin metres{.name = "metres", .sample = "1", .step = 0.25};
    api.topic("Terrain");
    api.action<raise_ground>("terrain.raise", "raise the ground",
                             "Makes a hill so many `metres` high, or below 0, a hollow. Like every "
                             "brush, it works on the "
                             "bare lawn too, and gives false if the level can hold no more.",
                             {pos, radius, metres}, {"ok"});
    api.action<smooth_ground>("terrain.smooth", "smooth the ground",
                              "Evens it out, by an `amount` of up to 1.", {pos, radius, amount},
                              {"ok"});
    api.action<flatten_ground>(
        "terrain.flatten", "flatten the ground",
        "Levels it to the height of `pos`, or that `amount` of the way there.",
        {pos, radius, amount}, {"ok"});
    api.action<ramp_ground>("terrain.ramp", "make a slope",
                            "Makes an even slope from one point to another.",
                            {{"from", "Vec(0, 0, 0)"},
                             {"to", "Vec(8, 2, 0)"},
                             {.name = "width", .sample = "3", .step = 0.5}},
                            {"ok"});
    api.action<roughen_ground>("terrain.roughen", "roughen the ground",
                               "Adds bumps and dips of about so many `metres`.",
                               {pos, radius, metres}, {"ok"});
    api.action<paint_ground>(
        "terrain.paint", "paint the ground",
        "Lays a tile round `pos`, and with `from`, along the way from there. An atlas's tiles go "
        "by "
        "their numbers, such as \"12\".",
        {pos, radius, {"tile", "\"dirt\"", {tiles::names.begin(), tiles::names.end()}}, {"from"}},
        {"ok"});
    api.action<set_corner>("terrain.setHeight", "set the ground's height",
                           "Takes the nearest corner to the height of `pos`.",
                           {{"pos", "Vec(0, 1, 0)"}}, {"ok"});
    api.action<add_terrain>("terrain.add", "lay a terrain",
                            "Lays a flat one with its middle at `pos`: 32 by 32 cells of 4 metres, "
                            "unless told otherwise.",
                            {pos, {"columns"}, {"rows"}, {.name = "cell", .step = 0.25}}, {"ok"});
    api.action<remove_terrain>("terrain.remove", "take a terrain away",
                               "The lawn comes back in place of the one at `pos`.", {pos}, {"ok"});
    api.value<ground_height>("terrain.height", "height of the ground",
                             "Over or under `pos`, whatever stands there. The lawn's is 0.", {pos},
                             {"height"});
    api.value<ground_normal>("terrain.normal", "slope of the ground",
                             "The way that it faces there, 1 long.", {pos}, {"direction"});
    api.value<ground_tile>("terrain.tile", "tile of the ground",
                           "Its name, or past the fifth of an atlas, its number as a text.", {pos},
                           {"tile"});
}

} // namespace romp
