#include "game/random_play.hpp"
#include "game/stage.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

constexpr PlayerId ana{1};
constexpr PlayerId ben{2};

struct Pair : Stage {
    explicit Pair(Level level = {}, Right bens = Right::script) : Stage(std::move(level)) {
        tick({command::Join{ana, {"Ana"}}, command::Join{ben, {"Ben", bens}}});
    }

    void as(PlayerId player, std::vector<Command> commands) {
        commands.emplace(commands.begin(), command::As{player});
        tick(commands);
    }
    command::Grab grab_of(ThingId id) const {
        const Vec3 middle = world.bounds(id).centre();
        return {id, middle, toward(middle)};
    }
    std::string refusals() const {
        std::string all;
        for (const Event& event : events_of(Event::Kind::refused)) {
            all += fmt::format("{}: {} ", std::to_underlying(event.player), event.text);
        }
        return all;
    }
};

} // namespace

TEST(Players, EachHasTheirOwnWalkerInTheirOwnColour) {
    Pair play;
    play.tick({command::Walk{true, {-2, 0, 0}}, command::Stroll{{0, 1}, 0}, command::As{ben},
               command::Walk{true, {2, 0, 0}}, command::Stroll{{0, 1}, pi}});
    play.wait(2);
    const ThingId hers = play.world.player(ana).avatar.thing();
    const ThingId his = play.world.player(ben).avatar.thing();
    EXPECT_TRUE(is_near(play.position(hers), {-2, 0, 3.4f}, 0.4f));
    EXPECT_TRUE(is_near(play.position(his), {2, 0, -3.4f}, 0.4f));
    EXPECT_EQ(play.world.things().at(his).look.paint, colour_of(ben));

    play.tick({command::Leave{ben}});
    EXPECT_EQ(play.ids(), std::vector{hers});
    EXPECT_EQ(play.world.players().free_id(), ben);
}

TEST(Players, UndoTakesBackOnlyYourOwnEditsAndSparesWhatOthersHaveChangedSince) {
    Pair play;
    play.as(ana, {command::Place{.block = "crate"}});
    play.as(ben, {command::Place{.block = "barrel", .position = {3, 0, 0}}});
    play.as(ana, {command::Undo{}, command::Undo{}});
    EXPECT_EQ(play.world.level().things.ids(), std::vector{ThingId{2}});
    EXPECT_TRUE(play.world.editor().steps(ben).can_undo);

    play.as(ana, {command::Redo{}});
    play.as(ben, {revision(1, Placement{.block = "crate", .position = {0, 0, 5}})});
    play.as(ana, {command::Undo{}});
    EXPECT_EQ(play.world.level().things.at(ThingId{1}).position, Vec3(0, 0, 5));
    play.as(ben, {command::Undo{}});
    EXPECT_EQ(play.world.level().things.at(ThingId{1}).position, Vec3());
}

TEST(Players, NoEditOrUndoLeavesALevelThatCannotBeOpened) {
    Pair play;
    command::Revise pasted = revision(1, Placement{.block = "gizmo"});
    pasted.scripts.set(ScriptKey::of_block("gizmo"), Script{"block.define({})"});
    play.as(ana, {pasted});
    play.as(ben, {command::Place{.block = "gizmo", .position = {3, 0, 0}},
                  command::Place{.block = "crate", .asset = std::string(20'000, 'x')},
                  command::Place{.block = "crate", .yaw = 1e15f}});
    play.as(ana, {command::Undo{}});
    const Level& level = play.world.level();
    EXPECT_EQ(level.things.ids(), std::vector{ThingId{2}});
    EXPECT_TRUE(level_from_text(level_to_text(level), "", play.blocks) == level);
}

TEST(Players, SomeoneWhoMayOnlyPlayCanHaveAnotherGoButNotChooseItsScore) {
    Pair play({}, Right::play);
    play.tick({command::BeginRound{}});
    play.tick({command::Try{ScriptKey::of_level(), "game.lose()"}});
    play.as(ben, {command::BeginRound{.carried = {.score = 1e9}}});
    EXPECT_EQ(play.world.systems().rules.phase(), Round::Phase::playing);
    EXPECT_EQ(play.world.score(), 0);
}

TEST(Players, WhoeverTakesAThingFirstHasItUntilTheyLetGo) {
    Pair play(level_of({{.block = "crate"}}));
    const ThingId crate{1};
    play.tick({play.grab_of(crate), command::As{ben}, play.grab_of(crate), command::Remove{crate}});
    EXPECT_EQ(play.world.player(ana).hand.carried()->thing, crate);
    EXPECT_EQ(play.world.player(ben).hand.carried(), nullptr);
    EXPECT_EQ(play.refusals(), "2: Ana has that just now. 2: Ana has that just now. ");

    play.tick({command::SetDown{}});
    play.wait(1);
    play.as(ben, {revision(1, Placement{.block = "crate", .position = {1, 0, 0}}, 7)});
    play.as(ana, {revision(1, Placement{.block = "crate", .position = {9, 0, 0}}, 7)});
    EXPECT_EQ(play.world.level().things.at(crate).position.x, 1);
    play.wait(1);
    play.as(ana, {play.grab_of(crate)});
    EXPECT_NE(play.world.player(ana).hand.carried(), nullptr);
}

TEST(Players, SomeoneWhoMayOnlyPlayMovesThingsAndChangesNothingThatIsSaved) {
    Pair play(level_of({{.block = "crate"}}), Right::play);
    const Level before = play.world.level();
    play.as(ben, {play.grab_of(ThingId{1}), command::Carry{Playground::toward({2, 0.5f, 0})}});
    play.wait(1);
    play.as(ben, {command::SetDown{}});
    play.wait(1);
    EXPECT_GT(play.position(ThingId{1}).x, 1.5f);

    Random random(3);
    for (int tick = 0; tick < 250; ++tick) {
        std::vector<Command> commands = random_commands(play.world, random);
        commands.emplace_back(random_revision(play.world, random));
        commands.emplace_back(
            command::Use{random.pick(std::array{"brush", "hill", "moon", "rope"}), ThingId{1}});
        play.as(ben, commands);
    }
    EXPECT_TRUE(play.world.level() == before);
    EXPECT_TRUE(has(play.refusals(), "2: The host hasn't let you build."));
}

TEST(Players, SomeoneWhoIsAwayStandsStillAndHoldsNothing) {
    Pair play(level_of({{.block = "crate", .position = {5, 0, 0}}}));
    play.as(ben, {command::Walk{}, command::Stroll{{0, 1}}, play.grab_of(ThingId{1})});
    play.wait(0.5f);
    play.tick({command::Join{ben, {"Ben", Right::script, true}}});
    play.wait(0.5f);
    const Vec3 stood = play.world.player(ben).avatar.now().place;
    play.as(ben, {command::Stroll{{0, 1}}});
    play.wait(0.5f);
    EXPECT_TRUE(is_near(play.world.player(ben).avatar.now().place, stood, 0.01f));
    EXPECT_TRUE(play.world.player(ben).hand.company().empty());
}

TEST(Players, ScriptsAddressThemByNumberOrElseAnswerWhoeverCausedTheEvent) {
    Pair play(level_of({{.block = "crate"}}));
    play.load(R"(
        player.start(Vec(0, 0, 4))
        player.give("bat", 2)
        hook.Add("Clicked", "", function(event) play.say(event.player .. player.name()) end)
        hook.Add("Action", "", function(event) play.say(tostring(input.held("press", 1))) end)
        hook.Add("Message", "", function(event) play.say(event.name .. event.value) end)
        hook.Add("PlayerJoined", "", function(event) play.say(event.name .. player.count()) end))");
    play.as(ben, {command::Tap{ThingId{1}}, command::Act{"press", 1}, command::Chat{"/vote  3"}});
    play.tick({command::Join{PlayerId{3}, {" Cleo\n"}}});
    EXPECT_EQ(play.said(), "2Ben false vote3 Cleo3");
    EXPECT_EQ(play.ask("player.holding(1), player.holding(2)"), R"(nil, "bat")");
}

TEST(Players, InARoundAllWalkAndTheOneWhoFallsInIsTheOneWhoGoesBack) {
    Pair play(level_of({{.block = "lava", .position = {0, 0, 6}}}));
    play.tick({command::BeginRound{}});
    play.tick({command::Join{PlayerId{3}}});
    EXPECT_EQ(play.world.creatures().all().size(), 3);
    const AvatarState hers = play.world.player(ana).avatar.now();
    play.load("play.move(player.thing(2), Vec(0, 0, 6))");
    play.wait(2);
    ASSERT_EQ(play.events_of(Event::Kind::life_lost).size(), 1);
    EXPECT_EQ(play.events_of(Event::Kind::life_lost).front().player, ben);
    EXPECT_LT(glm::length(play.world.player(ben).avatar.now().place), 2.5f);
    EXPECT_EQ(play.world.player(ana).avatar.now().arrived_at, hers.arrived_at);
}

TEST(Players, ThreeOfThemPlayOnAlikeAfterARestoreAndLeaveALevelThatOpens) {
    Playground original;
    Random random(11);
    for (int round = 0; round < 4; ++round) {
        Playground copy;
        copy.world.restore(original.world.snapshot());
        Random same = random;
        for (int tick = 0; tick < 120; ++tick) {
            original.tick(random_commands_of_three(original.world, random));
            copy.tick(random_commands_of_three(copy.world, same));
        }
        ASSERT_EQ(copy.world.hash(), original.world.hash()) << round;
    }
    const Level& level = original.world.level();
    EXPECT_TRUE(level_from_text(level_to_text(level), "", original.blocks) == level);
}

TEST(Players, NamesAndChatAreOneLineOfPlainText) {
    EXPECT_EQ(plain_line("  a\tb\x1b[31m\r\n", 99), "a b [31m");
    EXPECT_EQ(plain_line("Zo\xC3\xAB\xE2\x80\xAE!", 99), "Zo\xC3\xAB !");
    EXPECT_EQ(plain_line("Zo\xC3\xAB", 3), "Zo");
    EXPECT_EQ(plain_line("<b>%s {0}</b>", 99), "<b>%s {0}</b>");
}

} // namespace romp::test
