// The console's renderer, in Beetle PSX. Every figure is in emulated time, by the console's own
// counters, so it is the same on any PC.
#include "app/playstation/gathering.hpp"
#include "base/files.hpp"
#include "bench/benchmark.hpp"
#include "bench/playstation/bare_loop.hpp"
#include "bench/scratch_folder.hpp"
#include "cook/disc/disc.hpp"
#include "cook/picture/picture_part.hpp"
#include "cook/play/play_part.hpp"
#include "cook/tools/console.hpp"
#include "ship/dependencies.hpp"
#include "ship/folders.hpp"
#include "ship/templates.hpp"
#include "terrain/relief.hpp"

namespace romp {
namespace {

using console::format::Resolution;

constexpr double vblanks_a_second = 59.826;
constexpr int timed_seconds = 12;

struct Showing {
    double frames = 0; ///< A second, as are the next two.
    double triangles = 0;
    double lit_textured = 0;
    int slowest_second = 60; ///< In frames.
    double draw_cycles = 0;  ///< A frame.
    double tick_cycles = 0;
    double terrain_bytes = 0; ///< A cell.

    std::string frame_rate() const {
        return fmt::format("{:.1f} frames a second, and {} in the slowest; {:.0f} triangles and "
                           "{:.0f} cycles a frame, {:.0f} a tick",
                           frames, slowest_second, triangles / frames, draw_cycles, tick_cycles);
    }
    std::string throughput() const {
        return fmt::format("{:.0f} lit, textured triangles a second, of {:.0f}; {}", lit_textured,
                           triangles, frame_rate());
    }
};

/// They walk in, jumping now and then, and then circle while the camera goes round them.
cook::PadStates strolling(int tick) {
    constexpr std::uint16_t cross = 1 << 14;
    const bool is_circling = tick > 150;
    return {{{.held = static_cast<std::uint16_t>(tick % 120 == 100 ? cross : 0),
              .left_y = static_cast<std::int8_t>(is_circling ? -70 : -110),
              .right_x = static_cast<std::int8_t>(is_circling ? 75 : 0),
              .is_plugged_in = true}}};
}

Showing show(const cook::GameIngredients& game, Resolution resolution, std::string_view bare = "") {
    cook::Larder larder = cook::Larder::of_user();
    const cook::GameCasting casting = cook::cast_game(game);
    const cook::Casting& first = casting.levels.at(0);
    const cook::CookedPicture picture =
        cook::cook_picture(game.levels[0], first.cast, first.mentions, larder, {resolution});
    const cook::Program program = or_throw(
        cook::build_program(cook::Machine::console,
                            {bare.empty() ? link(casting.scripts) : std::string(bare)}, larder));
    const std::array levels{
        cook::level_file({picture.video, {}, picture.part, cook_play(game, 0, first).part})};
    const Bytes disc =
        cook::raw_sectors(cook::disc_image("", cook::exe_file(program.image), levels));
    const ScratchFolder folder;
    or_throw(
        write_file(folder / "game.bin", {reinterpret_cast<const char*>(disc.data()), disc.size()}));
    or_throw(write_file(folder / "game.cue", cook::cue_sheet("game.bin")));

    const auto console = or_throw(cook::Console::in_beetle(folder / "game.cue", larder));
    for (int settling = 0; settling < 10; ++settling) {
        or_throw(console->step({}));
    }
    const cook::Report before = console->report();
    const cook::Report& now = console->report();
    Showing showing;
    for (int second = 0; second < timed_seconds; ++second) {
        const std::uint32_t frames = now.frames;
        for (int tick = 0; tick < 60; ++tick) {
            or_throw(console->step(strolling(60 * second + tick)));
        }
        showing.slowest_second = std::min<int>(showing.slowest_second, now.frames - frames);
    }
    if (now.missed_samples + now.crowded_frames > 0) {
        throw Failure({"The game fell behind, or left something out of a frame.", game.title});
    }
    const double seconds = (now.vblanks - before.vblanks) / vblanks_a_second;
    showing.frames = (now.frames - before.frames) / seconds;
    showing.triangles = (now.triangles - before.triangles) / seconds;
    showing.lit_textured = (now.lit_textured_triangles - before.lit_textured_triangles) / seconds;
    showing.draw_cycles = (now.draw_cycles - before.draw_cycles) / (showing.frames * seconds);
    showing.tick_cycles = (now.tick_cycles - before.tick_cycles) / (60.0 * timed_seconds);
    showing.terrain_bytes = static_cast<double>(picture.terrain.memory + picture.terrain.video) /
                            std::max(picture.terrain_cells, 1);
    return showing;
}

/// Hills with paths over them, and a grove of trees with sheep and people among them.
cook::GameIngredients in_a_meadow(cook::GameIngredients game) {
    constexpr int trees = 70;
    constexpr int creatures = 10;
    Level& level = game.levels[0].level;
    const Terrain terrain{.columns = 47, .rows = 47, .cell = 2.5f};
    const TerrainId id{1};
    level.land.terrains.set(id, terrain);
    corners_of(terrain).each([&](glm::ivec2 at) {
        const auto [key, place] = home_of(id, at);
        const Vec2 metres = place_of(terrain, at);
        Patch patch = patch_of(level.land, key);
        patch.heights.at(place) = to_steps((1 + sine(metres.x / 5) * cosine(metres.y / 7)) *
                                           eased(58, 50, glm::length(metres)));
        patch.tiles.at(place) = at.x % 9 == 5 || at.y % 11 == 3 ? 1 : 0;
        level.land.patches.set(key, patch);
    });
    level.things = {};
    level.settings.spawn.position = on_ground(level.land, {0, 0, 7});
    for (int number = 0; number < trees + creatures; ++number) {
        const bool is_tree = number >= creatures;
        const auto count = static_cast<float>(number);
        const Vec3 place = turn_by_yaw(golden_angle * count) * z_axis * (is_tree ? 2.9f : 2.2f) *
                           std::sqrt(count + 1);
        level.things.set(static_cast<ThingId>(number + 1),
                         {.block = is_tree           ? (number % 3 == 0 ? "fir" : "tree")
                                   : number % 2 == 0 ? "sheep"
                                                     : "person",
                          .position = on_ground(level.land, place)});
    }
    return game;
}

} // namespace

Result<Measurement> measure_playstation(int /*threads*/, Log& log) {
    if (const DependencyGroup tools = survey_console_tools();
        !tools.tools[0].found || !tools.tools[2].found) {
        return fail({fmt::format("This benchmark is skipped, since it needs {} and {}.",
                                 tools.tools[0].package, tools.tools[2].package),
                     "playstation"});
    }
    return attempt([&] {
        const ScratchFolder folder;
        const auto game_from = [&](std::string_view name) {
            return gather_ingredients(or_throw(create_game(folder / name, name, Flavour::lua)), {},
                                      log);
        };
        const cook::GameIngredients arena = game_from("third-person");
        cook::GameIngredients meadow = in_a_meadow(arena);
        for (const ScriptKey& key : arena.levels[0].scripts.ids()) {
            if (key.owner == ScriptKey::Owner::level) {
                meadow.levels[0].scripts.erase(key);
            }
        }
        const Showing bare = show(arena, Resolution::low, bare_loop_cpp);
        const Showing low = show(meadow, Resolution::low);
        return Measurement{
            .name = "playstation",
            .ms = 1e6 / low.lit_textured,
            .baseline = "a bare loop, for 1,000 triangles",
            .baseline_ms = 1e6 / bare.lit_textured,
            .facts = {{"bare_loop",
                       fmt::format("{:.0f} lit, textured triangles a second", bare.lit_textured)},
                      {"meadow_320x240", low.throughput()},
                      {"meadow_640x480", show(meadow, Resolution::high).throughput()},
                      {"third_person", show(arena, Resolution::low).throughput()},
                      {"terrain",
                       fmt::format("{:.0f} bytes a cell for its picture", low.terrain_bytes)}}};
    });
}

} // namespace romp
