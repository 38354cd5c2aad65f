// A game's C++, by way of tests/probe_game.
#include "base/files.hpp"
#include "game/api/gameplay_api.hpp"
#include "game/native/native_code.hpp"
#include "game/stage.hpp"
#include "script/cpp_header.hpp"

namespace romp::test {
namespace {

struct Probe : Stage {
    Probe() {
        tick({or_throw(load_native_code(ROMP_PROBE_GAME))});
        load("local ready = true");
    }

    std::string call(const std::string& arguments) { return ask("hook.Run(" + arguments + ")"); }
    void idle(int ticks) {
        for (int count = 0; count < ticks; ++count) {
            tick({});
        }
    }
};

} // namespace

TEST(Native, TheHeaderIsUpToDateAndHasEveryOperationAndEvent) {
    const std::string header =
        or_throw(read_file(ROMP_SOURCE_DIR "/include/romp/operations.hpp", megabyte));
    EXPECT_TRUE(header == api_as_cpp(gameplay_api()))
        << "Run: ./run api --cpp > include/romp/operations.hpp";
    EXPECT_TRUE(
        read_file(ROMP_SOURCE_DIR "/include/romp/console_operations.hpp", megabyte).value_or("") ==
        api_as_console_cpp(gameplay_api()))
        << "Run: ./run api --console > include/romp/console_operations.hpp";
    for (const Operation& operation : gameplay_api().operations) {
        EXPECT_TRUE(header.contains(fmt::format(R"(>("{}", site, )", operation.name)))
            << operation.name;
    }
    for (const EventType& event : gameplay_api().events) {
        EXPECT_TRUE(header.contains(fmt::format(R"({{"{}", name, handler}})", event.name)))
            << event.name;
    }
    EXPECT_EQ(cpp_name_of("play.addScore"), "play::add_score");
    EXPECT_EQ(cpp_name_of("play.throw"), "play::throw_");
}

TEST(Native, EveryTypeCrossesBothWays) {
    Probe game;
    EXPECT_TRUE(has(game.call("'Types'"), "crate 110 1 3 blue 2 0"));
    EXPECT_EQ(game.world.scripts().printed().front(), "score\t3");
    EXPECT_TRUE(has(game.call("'Apply', function(v) return v:length() end, Vec(3, 0, 4)"), "11"));
    EXPECT_EQ(game.error(native_key()), "");
}

TEST(Native, WaitsAndEventsCarryTheirCaptures) {
    Probe game;
    game.call("'Later', 41");
    game.idle(25);
    EXPECT_EQ(game.said(), "");
    game.idle(10);
    EXPECT_EQ(game.said(), "41");
    game.tick({command::Place{.block = "crate", .position = {2, 0, 0}}});
    game.tick({command::Tap{game.ids().back(), {2.25f, 0.5f, 0}}});
    game.idle(30);
    EXPECT_EQ(game.said(), "41 crate at 2.25 42");
}

TEST(Native, AComponentGoesWithItsThing) {
    Probe game;
    game.tick({command::Place{.block = "crate"}});
    const std::string crate = std::to_string(std::to_underlying(game.ids().back()));
    game.call("'Mark', " + crate);
    game.idle(9);
    EXPECT_EQ(game.call("'Age', " + crate), "10");
    game.tick({command::Remove{game.ids().back()}});
    EXPECT_TRUE(has(game.call("'Age', " + crate), "none"));
}

TEST(Native, ItsStateAndItsWaitsRewindIntoAFreshWorld) {
    Probe game;
    game.call("'Later', 7");
    const Bytes then = game.world.snapshot();
    const std::string ticks_then = game.call("'Ticks'");
    game.idle(70);
    ASSERT_NE(game.call("'Ticks'"), ticks_then);

    Stage fresh;
    fresh.world.restore(then);
    EXPECT_EQ(fresh.ask("hook.Run('Ticks')"), ticks_then);
    for (int tick = 0; tick < 70; ++tick) {
        fresh.tick({});
    }
    fresh.ask("hook.Run('Ticks')");
    EXPECT_EQ(fresh.said(), "7 8");
    EXPECT_EQ(fresh.world.hash(), game.world.hash());
}

TEST(Native, TheHashTakesItsStateButNotItsPadding) {
    const auto hash_after = [](const std::string& arguments) {
        Probe game;
        game.call(arguments);
        return game.world.hash();
    };
    EXPECT_EQ(hash_after("'Scribble', 1"), hash_after("'Scribble', 99"));
    EXPECT_NE(hash_after("'Scribble', 1"), hash_after("'Ticks'"));
}

TEST(Native, AMistakeNamesItsLineAndEndsOnlyThatCallback) {
    Probe game;
    game.call("'Mistake'");
    EXPECT_TRUE(has(game.error(native_key()),
                    "probe.cpp:" + game.said() + R"(: There is no colour called "plaid")"));
    EXPECT_NE(game.call("'Ticks'"), game.call("'Ticks'"));
}

TEST(Native, ItHasAScriptsLimits) {
    Probe game;
    game.call("'Hoard'");
    EXPECT_TRUE(has(game.error(native_key()), "too many timers"));
}

} // namespace romp::test
