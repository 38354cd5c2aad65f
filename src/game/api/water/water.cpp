// The sea, ponds, and what floats on them.
#include "game/api/land/ground.hpp"
#include "game/api/topics.hpp"
#include "game/land/land.hpp"
#include "game/water/waters.hpp"
#include "terrain/shores.hpp"

namespace romp {
namespace {

constexpr struct {
    float pond_radius = 3.2f;
    float freeboard = 0.18f;   ///< Of a pond's banks.
    float fewest_cells = 2.5f; ///< In a pond's radius.
    float island_radius = 8;
    Vec2 island_radii{3, 24};
    float island_sea_level = -0.35f;
    float top_speed = 30;
    float top_turn = 360;
} water_api_tuning;

Water water_of(const Runtime& game) {
    const Water& water = game.systems.editor.settings().water;
    charge(making_cost / 10 + water.ponds.size());
    return water;
}

float within(const Field& field, float value) {
    return std::clamp(value, field.low, field.high);
}

void set_sea(Runtime& game, std::optional<float> level, std::optional<float> wind,
             std::optional<float> heading, std::optional<float> choppiness) {
    Water water = water_of(game);
    Sea& sea = water.sea ? *water.sea : water.sea.emplace();
    sea.level = within(Sea::level_field, level.value_or(sea.level));
    sea.wind = within(Sea::wind_field, wind.value_or(sea.wind));
    sea.heading = std::remainder(heading.value_or(sea.heading), 360.0f);
    sea.choppiness = std::clamp(choppiness.value_or(sea.choppiness), 0.0f, 1.0f);
    game.systems.editor.change_water(water);
}

std::optional<float> sea_wind(Runtime& game) {
    return game.systems.editor.settings().water.sea.transform(
        [](const Sea& sea) { return sea.wind; });
}

bool make_island(Runtime& game, std::optional<float> wanted_radius) {
    const auto& tuning = water_api_tuning;
    const float radius = std::clamp(wanted_radius.value_or(tuning.island_radius),
                                    tuning.island_radii.x, tuning.island_radii.y);
    const Landscape& land = game.systems.land->now();
    const std::uint32_t seed = game.systems.editor.settings().seed;
    const Vec3 foot(foot_of_island(radius) - 0.01f);
    const bool is_land_ready = endless_terrain(land) != TerrainId::none;
    if (!is_land_ready && !(reshape_ground(game, plots_under(land, {-foot, foot})) &&
                            reshape_ground(game, with_sea_bed(land, seed)) &&
                            reshape_ground(game, sunk_around_island(land, radius, seed)))) {
        return false;
    }
    set_sea(game, tuning.island_sea_level, {}, {}, {});
    Water water = water_of(game);
    std::erase_if(water.ponds, [&](const Pond& pond) {
        return !is_land_ready && glm::length(flat(pond.middle)) + 0.8f * pond.radius > radius;
    });
    game.systems.editor.change_water(water);
    return true;
}

/// It takes the place of those that it covers.
bool fill_pool(Runtime& game, Vec3 pos, float radius) {
    const Pond pond{rounded({checked_point(pos, "pos")}).position,
                    within(Pond::radius_field, radius)};
    Water water = water_of(game);
    std::erase_if(water.ponds, [&](const Pond& old) {
        return old.middle.y == pond.middle.y &&
               glm::distance(old.middle, pond.middle) + old.radius <= pond.radius;
    });
    if (water.ponds.size() == Pond::most) {
        return false;
    }
    water.ponds.push_back(pond);
    game.systems.editor.change_water(water);
    return true;
}

/// Just under the lowest of its banks, or level with a pond that it runs into.
float level_for_pond(const Runtime& game, Vec3 middle, float radius) {
    constexpr int probes = 24;
    const PooledList<Pond>& ponds = game.systems.editor.settings().water.ponds;
    for (const Pond& pond : ponds) {
        if (glm::length(flat(pond.middle - middle)) < 1.2f * (pond.radius + radius) &&
            pond.middle.y < middle.y + water_api_tuning.freeboard) {
            return pond.middle.y;
        }
    }
    float lowest = game.systems.land->height_at(middle);
    for (int probe = 0; probe < probes; ++probe) {
        const Vec3 out = turn_by_yaw(2 * pi * static_cast<float>(probe) / probes) * z_axis;
        lowest = std::min(lowest, game.systems.land->height_at(middle + out * radius));
    }
    return lowest - water_api_tuning.freeboard;
}

bool dig_pond(Runtime& game, Vec3 pos, std::optional<float> wanted_radius) {
    const Landscape& land = game.systems.land->now();
    const GroundSpot ground = ground_at(land, from_above(checked_point(pos, "pos")));
    const Terrain* terrain = land.terrains.find(ground.terrain);
    const float least = terrain != nullptr ? water_api_tuning.fewest_cells * terrain->cell : 0;
    const float radius = within(
        Pond::radius_field, std::max(wanted_radius.value_or(water_api_tuning.pond_radius), least));
    const Vec3 top =
        flat(pos) + y_axis * game.systems.waters->surface_at(pos).value_or(ground.height);
    const Water water = water_of(game);
    const bool is_at_sea =
        water.sea && top.y > ground.height &&
        std::ranges::none_of(water.ponds, [&](const Pond& pond) { return pond.middle.y == top.y; });
    if (is_at_sea || water.ponds.size() == Pond::most) {
        return false;
    }
    const Vec3 middle = flat(pos) + y_axis * level_for_pond(game, top, radius);
    charge(static_cast<std::size_t>(radius * radius) * making_cost / 10);
    if (!reshape_ground(game,
                        plots_under(land, {middle - 1.25f * radius, middle + 1.25f * radius})) ||
        !reshape_ground(game, dug_for_pond(land, middle, radius))) {
        return false;
    }
    // Where it would be lower than the sea, the sea fills it.
    return (water.sea && middle.y <= water.sea->level) || fill_pool(game, middle, radius);
}

bool drain_water(Runtime& game, std::optional<Vec3> pos) {
    const Water before = water_of(game);
    Water water = pos ? before : Water{};
    std::erase_if(water.ponds, [&](const Pond& pond) {
        return glm::length(flat(pond.middle - pos.value_or(Vec3()))) < pond.radius;
    });
    game.systems.editor.change_water(water);
    return water != before;
}

std::optional<WaterSpot> water_at(const Runtime& game, Vec3 pos) {
    charge(making_cost / 20);
    return game.systems.waters->at(checked_point(pos, "pos"));
}

std::optional<float> water_height(Runtime& game, Vec3 pos) {
    return water_at(game, pos).transform([](const WaterSpot& spot) { return spot.height; });
}

Vec3 water_flow(Runtime& game, Vec3 pos) {
    return water_at(game, pos).value_or(WaterSpot{}).flow;
}

float share_under(Runtime& game, ThingId thing) {
    const float* share = game.systems.waters->wet().find(thing);
    return share != nullptr ? *share : 0;
}

std::optional<float> thing_density(Runtime& game, ThingId thing) {
    const Thing* found = game.systems.things.find(thing);
    return found != nullptr ? std::optional(density_of(*found, game.systems.stuffs)) : std::nullopt;
}

bool propel_thing(Runtime& game, ThingId thing, float speed, std::optional<float> turn) {
    const auto& tuning = water_api_tuning;
    return game.systems.waters->propel(
        thing, {std::clamp(speed, -tuning.top_speed, tuning.top_speed),
                from_degrees(std::clamp(turn.value_or(0), -tuning.top_turn, tuning.top_turn))});
}

} // namespace

void register_water(Registry& api) {
    const Pin pos{"pos", "Vec(0, 0, 0)"};
    api.topic("Water");
    api.action<set_sea>(
        "water.sea", "make a sea",
        "Floods all that is below `level`, or changes the sea that there is. A `wind` of up to 25 "
        "m/s raises waves, which run toward the yaw `heading`. `choppiness`, from 0 to 1, sharpens "
        "their crests. What isn't given stays as it is.",
        {{.name = "level", .step = 0.1},
         {.name = "wind", .step = 1},
         {.name = "heading", .step = 15},
         {.name = "choppiness", .step = 0.1}});
    api.action<make_island>(
        "water.island", "make an island",
        "Turns the ground within `radius` of the origin, from 3 to 24 m, into an island in a sea. "
        "An endless land is only flooded. False if the level has no room for it.",
        {{.name = "radius", .step = 1}}, {"ok"});
    api.action<dig_pond>("water.pond", "dig a pond",
                         "Digs one and fills it. Ponds that meet run together. False out at sea, "
                         "or when there are 256.",
                         {pos, {.name = "radius", .step = 0.5}}, {"ok"});
    api.action<fill_pool>("water.fill", "fill a pool",
                          "Adds a circle of still water at the height of `pos`, and digs nothing.",
                          {{"pos", "Vec(0, 1, 0)"}, {.name = "radius", .sample = "3", .step = 0.5}},
                          {"ok"});
    api.action<drain_water>("water.drain", "drain water",
                            "Empties the ponds at `pos`. With none, it takes away all the ponds "
                            "and the sea. False if there was nothing to drain.",
                            {{"pos"}}, {"ok"});
    api.action<propel_thing>(
        "water.propel", "drive through water",
        "For this tick, drives a prop ahead at `speed` m/s and turns it left at `turn` degrees a "
        "second. False unless it is in water.",
        {{"thing"}, {.name = "speed", .sample = "3", .step = 0.5}, {.name = "turn", .step = 15}},
        {"ok"});
    api.value<water_height>("water.height", "height of the water",
                            "Over or under `pos`, with its waves. Nil where there is none.", {pos},
                            {"height"});
    api.value<water_flow>("water.flow", "flow of the water",
                          "How the waves move the water at `pos`, in m/s.", {pos}, {"velocity"});
    api.value<sea_wind>("water.wind", "wind at sea", "In m/s. Nil where there is no sea.", {},
                        {"wind"});
    api.value<share_under>("water.submerged", "share under water",
                           "How much of a loose thing is under water, from 0 to 1.", {{"thing"}},
                           {"share"});
    api.value<thing_density>("water.density", "density of",
                             "In kilograms a cubic metre. It floats if that is under 1,025. Change "
                             "it with the property \"body.density\".",
                             {{"thing"}}, {"density"});
}

} // namespace romp
