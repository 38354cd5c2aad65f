// What a child tries first, when two toys were never meant to meet.
#include "game/rewind/timeline.hpp"
#include "game/stage.hpp"
#include "game/water/waters.hpp"

namespace romp::test {
namespace {

void use_on(Stage& stage, const std::string& tool, ThingId thing) {
    stage.tick({command::Use{tool, thing, stage.world.bounds(thing).centre(), z_axis}});
}

bool is_gone(const Stage& stage, ThingId id) {
    return stage.world.things().find(id) == nullptr;
}

std::string popped_up(const Stage& stage) {
    const std::vector<Event> words = stage.events_of(Event::Kind::floated);
    return words.empty() ? "" : words.back().text;
}

Level wall_on(const std::string& block, float height) {
    return level_of({{.block = block}, {.block = "brick_wall", .position = {0, height, 0}}});
}

constexpr ThingId lower_one{1};
constexpr ThingId upper_one{2};

} // namespace

TEST(OddCouples, FireMeltAndTheGunPopABalloonAndThatIsOnlyPlay) {
    for (const char* tool : {"fire", "melt", "gun"}) {
        Stage stage;
        const ThingId balloon = stage.place("balloon", {});
        stage.wait(0.5f);
        use_on(stage, tool, balloon);
        stage.wait(0.4f);
        EXPECT_TRUE(is_gone(stage, balloon)) << tool;
        EXPECT_EQ(stage.world.level().things.size(), 1) << tool;
    }
}

TEST(OddCouples, ABalloonOverABurningCratePops) {
    Stage stage;
    const ThingId crate = stage.place("crate", {});
    const ThingId balloon = stage.place("balloon", {0, 0.8f, 0});
    use_on(stage, "fire", crate);
    stage.wait(8);
    EXPECT_TRUE(is_gone(stage, balloon));
}

TEST(OddCouples, ADoorThatMeltsInMidSwingStopsAndSwingsAgainOnceMended) {
    Stage stage;
    const ThingId door = stage.place("door", {});
    use_on(stage, "melt", door);
    stage.wait(0.6f);
    stage.tick({command::Tap{door}});
    stage.wait(0.5f);
    ASSERT_TRUE(stage.world.things().at(door).is_ruined());
    const Quat stopped = stage.rotation(door);
    EXPECT_NEAR(glm::degrees(glm::angle(stopped)), 50, 45);
    stage.wait(9);
    EXPECT_EQ(stage.state(door), "melted");
    EXPECT_LT(stage.world.bounds(door).high.y, 0.3f);
    EXPECT_EQ(stage.rotation(door), stopped);

    use_on(stage, "mend", door);
    stage.tick({command::Tap{door}});
    stage.wait(1);
    EXPECT_NEAR(glm::degrees(glm::angle(glm::conjugate(stopped) * stage.rotation(door))), 100, 1);
}

TEST(OddCouples, GoingBackUnderWaterPlaysTheSameDiveAgain) {
    Stage stage;
    stage.tick({command::Use{.tool = "pond"}});
    stage.tick({command::Use{.tool = "pond"}});
    stage.wait(0.5f);
    const ThingId rock = stage.place("rock", {0, 1, 0});
    stage.place("person", {1.2f, 1, 0});
    Timeline timeline;
    std::map<Tick, std::uint64_t> hashes;
    for (int tick = 0; tick < 200; ++tick) {
        stage.tick();
        timeline.record(stage.world, {});
        hashes[stage.world.now()] = stage.world.hash();
    }
    const Tick end = stage.world.now();
    timeline.go_back(stage.world, end - 95);
    EXPECT_GT(stage.world.systems().waters->wet().at(rock), 0.99f);
    stage.events.clear();
    while (stage.world.now() < end) {
        stage.tick();
        ASSERT_EQ(stage.world.hash(), hashes.at(stage.world.now()));
    }
    EXPECT_TRUE(stage.events_of(Event::Kind::splashed).empty());
}

TEST(OddCouples, SomeoneUnderAClothPlaysAtGhostsAndNobodyBesideOneDoes) {
    for (const bool is_under : {true, false}) {
        Stage stage;
        stage.place("person", {});
        stage.place("cloth", is_under ? Vec3(0, 1.8f, 0) : Vec3(1.4f, 0, 0));
        stage.wait(2.5f);
        EXPECT_EQ(popped_up(stage), is_under ? "Boo!" : "");
    }
}

TEST(OddCouples, ABombUnderWaterThrowsUpASpoutAndLeavesNoScorch) {
    Stage stage;
    stage.tick({command::Use{.tool = "pond"}});
    const ThingId bomb = stage.place("bomb", {});
    stage.wait(2);
    stage.events.clear();
    stage.tick({command::Tap{bomb}});
    stage.wait(2.2f);
    ASSERT_TRUE(is_gone(stage, bomb));
    EXPECT_EQ(stage.events_of(Event::Kind::effect).back().text, "plunge");
    EXPECT_TRUE(stage.world.systems().show.marks().empty());
}

TEST(OddCouples, AScriptOutlivesWhatItHolds) {
    Stage stage;
    stage.place("crate", {});
    stage.load(R"(
        local held = play.nearby(Vec(0, 0, 0), 1)[1]
        play.rope(held, Vec(0, 0.8, 0), nil, Vec(1, 0, 0), 3)
        play.move(held, Vec(0, 2, 0), 3)
        fx.start("flames", Vec(0, 1, 0), held)
        sound.loop("buzz", Vec(0, 1, 0), held)
        timer.Simple(1, function()
          play.say(tostring(play.push(held, Vec(0, 1, 0))) .. " " .. tostring(play.state(held)))
        end))");
    stage.wait(0.5f);
    stage.tick({command::Remove{lower_one}});
    stage.wait(1);
    EXPECT_EQ(stage.error(), "");
    EXPECT_EQ(stage.said(), "false nil");
    EXPECT_TRUE(stage.world.systems().joints.all().empty());
    stage.tick({command::Undo{}});
    stage.wait(1);
    EXPECT_TRUE(is_near(stage.position(lower_one), {}, 0.05f));
}

TEST(OddCouples, SoftThingsBurnToAshAndAreSoftAgainOnceMended) {
    for (const char* block : {"cloth", "cushion", "banner"}) {
        Stage stage;
        const ThingId soft = stage.place(block, {});
        use_on(stage, "fire", soft);
        stage.wait(2);
        EXPECT_EQ(stage.state(soft), "burning") << block;
        EXPECT_TRUE(stage.world.things().at(soft).is_soft()) << block;
        stage.wait(18);
        EXPECT_EQ(stage.state(soft), "burnt") << block;
        EXPECT_LT(stage.world.bounds(soft).high.y, 0.3f) << block;
        use_on(stage, "mend", soft);
        EXPECT_TRUE(stage.world.things().at(soft).is_soft()) << block;
    }
}

TEST(OddCouples, AClothCatchesFromWhatItCovers) {
    Stage stage(level_of({{.block = "hay"}, {.block = "cloth", .position = {0, 0.7f, 0}}}));
    stage.wait(1);
    use_on(stage, "fire", lower_one);
    stage.wait(3);
    EXPECT_EQ(stage.state(upper_one), "burning");
}

TEST(OddCouples, AJellyMeltsButNoBlowBreaksIt) {
    Stage stage;
    const ThingId jelly = stage.place("jelly", {});
    stage.load("play.strike(1, Vec(0, 0.5, 0.5), Vec(0, 0, -100), 2) play.shatter(1)");
    EXPECT_EQ(stage.state(jelly), "whole");
    use_on(stage, "melt", jelly);
    stage.wait(9);
    EXPECT_EQ(stage.state(jelly), "melted");
}

TEST(OddCouples, IceMeltsOnLavaAndACandleUnderTheMatch) {
    Stage stage;
    stage.place("lava", {});
    const ThingId ice = stage.place("ice", y_axis * 0.3f);
    const ThingId candle = stage.place("wax", x_axis * 5.0f);
    use_on(stage, "fire", candle);
    EXPECT_EQ(popped_up(stage), "");
    stage.wait(12);
    EXPECT_EQ(stage.state(ice), "melted");
    EXPECT_EQ(stage.state(candle), "melted");
}

TEST(OddCouples, FireAndMeltSayWhyNothingHappens) {
    const auto answer = [](const char* tool, const char* block) {
        Stage stage;
        use_on(stage, tool, stage.place(block, {}));
        return popped_up(stage);
    };
    EXPECT_EQ(answer("fire", "rock"), "Only gets hot");
    EXPECT_EQ(answer("fire", "lava"), "Nothing to burn");
    EXPECT_EQ(answer("melt", "lava"), "Nothing to melt");
    EXPECT_EQ(answer("fire", "crate") + answer("melt", "crate") + answer("melt", "person"), "");
}

TEST(OddCouples, AWallComesDownWithWhatItStoodOn) {
    Stage stage(wall_on("crate", 0.8f));
    use_on(stage, "fire", lower_one);
    stage.wait(16);
    EXPECT_LT(stage.world.bounds(upper_one).low.y, 0.3f);
    EXPECT_EQ(stage.world.level().things.at(upper_one).body.motion, Body::Motion::usual);
}

TEST(OddCouples, ADoorComesDownWhenWhatItStoodOnIsCarriedOff) {
    Stage stage(level_of({{.block = "crate"}, {.block = "door", .position = {0, 0.8f, 0}}}));
    stage.wait(0.2f);
    stage.grab_at({0, 0.4f, 0.4f});
    stage.carry_to({-3, 0.4f, 3}, 3);
    EXPECT_LT(stage.world.bounds(upper_one).low.y, 0.3f);
}

TEST(OddCouples, AWallThatWasBuiltInTheAirStaysThere) {
    Stage stage(wall_on("crate", 1.2f));
    stage.load("play.shatter(1)");
    stage.wait(1);
    EXPECT_TRUE(is_near(stage.position(upper_one), {0, 1.2f, 0}, 0.001f));
}

TEST(OddCouples, ATapPoursTheSameAfterBuild) {
    Stage stage;
    const ThingId tap = stage.place("tap", {});
    const std::optional<Vec3> blue = stage.world.things().at(tap).look.paint;
    stage.tick({command::Tap{tap}});
    const std::optional<Vec3> yellow = stage.world.things().at(tap).look.paint;
    ASSERT_NE(yellow, blue);
    stage.tick({command::Build{true}});
    stage.tick({command::Build{false}});
    EXPECT_EQ(stage.world.things().at(tap).look.paint, yellow);
    stage.tick({command::Undo{}});
    EXPECT_EQ(stage.world.things().at(tap).look.paint, blue);
}

} // namespace romp::test
