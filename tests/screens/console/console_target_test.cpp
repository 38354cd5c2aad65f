// Choosing the PlayStation in Build, and playing as on one.
#include "app/playstation/console_target.hpp"
#include "cook/kitchen.hpp"
#include "screens/builder.hpp"
#include "screens/look/looker.hpp"
#include "screens/shell/playstation/console_page.hpp"
#include "screens/shell/visitor.hpp"
#include "ship/templates.hpp"

namespace romp::test {
namespace {

class ConsoleInBuild : public testing::Test {
    Scratch home_;
    EnvironmentVariable home_variable_{"HOME", home_.path()};
    EnvironmentVariable cache_variable_{"XDG_CACHE_HOME", shared_cache};
};

Hands choosing_the_runtime(Device device) {
    return Hands(device)
        .wait(0.2f)
        .press("build.play_on")
        .press("build.menu:console_runtime")
        .wait(0.7f);
}

} // namespace

TEST_F(ConsoleInBuild, WhatWontGoIsMarkedAndLeadsToItsLineOnEveryDevice) {
    Level level = crates_at({{0, 0, 0}});
    level.things.set(ThingId{2}, {.block = "bomb", .position = {2, 0, 0}});
    for (const Device device : every_device) {
        const auto player =
            built(choosing_the_runtime(device).press("build.snag:1").wait(0.2f), level);
        const auto& target = player->modules().get<ConsoleTarget>();
        ASSERT_FALSE(target.snags().empty());
        EXPECT_EQ(target.snags()[0].thing, ThingId{2});
        EXPECT_EQ(selected(*player), std::vector{2u});
        const ScriptKey* opened = player->modules().find<Looker>()->opened();
        ASSERT_NE(opened, nullptr);
        EXPECT_GT(target.error_of(*opened).value().place.line, 1);
    }
}

TEST_F(ConsoleInBuild, PlayRunsTheRuntimeUntilEscapeAndTheChoiceIsKeptWithTheGame) {
    if (const std::string missing = missing_console_tools(); !missing.empty()) {
        GTEST_SKIP() << missing;
    }
    const Scratch folder;
    const Game game = or_throw(create_game(folder / "hop", "third-person", Flavour::lua));
    Hands hands =
        choosing_the_runtime(Device::mouse).step("key F2").wait(0.3f).step("key down W").wait(1);
    const auto player = built(hands, {}, {.level = game.folder});
    const std::span<const cook::Budget> budgets = player->modules().get<ConsoleTarget>().budgets();
    ASSERT_EQ(budgets.size(), 4);
    EXPECT_TRUE(budgets[0].used > megabyte / 2 && !budgets[0].is_over()) << budgets[0].figures();
    const auto* page =
        dynamic_cast<const menu::ConsolePage*>(player->modules().get<Shell>().page());
    ASSERT_NE(page, nullptr);
    EXPECT_NEAR(page->console().ticks().back().walker[2] / 65536.0, 7 - 1.8 * 1.1, 0.25);
    EXPECT_TRUE(player->world().editor().is_building());

    const auto again =
        built(Hands().wait(0.2f).step("key F2").wait(0.3f).step("key down Escape").wait(0.1f), {},
              {.level = game.folder});
    EXPECT_EQ(again->modules().get<ConsoleTarget>().choice(), PlayOn::runtime);
    EXPECT_FALSE(again->modules().get<Shell>().is_open());
    EXPECT_TRUE(again->world().editor().is_building());
}

TEST_F(ConsoleInBuild, APadOrTheOneThatIsDrawnPlaysTheRuntimeAndStartWithSelectLeaves) {
    if (const std::string missing = missing_console_tools(); !missing.empty()) {
        GTEST_SKIP() << missing;
    }
    const auto walker_after = [](const Hands& hands) {
        const auto player = built(hands);
        const auto& page =
            dynamic_cast<const menu::ConsolePage&>(*player->modules().get<Shell>().page());
        return page.console().ticks().back().walker[2] / 65536.0;
    };
    Hands pad = choosing_the_runtime(Device::pad).press("build.play").wait(0.3f);
    const double start = walker_after(pad);
    const double walked = walker_after(pad.step("pad axis lefty -1", 1)) - start;
    EXPECT_GT(std::abs(walked), 1);
    // The drawn stick is 92 dp from the left and 128 from the bottom.
    Hands finger = choosing_the_runtime(Device::finger).press("build.play").wait(0.3f);
    EXPECT_NEAR(walker_after(finger.step("finger down 1 0.072 0.74", 1)) - start, walked, 0.2);
    pad.step("pad button start 1").step("pad button select 1");
    EXPECT_FALSE(built(pad)->modules().get<Shell>().is_open());
}

TEST_F(ConsoleInBuild, ADiscThatCannotBeMadeSaysWhatIsInTheWay) {
    const auto player =
        built(Hands().press("build.play_on").press("build.menu:export_a_disc").wait(0.2f),
              lawn_with("bomb"));
    const std::string words = words_on_page(*player);
    EXPECT_TRUE(words.contains("It won't go yet") && words.contains("bomb.lua:")) << words;
}

} // namespace romp::test
