// Choosing the PlayStation in Build, and playing as on one.
#include "app/playstation/console_target.hpp"
#include "cook/kitchen.hpp"
#include "screens/builder.hpp"
#include "screens/look/looker.hpp"
#include "screens/shell/playstation/console_page.hpp"
#include "screens/shell/shell.hpp"
#include "ship/templates.hpp"

namespace romp::test {
namespace {

class ConsoleInBuild : public testing::Test {
    void SetUp() override { setenv("XDG_CACHE_HOME", shared_cache.c_str(), 1); }
    void TearDown() override { unsetenv("XDG_CACHE_HOME"); }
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

} // namespace romp::test
