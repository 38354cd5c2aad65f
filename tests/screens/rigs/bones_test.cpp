// Imported creatures on the palette and in Build, and posing bones there.
#include "screens/builder.hpp"
#include "screens/play/cards.hpp"
#include "support/scratch.hpp"

namespace romp::test {
namespace {

TEST(BuildBones, ABoneIsChosenTurnedAndUndoneOnEveryDevice) {
    for (const Device device : every_device) {
        Hands hands(device);
        hands.press("build.thing:1").press("build.section:bones").press("build.bones.bone");
        hands.press("build.menu:left_upper_arm").press("build.bones.turn.z").type("30");
        const auto player = built(hands, lawn_with("person"));
        EXPECT_EQ(placed(*player, 1).turn_of("left_upper_arm"), Vec3(0, 0, 30));
        EXPECT_EQ(bench_of(*player).bone, humanoid::left_upper_arm);

        EXPECT_TRUE(
            placed(*built(hands.press("build.bones.reset"), lawn_with("person")), 1).bones.empty());
        EXPECT_EQ(placed(*built(hands.press("build.undo"), lawn_with("person")), 1).bones,
                  placed(*player, 1).bones);
    }
}

struct PackCreatures : testing::Test {
    void SetUp() override {
        if (!test_data("packs")) {
            GTEST_SKIP() << "ROMP_TEST_DATA has no packs.";
        }
    }

    static std::filesystem::path pack(const char* name) {
        return test_data("packs").value() / name;
    }
};

TEST_F(PackCreatures, JoinThePaletteBesideTheirOwnKind) {
    Log log;
    ToyShelf shelf(log);
    ASSERT_TRUE(shelf.open_packs(
        std::array{pack("quaternius_farm_animals"), pack("quaternius_animated_men")}));
    shelf.finish();
    std::string found;
    for (const Card& card : play_cards(shelf.blocks(), shelf)) {
        if (card.block != nullptr && card.block->fitted) {
            found += fmt::format("{}:{} ", drawer_names.at(card.drawer), card.block->id);
        }
    }
    EXPECT_EQ(found, "toys:person animals:cow animals:horse animals:pig animals:sheep ");

    // A horse is no person, so the built-in one stands in.
    const std::string horse = "quaternius_farm_animals/Horse";
    Level level;
    level.things.set(ThingId{1}, {.block = "person", .asset = horse});
    shelf.want_for(level);
    shelf.finish();
    EXPECT_EQ(shelf.blocks().find("person", horse), shelf.blocks().find("person"));
}

TEST_F(PackCreatures, AScriptThatQuotesAModelMakesItAndARigComesAlive) {
    const Scratch scratch;
    const auto script = scratch.write("farm.lua", R"(
        play.spawn("kaykit_furniture_bits/couch", Vec(4, 0, 0))
        play.spawn("quaternius_farm_animals/Pig")
        play.spawn("quaternius_farm_animals/Yak"))");
    PlayOptions options;
    options.packs = {pack("kaykit_furniture_bits"), pack("quaternius_farm_animals")};
    options.scripts = {script};
    Player player("", options);
    ASSERT_EQ(player.until(0.1f).things(), 2);
    EXPECT_EQ(player.world().things().at(ThingId{1}).block->asset, "kaykit_furniture_bits/couch");
    EXPECT_EQ(player.world().things().at(ThingId{2}).block_id(), "pig");
    EXPECT_TRUE(player.world().scripts().console().back().text.contains(
        R"(no toy or model called "quaternius_farm_animals/Yak")"));
}

TEST_F(PackCreatures, ComeOutOfTheBrowserAliveAndCanBeMadeStill) {
    const PlayOptions options{.packs = {pack("quaternius_farm_animals")}};
    Hands hands;
    hands.press("build.models.find").type("horse");
    hands.press("quaternius_farm_animals/Horse").wait(0.2f).press("world 0 0 0");
    const auto alive = built(hands, {}, options);
    EXPECT_EQ(placed(*alive, 1).block, "horse");
    EXPECT_LT(alive->world().bounds(ThingId{1}).size().y, 2.3f);

    const auto still = built(hands.press("build.alive"), {}, options);
    EXPECT_EQ(placed(*still, 1).block, model_id);
    EXPECT_EQ(still->world().creatures().find(ThingId{1}), nullptr);
    EXPECT_GT(still->world().bounds(ThingId{1}).size().y, 6);
}

TEST_F(PackCreatures, AModelsOwnClipsAndBonesAreOfferedInItsMenus) {
    Level level;
    level.things.set(ThingId{1}, {.block = "model", .asset = "Fox/Fox"});
    Hands hands;
    hands.press("build.thing:1").press("build.surface.clip").press("build.menu:walk");
    hands.press("build.loose_bones").press("build.menu:b_tail01_012");
    const PlayOptions options{.packs = {pack("khronos_samples/Fox")}};
    const auto player = built(hands, level, options);
    EXPECT_EQ(placed(*player, 1).surface.clip, "Walk");
    EXPECT_EQ(placed(*player, 1).jiggle.value().bones, "b_Tail01_012");
    hands.press("build.loose_bones").press("build.menu:b_tail01_012");
    EXPECT_EQ(placed(*built(hands, level, options), 1).jiggle.value().bones, "");
}

} // namespace
} // namespace romp::test
