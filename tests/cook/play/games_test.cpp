// Whole games, played by the pad on the host's build of the runtime and in the emulators.
#include "base/files.hpp"
#include "cook/kitchen.hpp"
#include "cook/tools/mednafen.hpp"
#include "ship/templates.hpp"

namespace romp::test {
namespace {

using cook::PadStates;
using cook::TickReport;

constexpr std::uint16_t circle_button = 1 << 13;
constexpr std::uint16_t cross_button = 1 << 14;
constexpr int won_phase = 1;

Vec3 walker_in(const TickReport& tick) {
    return Vec3(tick.walker[0], tick.walker[1], tick.walker[2]) / 65536.0f;
}

struct Waypoint {
    Vec2 place{};
    bool then_jumps = false;
    bool is_a_landing = false;
};

/// Runs from one to the next until the game is won, and gives the pads that did it.
std::vector<PadStates> play_through(cook::Console& console, std::span<const Waypoint> way,
                                    std::size_t least_ticks = 0) {
    std::vector<PadStates> replay;
    for (TickReport last;
         (last.phase != won_phase || replay.size() < least_ticks) && replay.size() < 2000;) {
        cook::PadState& pad = replay.emplace_back()[0];
        pad.is_plugged_in = true;
        if (last.now > 1 && last.phase != won_phase) {
            const Vec3 gap = Vec3(way[0].place.x, 0, way[0].place.y) - flat(walker_in(last));
            const float aside = yaw_of(gap) - static_cast<float>(last.view) * pi / 32768;
            const float tilt = 127 * std::min(0.3f + glm::length(gap) / 2, 1.0f);
            pad.left_x = static_cast<std::int8_t>(-tilt * std::sin(aside));
            pad.left_y = static_cast<std::int8_t>(-tilt * std::cos(aside));
            pad.held = circle_button;
            const bool is_in_the_air =
                std::abs(walker_in(console.ticks().end()[-2]).y - walker_in(last).y) > 0.001f;
            if (glm::length(gap) < 0.4f && way.size() > 1 &&
                !(is_in_the_air && way[0].is_a_landing)) {
                pad.held = way[0].then_jumps ? circle_button | cross_button : circle_button;
                way = way.subspan(1);
            }
        }
        or_throw(console.step(replay.back()));
        last = console.ticks().back();
    }
    return replay;
}

/// Gives the loudest sample that was heard.
int expect_same_in_emulators(const cook::GameIngredients& game, const cook::Console& host,
                             std::span<const PadStates> replay) {
    const Scratch folder;
    const cook::DiscFiles files =
        or_throw(cook::write_disc(cooked_for(cook::Machine::console, game), folder.path()));
    const auto beetle = or_throw(cook::Console::in_beetle(files.cue, shared_larder()));
    int loudest = 0;
    for (const PadStates& pads : replay) {
        or_throw(beetle->step(pads));
        for (const int sample : beetle->sound()) {
            loudest = std::max(loudest, std::abs(sample));
        }
    }
    or_throw(beetle->catch_up());
    EXPECT_GE(beetle->ticks().size(), replay.size());
    for (const auto& [there, here] : std::views::zip(beetle->ticks(), host.ticks())) {
        if (std::tie(there.now, there.hash, there.walker, there.score, there.phase) !=
            std::tie(here.now, here.hash, here.walker, here.score, here.phase)) {
            ADD_FAILURE() << "They part at tick " << here.now;
            break;
        }
    }
    EXPECT_TRUE(beetle->printed().starts_with(host.printed())) << beetle->printed();
    // Mednafen has no pads, so it shows only that the game runs and prints the same.
    EXPECT_FALSE(host.printed().empty());
    const std::string first_line = host.printed().substr(0, host.printed().find('\n'));
    or_throw(cook::run_mednafen(files.cue, shared_larder(), first_line));
    return loudest;
}

cook::GameIngredients template_game(const Scratch& folder, std::string_view name, Flavour flavour) {
    const std::string within(flavour_names.at(std::to_underlying(flavour)));
    or_throw(create_game(folder / within, name, flavour));
    folder.write(within + "/scripts/witness.lua", "wait(1) print(kke.time())");
    return ingredients_in(folder / within);
}

constexpr std::array every_flavour{Flavour::lua, Flavour::graph, Flavour::cpp};

class ConsoleGames : public testing::Test {
    void SetUp() override {
        if (const std::string missing = missing_console_tools(); !missing.empty()) {
            GTEST_SKIP() << missing;
        }
    }
};

} // namespace

TEST_F(ConsoleGames, SheepHopIsWonByAPadTheSameWayInTheEmulatorAsOnTheHost) {
    const cook::GameIngredients game = ingredients_in(ROMP_SOURCE_DIR "/content/games/sheep-hop");
    const auto host = on_host(game);
    const auto replay = play_through(
        *host, std::array<Waypoint, 4>{{{{1, 12}}, {{0, 6}}, {{0, -2}}, {{3, -12}}}}, 660);
    EXPECT_EQ(host->ticks().back().phase, won_phase);
    EXPECT_GE(host->ticks().back().score >> 16, 5 + 4) << "the flag's five, and coins";
    EXPECT_EQ(host->printed(), "Dolly is at the top\n") << "the jump link is her only way out";
    EXPECT_GT(expect_same_in_emulators(game, *host, replay), 2000);
}

TEST_F(ConsoleGames, ThirdPersonIsClimbedAlikeInAllThreeFlavours) {
    constexpr std::array<Waypoint, 6> way{{{{-6.5, 4}},
                                           {{-6.5, -2.5}},
                                           {{-5.5, -3.7}, true},
                                           {{-4.3, -5.8}, false, true},
                                           {{-3.3, -6.1}, true},
                                           {{0, -7}}}};
    const Scratch folder;
    std::set<std::uint32_t> last_hashes;
    for (const Flavour flavour : every_flavour) {
        const cook::GameIngredients game = template_game(folder, "third-person", flavour);
        const auto host = on_host(game);
        const auto replay = play_through(*host, way);
        ASSERT_EQ(host->ticks().back().phase, won_phase);
        last_hashes.insert(host->ticks().back().hash);
        expect_same_in_emulators(game, *host, replay);
    }
    EXPECT_EQ(last_hashes.size(), 1);
}

TEST_F(ConsoleGames, TheSpinnerTurnsAboutAlikeInAllThreeFlavours) {
    const Scratch folder;
    const auto hash_after = [&](const cook::GameIngredients& game, std::uint16_t button,
                                bool is_emulated) {
        std::vector<PadStates> replay(90, {{{.is_plugged_in = true}}});
        replay[30][0].held = button;
        const auto host = on_host(game);
        for (const PadStates& pads : replay) {
            or_throw(host->step(pads));
        }
        if (is_emulated) {
            EXPECT_GT(expect_same_in_emulators(game, *host, replay), 500);
        }
        return host->ticks().back().hash;
    };
    std::set<std::uint32_t> last_hashes;
    for (const Flavour flavour : every_flavour) {
        const cook::GameIngredients game = template_game(folder, "spinner", flavour);
        last_hashes.insert(hash_after(game, cross_button, true));
        EXPECT_FALSE(last_hashes.contains(hash_after(game, 0, false)));
    }
    EXPECT_EQ(last_hashes.size(), 1);
}

TEST_F(ConsoleGames, TheScoreAndTheStoreGoAlongToALevelThatIsReadFromTheDisc) {
    const Scratch folder;
    folder.write("game.json", R"({"id": "a.b", "title": "Two", "mode": "walk"})");
    for (const char* level : {"levels/a.romp.json", "levels/b.romp.json"}) {
        folder.write(level, R"({"format": "romp.level", "version": 3, "things": []})");
    }
    folder.write("scripts/main.lua", R"(
        print(scene.current(), play.addScore(2), store.add("visits"))
        wait(0.2)
        scene.next())");
    const cook::GameIngredients game = ingredients_in(folder.path());
    const std::vector<PadStates> replay(40, {{{.is_plugged_in = true}}});
    const auto host = on_host(game);
    for (const PadStates& pads : replay) {
        or_throw(host->step(pads));
    }
    EXPECT_EQ(host->printed(), "a\t2\t1\nb\t4\t2\n");
    expect_same_in_emulators(game, *host, replay);
}

TEST_F(ConsoleGames, ScriptsThatAskForTooMuchGetAllThereIsAndLeaveThePlayerASeat) {
    const Scratch folder;
    folder.write("game.json", R"({"id": "a.b", "title": "Greed", "mode": "walk"})");
    folder.write("scripts/main.lua", R"(
        local sheep, laps = 0, 0
        for n = 1, 40 do
          sheep = sheep + (play.spawn("sheep", Vec(n % 8 * 2 - 7, 0, n // 8 * 2 - 12)) and 1 or 0)
        end
        for n = 1, 150 do
          timer.Simple(0, function()
            for lap = 1, 3 do wait(0.05) laps = laps + 1 end
          end)
        end
        play.addScore(30000)
        local flock = play.nearby(Vec(1, 1, 1), math.huge, "sheep")
        nav.moveTo(flock[1], Vec(-500, 0, 0))
        wait(0.5)
        print(sheep, #flock, laps, play.addScore(30000), player.doing(), nav.status(flock[1])))");
    const auto host = on_host(ingredients_in(folder.path()));
    for (int tick = 0; tick < 40; ++tick) {
        or_throw(host->step({}));
    }
    EXPECT_EQ(host->printed(), "24\t24\t450\t32767\tstanding\tfailed\n");
}

TEST_F(ConsoleGames, WalkingOverAButtonOpensADoorAndAFallenPersonGetsUp) {
    const Scratch folder;
    folder.write("game.json", R"({"id": "a.b", "title": "Door", "mode": "walk"})");
    folder.write("levels/a.romp.json", R"({"format": "romp.level", "version": 3, "things": [
        {"block": "button", "position": [0, 0, 1.5]},
        {"block": "door", "name": "Door", "position": [2, 0, 2]},
        {"block": "person", "name": "Bo", "position": [-3, 0, 0]}]})");
    folder.write("scripts/main.lua", R"(
        local bo = play.find("Bo")
        play.ragdoll(bo, Vec(-4, 0, 0))
        play.standUp(bo)
        wait(2.5)
        print(math.floor(math.yaw(play.facing(play.find("Door"))) + 0.5), play.state(bo), play.position(bo).x < -4))");
    const auto host = on_host(ingredients_in(folder.path()));
    for (int tick = 0; tick < 160; ++tick) {
        or_throw(host->step({{{.left_y = -127, .is_plugged_in = true}}}));
    }
    EXPECT_EQ(host->printed(), "100\tstanding\ttrue\n");
}

TEST_F(ConsoleGames, GlobalsMayBeDeclaredAsInLua55) {
    const Scratch folder;
    folder.write("game.json", R"({"id": "a.b", "title": "Globals"})");
    folder.write("scripts/main.lua", R"(
        global print
        global near, far = 3, 4
        global function apart() return far - near end
        far = far + near
        print(near, far, apart()))");
    const auto host = on_host(ingredients_in(folder.path()));
    or_throw(host->step({}));
    or_throw(host->step({}));
    EXPECT_EQ(host->printed(), "3\t7\t4\n");
}

TEST_F(ConsoleGames, AnArchCanBeSeenThroughAndPaintAndLampsShow) {
    const auto picture_of = [](const std::string& things) {
        const Scratch folder;
        folder.write("game.json", R"({"id": "a.b", "title": "Arch", "mode": "walk"})");
        folder.write("levels/a.romp.json",
                     R"({"format": "romp.level", "version": 3, "things": [)" + things + "]}");
        const auto host = on_host(ingredients_in(folder.path()));
        for (int tick = 0; tick < 30; ++tick) {
            or_throw(host->step({}, tick == 29));
        }
        return host->picture();
    };
    const auto blueness = [](const Image& picture) {
        return std::ranges::count_if(picture.rgba | std::views::chunk(4), [](const auto& pixel) {
            return pixel[2] > 2 * std::max(pixel[0], pixel[1]) + 20;
        });
    };
    const auto wall = [](const char* form) {
        return fmt::format(
            R"({{"block": "blockout", "position": [0, 0, 4], "paint": [0, 0, 1],
                "blockout": {{"form": "{}", "size": [4, 3, 0.5]}}}})",
            form);
    };
    const auto none = blueness(picture_of(""));
    const auto arch = blueness(picture_of(wall("arch")));
    EXPECT_GT(arch, none + 500);
    EXPECT_LT(arch, blueness(picture_of(wall("box"))) * 7 / 10);
    EXPECT_GT(
        blueness(picture_of(R"({"block": "crate", "position": [1, 0, 3], "paint": [0, 0, 1]})")),
        none + 100);
    const auto brightness = [](const Image& picture) {
        return std::ranges::fold_left(picture.rgba, 0L, std::plus());
    };
    EXPECT_GT(brightness(picture_of(
                  wall("box") +
                  R"(, {"block": "marker", "position": [0, 2, 2], "light": {"strength": 9}})")),
              brightness(picture_of(wall("box"))) + 10'000);
}

TEST_F(ConsoleGames, AnImportedCreatureIsCookedWithItsOwnSkin) {
    const auto fox = test_data("packs/khronos_samples/Fox/glTF-Binary/Fox.glb");
    if (!fox) {
        GTEST_SKIP() << "ROMP_TEST_DATA has no packs.";
    }
    const auto orange_in = [&](std::string_view things) {
        const Scratch folder;
        folder.write("game.json", R"({"id": "a.b", "title": "Fox", "mode": "walk"})");
        folder.write("models/Fox.glb", or_throw(read_file(*fox, megabyte)));
        folder.write(
            "levels/a.romp.json",
            fmt::format(R"({{"format": "romp.level", "version": 3, "things": [{}]}})", things));
        const auto host = on_host(ingredients_in(folder.path()));
        for (int tick = 0; tick < 30; ++tick) {
            or_throw(host->step({}, tick == 29));
        }
        return std::ranges::count_if(
            host->picture().rgba | std::views::chunk(4),
            [](const auto& pixel) { return pixel[0] > pixel[1] + 30 && pixel[1] > pixel[2] + 30; });
    };
    EXPECT_GT(orange_in(R"({"block": "dog", "asset": "Fox", "position": [1, 0, 1], "yaw": 90})"),
              orange_in("") + 60);
}

} // namespace romp::test
