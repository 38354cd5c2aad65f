#include "game/rewind/timeline.hpp"
#include "game/show/effect.hpp"
#include "game/stage.hpp"

namespace romp::test {
namespace {

constexpr ThingId first_thing{1};

const Show& show_of(const Playground& lawn) {
    return lawn.world.systems().show;
}

Pose first_mark(const Playground& lawn) {
    return show_of(lawn).where(show_of(lawn).marks().begin()->second.exhibit);
}

TEST(Marks, TurnAndMoveWithTheirThing) {
    Stage stage(level_of({{.block = "crate"}}));
    stage.load(R"(decal.place("bullet", Vec(0, 0.4, 0.4), Vec(0, 0, 1), 0.2, 1)
                  play.turn(1, 90))");
    stage.wait(0.5f);
    stage.ask("play.move(1, Vec(5, 0, 0))");
    stage.wait(0.5f);
    EXPECT_TRUE(is_near(first_mark(stage).position, {5.4f, 0.4f, 0}, 0.03f));
    EXPECT_TRUE(is_near(first_mark(stage).rotation * y_axis, x_axis, 0.03f));
}

TEST(Marks, StayOnTheLimbOfSomeoneWhoFallsOver) {
    Stage stage(level_of({{.block = "person"}}));
    stage.load(R"(decal.place("splat", Vec(0, 1.5, 0.2), Vec(0, 0, 1), 0.2, 1)
                  play.ragdoll(1, Vec(3, 0, 0)))");
    stage.wait(2);
    const Vec3 head = stage.world.creatures().poses(first_thing)[humanoid::head].position;
    EXPECT_LT(first_mark(stage).position.y, 0.7f);
    EXPECT_TRUE(is_near(first_mark(stage).position, head, 0.5f));
}

TEST(Marks, TheOldestGiveWayAndOneThatIsCoveredIsReplaced) {
    Stage stage(level_of({{.block = "crate"}}));
    stage.load(R"(for _ = 1, 10 do decal.place("scorch", Vec(-9, 0, 0)) end)");
    EXPECT_EQ(show_of(stage).marks().size(), 1);
    stage.ask(R"(for x = 1, 40 do decal.place("bullet", Vec(x / 50, 0.4, 0.4), nil, 0.05, 1) end)");
    EXPECT_EQ(show_of(stage).marks().size(), 1 + Show::most_marks_on_a_thing);
    stage.ask(R"(for x = 1, 300 do decal.place("bullet", Vec(x, 0, 0)) end)");
    EXPECT_EQ(show_of(stage).marks().size(), Show::most_marks);
    EXPECT_EQ(first_mark(stage).position.x, 301 - Show::most_marks);
    stage.tick({command::Clear{}});
    EXPECT_TRUE(show_of(stage).marks().empty());
}

TEST(Marks, ABombLeavesAScorchThatRewindingTakesAway) {
    Stage stage(level_of({{.block = "bomb", .position = {2, 0, 1}}}));
    Timeline timeline;
    std::uint64_t hash_before = 0;
    for (Tick tick = 1; tick <= 240; ++tick) {
        std::vector<Command> commands;
        if (tick == 10) {
            commands.emplace_back(command::Tap{first_thing, {}});
        }
        stage.tick(commands);
        timeline.record(stage.world, commands);
        hash_before = tick == 70 ? stage.world.hash() : hash_before;
    }
    ASSERT_EQ(show_of(stage).marks().size(), 1);
    EXPECT_TRUE(is_near(first_mark(stage).position, {2, 0, 1}, 0.1f));
    EXPECT_EQ(timeline.moment_at(230).marks, show_of(stage).marks());
    EXPECT_TRUE(timeline.moment_at(70).marks.empty());
    timeline.go_back(stage.world, 70);
    EXPECT_TRUE(show_of(stage).marks().empty());
    EXPECT_EQ(stage.world.hash(), hash_before);
}

TEST(Effects, AReloadKeepsAnEmitterAndGivesItTheNewDefinition) {
    const auto text = [](int rate, const std::string& start) {
        return fmt::format(R"(fx.define({{ id = "snow", rate = {} }}) {})", rate, start);
    };
    const std::string start = R"(fx.start("snow", Vec(0, 3, 0)))";
    Stage stage;
    stage.load(text(10, start));
    const PooledList<ShowId> emitters = show_of(stage).emitters().ids();
    ASSERT_EQ(emitters.size(), 1);
    stage.load(text(20, start));
    EXPECT_EQ(show_of(stage).emitters().ids(), emitters);
    EXPECT_EQ(show_of(stage).effect("snow")->layers.at(0).rate, 20);
    stage.load(text(20, ""));
    EXPECT_TRUE(show_of(stage).emitters().empty());
}

TEST(Effects, AScriptsDefinitionStandsInForABuiltInOneOnlyWhileItRuns) {
    Stage stage;
    const EffectRef usual = show_of(stage).effect("fire");
    stage.load(R"(fx.define({ id = "fire", shape = "star" }) fx.start("fire", Vec(0, 0, 0)))");
    stage.wait(0.1f);
    EXPECT_EQ(show_of(stage).effect("fire")->layers.at(0).shape, ParticleStyle::Shape::star);
    stage.load("");
    stage.tick();
    EXPECT_EQ(show_of(stage).effect("fire"), usual);
    EXPECT_TRUE(show_of(stage).emitters().empty());
}

TEST(Wind, AScriptChangesItForPlayAndNotInTheLevel) {
    Stage stage(Level{.settings = {.grounds = {.wind = x_axis}}});
    stage.tick();
    const auto calm = stage.world.snapshot();
    stage.load("fx.wind(fx.wind() * 4)");
    EXPECT_EQ(stage.world.systems().wind(), 4.0f * x_axis);
    EXPECT_EQ(stage.world.editor().level().settings.grounds.wind, x_axis);
    stage.world.restore(calm);
    EXPECT_EQ(stage.world.systems().wind(), x_axis);
}

} // namespace
} // namespace romp::test
