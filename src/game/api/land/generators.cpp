// Land and buildings that grow from a seed.
#include "game/api/answers.hpp"
#include "game/api/land/ground.hpp"
#include "terrain/brushes.hpp"
#include "terrain/dungeon.hpp"
#include "terrain/noise.hpp"
#include "terrain/tiles.hpp"

namespace romp {
namespace {

constexpr std::string_view dungeon_wall = "castle_wall";

std::uint32_t seed_from(Runtime& game, std::optional<std::int64_t> seed) {
    return seed ? static_cast<std::uint32_t>(*seed) : game.random.next();
}

ThingId put_on_ground(Runtime& game, std::string_view block, Vec3 at, float yaw) {
    charge(making_cost);
    const Pose pose{on_ground(game.systems.land->now(), at), turn_by_yaw(yaw)};
    return game.make([&](ThingId again) { return game.systems.spawn(block, pose, again); });
}

bool grow_endless(Runtime& game, std::optional<std::int64_t> seed, std::optional<float> hills,
                  std::optional<float> props) {
    const Terrain terrain{.wilds = Wilds{seed_from(game, seed), hills.value_or(Wilds{}.hills),
                                         props.value_or(Wilds{}.props)}};
    if (!is_valid(terrain)) {
        refuse(fmt::format("`hills` must be from 0 to {}, and `props` from 0 to {}.",
                           Wilds::highest_hills, Wilds::most_props));
    }
    const Landscape& land = game.systems.land->now();
    const Terrain* there = land.terrains.find(endless_terrain(land));
    return (there != nullptr && there->wilds == terrain.wilds) ||
           reshape_ground(game, with_terrain(land, terrain));
}

bool is_endless(Runtime& game) {
    const Landscape& land = game.systems.land->now();
    const Terrain* terrain = land.terrains.find(endless_terrain(land));
    return terrain != nullptr && terrain->wilds.value().depth == 0;
}

Datum build_dungeon(Runtime& game, Vec3 pos, std::optional<std::int64_t> seed,
                    std::optional<std::int64_t> rooms) {
    const Landscape& land = game.systems.land->now();
    // On whole metres, its floors line up with the cells of the lawn's plots.
    const Vec3 door = on_ground(land, glm::round(checked_point(pos, "pos")));
    const std::int64_t count = rooms.value_or(6);
    if (count < 1 || count > Dungeon::most_rooms) {
        refuse(fmt::format("`rooms` must be from 1 to {}.", Dungeon::most_rooms));
    }
    const Dungeon plan = plan_dungeon(seed_from(game, seed), static_cast<int>(count));
    std::vector<Bounds> floors = plan.rooms;
    floors.append_range(plan.passages);
    for (Bounds& floor : floors) {
        floor = {floor.low + door, floor.high + door};
        reshape_ground(game, plots_under(land, {floor.low - 1.0f, floor.high + 1.0f}));
    }
    const auto is_bare = [&](const Bounds& floor) {
        return ground_at(land, from_above(floor.centre())).terrain == TerrainId::none;
    };
    if (std::ranges::any_of(floors, is_bare) ||
        !reshape_ground(game, paved(land, floors, tiles::stone))) {
        refuse("The level has no room for the terrain that this dungeon needs.");
    }
    for (const auto& [middle, runs_along_x] : plan.walls) {
        put_on_ground(game, dungeon_wall, door + middle, runs_along_x ? 0 : pi / 2);
    }
    Datum::Entries list;
    for (const Bounds& room : floors | std::views::take(plan.rooms.size())) {
        Datum entry;
        entry.set("middle", datum_of(room.centre()));
        entry.set("size", datum_of(room.size()));
        append(list, std::move(entry));
    }
    return {std::move(list)};
}

std::vector<ThingId> scatter_things(Runtime& game, std::string_view block, Vec3 pos, float radius,
                                    std::int64_t count) {
    checked_point(pos, "pos");
    const float first_turn = game.random.between(0, 2 * pi);
    const auto all =
        static_cast<float>(std::clamp<std::int64_t>(count, 0, Belongings::most_for_a_run));
    std::vector<ThingId> made;
    // A sunflower's spiral, jiggled, keeps them apart without showing rows.
    for (int index = 0; index < static_cast<int>(all); ++index) {
        const auto place = static_cast<float>(index);
        const float out = radius * std::sqrt((place + game.random.between(0, 1)) / all);
        const Vec3 at = pos + turn_by_yaw(first_turn + golden_angle * place) * x_axis * out;
        if (const ThingId id = put_on_ground(game, block, checked_point(at, "radius"),
                                             game.random.between(-pi, pi));
            id != ThingId::none) {
            made.push_back(id);
        }
    }
    return made;
}

float smooth_noise(Runtime& /*game*/, Vec3 pos, float size, std::optional<std::int64_t> seed) {
    return noise_at(from_above(checked_point(pos, "pos")) / std::max(size, 0.01f),
                    static_cast<std::uint32_t>(seed.value_or(0)));
}

} // namespace

void register_generators(Registry& api) {
    const Pin pos{"pos", "Vec(0, 0, 0)"};
    api.action<grow_endless>(
        "terrain.endless", "grow an endless land",
        "Hills of about so many metres, or 40, with lakes and `props` times the usual trees and "
        "rocks, in place of every other terrain. The same `seed` gives the same land. With none, "
        "the level's luck picks one.",
        {{"seed"}, {.name = "hills", .step = 5}, {.name = "props", .step = 0.25}}, {"ok"});
    api.value<is_endless>("terrain.isEndless", "is the land endless?",
                          "Whether the level has a land without end. A sea bed is not one.", {},
                          {"endless"});
    api.action<build_dungeon>(
           "terrain.dungeon", "build a dungeon",
           "Paves and walls from 1 to 10 joined `rooms`, or 6, with their door "
           "at `pos` and all of them toward -Z. Gives a list of `{ middle, size }`, nearest first.",
           {pos, {"seed"}, {"rooms"}}, {"plan"})
        .outputs[0]
        .type = ValueType::table;
    api.action<scatter_things>("terrain.scatter", "scatter things",
                               "Strews so many of a block on the ground round `pos`.",
                               {{.name = "block", .sample = "\"tree\"", .names_a_block = true},
                                pos,
                                {.name = "radius", .sample = "10", .step = 1},
                                {"count", "8"}},
                               {"things"});
    api.value<smooth_noise>(
        "terrain.noise", "rolling noise",
        "From -1 to 1, rising and falling over the ground about once in `size` metres.",
        {pos, {.name = "size", .sample = "20", .step = 5}, {"seed"}}, {"number"});
}

} // namespace romp
