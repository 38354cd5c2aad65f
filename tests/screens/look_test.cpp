// Look inside, played through replays.
#include "base/random.hpp"
#include "screens/hands.hpp"
#include "screens/look/draw/liveliness.hpp"
#include "screens/look/look_screen.hpp"
#include "screens/look/panel/panel.hpp"
#include "script/syntax/parser.hpp"

namespace romp::test {
namespace {

const look::Panel& panel_of(const Player& player) {
    return *player.modules().get<LookScreen>().panel();
}

std::string lua_of(const Player& player, const ScriptKey& key = ScriptKey::of_block("bat")) {
    return player.world().scripts().text_of(key);
}

const look::BlockCard& card_of(const Player& player, std::string_view type) {
    const look::Document& document = panel_of(player).document();
    const auto& nodes = document.graph().nodes;
    return document.cards()[std::ranges::find(nodes, type, &graph::Node::type) - nodes.begin()];
}

TEST(LookInside, APadAloneOpensTheBatAddsAPointClosesItAndSwingsForAScoreOfOne) {
    // The ring lands on "add a point" as the panel opens, and goes back to the lawn as it closes.
    const auto player = Hands(Device::pad)
                            .press("look")
                            .press("bat")
                            .wait(0.4f)
                            .button("a")
                            .button("b")
                            .swing()
                            .play({});
    EXPECT_EQ(player->modules().get<Looker>().opened(), nullptr);
    EXPECT_TRUE(player->is_down(1));
    EXPECT_EQ(player->world().score(), 1);
}

TEST(LookInside, EveryDeviceCanAddStepWireAndRemove) {
    for (const Device device : {Device::mouse, Device::finger, Device::pad}) {
        const auto player = Hands(device)
                                .press("look.add:play.addScore")
                                .press("look.more:play.addScore:points")
                                .press("look.add:play.say")
                                .press("look.fit")
                                .drag("look.out:play.addScore:score", "look.in:play.say:text")
                                .press("look.block:play.ragdoll")
                                .press("look.x:play.ragdoll")
                                .press("look.close")
                                .swing()
                                .play();
        EXPECT_TRUE(
            lua_of(*player).contains("  local score = play.addScore(2)\n  play.say(score)\n"))
            << lua_of(*player);
        EXPECT_FALSE(lua_of(*player).contains("ragdoll"));
        EXPECT_EQ(player->world().score(), 2);
    }
}

TEST(LookInside, AFingerOrAPadTypesOnTheKeysOnScreen) {
    for (const Device device : {Device::finger, Device::pad}) {
        Hands hands(device);
        hands.press("look.add:play.say").press("look.value:play.say:text");
        hands.press("look.key:o").press("look.key:w");
        EXPECT_FALSE(lua_of(*hands.play()).contains("\"ow\""));
        EXPECT_TRUE(lua_of(*hands.press("look.key:Enter").play()).contains("play.say(\"ow\")"));
    }
}

TEST(LookInside, OnAnUprightPhoneTheListIsAStripThatIsSwipedSidewaysAndDraggedDownFrom) {
    const auto on_a_phone = [](const Hands& hands) {
        return hands.run({.look = "bat", .size = Vec2(390, 844)}, {});
    };
    const auto has = [](const Player& player, std::string_view type) {
        return std::ranges::contains(panel_of(player).document().graph().nodes, type,
                                     &graph::Node::type);
    };
    Hands held(Device::finger);
    held.wait(0.5f).point("look.add:play.say").down();

    const auto swiped = on_a_phone(Hands(held).step("finger move 1 0.02 0.45").up());
    EXPECT_GT(panel_of(*swiped).layout().graph.size().x, 0.9f * 390);
    EXPECT_GT(panel_of(*swiped).list().span_shown().first, 0.05f);
    EXPECT_FALSE(has(*swiped, "play.say"));
    EXPECT_TRUE(has(*on_a_phone(Hands(held).step("finger move 1 0.2 0.85").up()), "play.say"));

    for (const Device device : {Device::mouse, Device::finger, Device::pad}) {
        Hands hands(device);
        hands.wait(0.5f).press("look.add:play.push").press("look.add:store.add");
        EXPECT_TRUE(has(*on_a_phone(hands), "store.add"));
        EXPECT_TRUE(panel_of(*on_a_phone(hands.press("look.search"))).list().search().is_open());
    }
}

TEST(LookInside, OnAPhoneATapOnTheLuaSelectsNothingAndWideItCanStillBeClosed) {
    const PlayOptions phone{.look = "bat", .size = Vec2(360, 640)};
    Hands hands(Device::finger);
    hands.wait(0.5f).press("look.show_lua").wait(0.3f).step("mouse move 0.5 0.68");
    hands.step("finger down 1 0.5 0.68", 0.2f).up().wait(0.3f).step("key Return").wait(1);
    EXPECT_GT(lua_of(*hands.run(phone, {})).size(), lua_of(*Hands().run(phone, {})).size());

    hands = Hands(Device::finger).wait(0.5f).press("look.wider").wait(1).press("look.close");
    EXPECT_EQ(hands.run(phone, {})->modules().get<Looker>().opened(), nullptr);
}

TEST(LookInside, APadsRingStartsOnTheKeysAndOnlyAPinOfNumbersGetsTheNumberKeys) {
    Hands hands(Device::pad);
    hands.press("look.add:play.addScore").press("look.value:play.addScore:points");
    hands.button("a").button("a").press("look.key:Enter");
    EXPECT_TRUE(lua_of(*hands.play()).contains("play.addScore(5)"));

    Hands any(Device::pad);
    any.press("look.add:store.save").press("look.value:store.save:value").button("a");
    any.press("look.key:h").press("look.key:i").press("look.key:Enter");
    EXPECT_TRUE(lua_of(*any.play()).contains(", \"hi\")"));
}

TEST(LookInside, AWrongWireIsRefusedAndOneDroppedOnNothingOffersWhatFits) {
    const std::string before = lua_of(*Hands().play());
    auto player = Hands().drag("look.out:on.Hit:push", "look.in:play.ragdoll:thing").play();
    EXPECT_EQ(lua_of(*player), before);
    EXPECT_TRUE(panel_of(*player).remark().value().refuses);

    Hands hands;
    player = hands.drag("look.out:on.Hit:target", "look.canvas").play();
    const auto rows = panel_of(*player).offer().value().list.rows();
    const auto type = [](const look::BlockList::Row& row) { return row.entry->node.type; };
    EXPECT_TRUE(std::ranges::contains(rows, "play.paint", type));
    EXPECT_FALSE(std::ranges::contains(rows, "play.addScore", type));
    EXPECT_TRUE(lua_of(*hands.type("paint").play()).contains("play.paint(event.target"));
}

TEST(LookInside, AGroupIsUsedAgainAndEachStepCanBeUndone) {
    Hands hands;
    hands.press("look.add:play.addScore").press("look.group").type("cheer");
    hands.press("look.canvas").press("look.search").type("cheer");
    EXPECT_EQ(Hands(hands).swing().play()->world().score(), 2);
    EXPECT_EQ(Hands(hands).press("look.undo").swing().play()->world().score(), 1);
    hands.step("key Ctrl+Z").step("key Ctrl+Z").step("key Ctrl+Z").step("key Ctrl+Z");
    EXPECT_TRUE(hands.play()->world().level().scripts.empty());
}

TEST(LookInside, NotesAndPastedBlocksAreThereWhenTheLevelIsOpenedAgain) {
    Hands hands;
    hands.press("look.note").type("Bonk harder").press("look.block:play.ragdoll");
    hands.step("key Ctrl+C").press("look.canvas").step("key Ctrl+V");
    const auto first = hands.play();
    const auto second = Hands().play("bat", first->world().level());
    EXPECT_EQ(card_of(*second, "note").words.lines, std::vector<std::string>{"Bonk harder"});
    EXPECT_EQ(card_of(*second, "note").position, card_of(*first, "note").position);
    EXPECT_EQ(
        std::ranges::count(panel_of(*second).document().cards(), true, &look::BlockCard::loose), 1);
}

TEST(LookInside, BlocksLightAsTheyRunAndWiresShowWhatWentDownThem) {
    const auto glow_in = [](const Player& player) {
        const look::Document& document = panel_of(player).document();
        const look::Liveliness life{document, player.world().scripts().activity(),
                                    player.world().now()};
        const graph::NodeId id = card_of(player, "play.ragdoll").id;
        return std::pair{life.glow(id) > 0,
                         std::string(life.last_value(*document.graph().wire_into({id, "thing"})))};
    };
    EXPECT_EQ(glow_in(*Hands().play()), std::pair(false, std::string()));
    EXPECT_EQ(glow_in(*Hands().swing().play()), std::pair(true, std::string("1")));
    EXPECT_EQ(glow_in(*Hands().swing().wait(2).play()), std::pair(false, std::string("1")));
}

TEST(LookInside, WiresInTheMiddleOfASumOrATestShowTheirValuesToo) {
    Level level;
    level.scripts.set(ScriptKey::of_level(), {R"(local count = 4
timer.Simple(0.1, function()
  count = count * 3 - 2
  if Vec(0, count, 0).y / 4 > 2 or count % 7 == 1 then
    play.addScore(1)
  end
end))"});
    const auto player = Hands().wait(0.3f).play("level", level);
    const look::Document& document = panel_of(*player).document();
    const look::Liveliness life{document, player->world().scripts().activity(),
                                player->world().now()};
    const auto into = [&](std::string_view type, const char* pin) {
        return life.last_value(*document.graph().wire_into({card_of(*player, type).id, pin}));
    };
    EXPECT_EQ(into("*", "a"), "4");
    EXPECT_EQ(into("-", "a"), "12");
    EXPECT_EQ(into("set", "value"), "10");
    EXPECT_EQ(into("field", "of"), "0, 10, 0");
    EXPECT_EQ(into(">", "a"), "2.5");
    EXPECT_EQ(into("or", "b"), "");
    EXPECT_EQ(into("if", "condition"), "yes");
}

TEST(LookInside, TypedLuaBecomesBlocksAndItsErrorsLandOnThem) {
    Hands hands;
    hands.press("look.show_lua").press("look.lua").type("play.addScore(3)").wait(0.6f);
    auto player = hands.play("level");
    EXPECT_EQ(player->world().score(), 3);
    EXPECT_EQ(card_of(*player, "play.addScore").plug("points", graph::Side::input)->chip->words,
              "3");

    player = Hands(hands).step("text play.say(").wait(0.6f).play("level");
    EXPECT_TRUE(panel_of(*player).document().broken());
    EXPECT_EQ(lua_of(*player, ScriptKey::of_level()), "play.addScore(3)\n");

    player = hands.type("play.standUp('me')").wait(0.6f).play("level");
    player->expected_errors = 1;
    EXPECT_EQ(card_of(*player, "play.standUp").trouble,
              R"("thing" must be a thing, and it is text.)");
    EXPECT_EQ(card_of(*player, "play.addScore").trouble, "");
}

TEST(LookInside, TheConsoleTriesALineWithoutChangingTheScript) {
    const auto player =
        Hands().press("look.show_lua").press("look.console").type("play.addScore(4)").play();
    EXPECT_EQ(player->world().score(), 4);
    EXPECT_TRUE(player->world().level().scripts.empty());
}

TEST(LookInside, OneThingIsChangedAloneAndKeptAsAToy) {
    Hands hands;
    hands.press("look").press("world 0 0.4 0").wait(0.4f).press("look.add:play.addScore");
    hands.press("look.keep").press("look.close").wait(0.4f);
    hands.drag("my_crate", "world 2 0 0").wait(1).press("grab").press("world 2 0.4 0");
    const auto player = hands.play({}, lawn_with("crate"));
    EXPECT_FALSE(lua_of(*player, ScriptKey::of_block("crate")).contains("addScore"));
    EXPECT_EQ(player->things(), 2u);
    EXPECT_EQ(player->world().score(), 1);
}

TEST(LookInside, AnEditReachesAPausedWorldAndUnfinishedTypingOutlastsARewindAndQuitting) {
    const auto paused = Hands()
                            .press("rewind")
                            .wait(0.4f)
                            .press("rewind.pause")
                            .press("look.add:play.addScore")
                            .step("mouse leave")
                            .play();
    EXPECT_TRUE(paused->modules().get<Simulation>().is_paused());
    EXPECT_TRUE(lua_of(*paused).contains("play.addScore"));

    const auto typing = Hands()
                            .wait(1)
                            .press("look.add:play.say")
                            .press("look.show_lua")
                            .press("look.lua")
                            .step("key Ctrl+End")
                            .step("text if unfinished", 1)
                            .step("rewind 2", 0.5f)
                            .play();
    const Level& level = typing->world().level();
    typing->modules().stop();
    const std::string& saved = level.scripts.at(ScriptKey::of_block("bat")).text;
    EXPECT_TRUE(saved.contains("if unfinished"));
    EXPECT_TRUE(saved.contains("play.say"));
}

TEST(LookInside, MovingABlockLeavesItsToyFollowingItsFile) {
    const auto player = Hands().drag("look.block:on.Hit", "look.canvas").play();
    const Script& kept = player->world().level().scripts.at(ScriptKey::of_block("bat"));
    EXPECT_TRUE(kept.borrowed);
    EXPECT_FALSE(kept.layout.empty());
}

TEST(LookInside, ItStaysOpenOnACoinThatHasBeenCollected) {
    const auto player = Hands()
                            .press("look")
                            .press("world 0 0.4 0")
                            .wait(0.5f)
                            .press("world 0 0.4 0")
                            .wait(0.2f)
                            .play({}, lawn_with("coin"));
    EXPECT_EQ(player->world().score(), 1);
    EXPECT_TRUE(panel_of(*player).document().source().text.contains("collect"));
    EXPECT_NE(player->modules().get<LookScreen>().opened(), nullptr);
}

TEST(LookInside, NoStormOfInputBreaksThePanelOrWritesBadLua) {
    constexpr auto keys = std::to_array<std::string_view>({"key Delete",
                                                           "key Ctrl+Z",
                                                           "key Ctrl+Y",
                                                           "key Ctrl+A",
                                                           "key Ctrl+C",
                                                           "key Ctrl+V",
                                                           "key Ctrl+G",
                                                           "key Return",
                                                           "key Tab",
                                                           "key Down",
                                                           "key Right",
                                                           "text a",
                                                           "text 2",
                                                           "mouse wheel 2",
                                                           "mouse wheel -2",
                                                           "unfocus",
                                                           "finger down 2 0.7 0.4",
                                                           "finger move 2 0.8 0.5",
                                                           "finger up 2",
                                                           "pad button y 1",
                                                           "pad button y 0"});
    for (int seed = 0; seed < 3; ++seed) {
        Random random(seed);
        Hands hands;
        hands.step("pad attach");
        // The header is left alone, since closing would end the storm.
        const auto spot = [&] {
            return fmt::format("screen {:.3f} {:.3f}", random.between(0.36f, 1),
                               random.between(0.1f, 0.94f));
        };
        for (int move = 0; move < 250; ++move) {
            random.chance(0.5f) ? hands.press(spot()) : hands.drag(spot(), spot());
            if (const std::string_view key = random.pick(keys); key.starts_with("finger")) {
                hands.step(keys[16]).step(keys[17]).step(keys[18]);
            } else {
                hands.step(key);
            }
        }
        const auto player = hands.play();
        EXPECT_TRUE(std::ranges::all_of(player->modules().entries(), &Modules::Entry::running));
        EXPECT_TRUE(syntax::parse(lua_of(*player)));
        EXPECT_TRUE(lua_of(*player).contains("block.define"));
        EXPECT_TRUE(panel_of(*player).document().can_undo());
        // Blocks thrown together may well go wrong as they run.
        player->expected_errors = player->log.error_count();
    }
}

TEST(LookInside, AGreyBlockOfOneLineIsChangedInTheDialAndALongerOneInTheLua) {
    const Level level = scripted("a, b = 1, 2\n");
    const auto line = Hands().press("look.words:code").type("a, b = 3, 4").play("level", level);
    EXPECT_EQ(lua_of(*line, ScriptKey::of_level()), "a, b = 3, 4\n");
    const auto lines =
        Hands().press("look.words:code").play("level", scripted("a, b =\n  1,\n  2\n"));
    EXPECT_TRUE(panel_of(*lines).shows_lua());
}

TEST(LookInside, ABlockThatGrowsGetsAnotherInputAndLosesItAgain) {
    const Level level = scripted("play.say(\"a\" .. \"b\")\n");
    const auto joins = [&](const Hands& hands) {
        return std::ranges::count(lua_of(*hands.play("level", level), ScriptKey::of_level()), '.') /
               2;
    };
    Hands hands;
    EXPECT_EQ(joins(hands.press("look.block:join").press("look.grow:join")), 2);
    EXPECT_EQ(joins(hands.press("look.shrink:join").press("look.shrink:join")), 1);
}

TEST(LookInside, TheLuasScrollBarIsDraggedToItsEnd) {
    std::string lua;
    for (int line = 0; line < 200; ++line) {
        lua += "-- Baa\n";
    }
    Hands hands;
    const auto top = hands.press("look.show_lua").wait(0.4f).play("level", scripted(lua));
    const Vec2 thumb = panel_of(*top).editor().page().thumb().value().centre() / Vec2(1280, 720);
    hands.drag(fmt::format("screen {} {}", thumb.x, thumb.y),
               fmt::format("screen {} 0.99", thumb.x));
    EXPECT_EQ(panel_of(*hands.play("level", scripted(lua))).editor().page().last_line_shown(), 200);
}

TEST(LookInside, AToyThatIsKeptIsAFileThatTheNextLawnHasToo) {
    const Scratch scratch;
    const PlayOptions options{.blocks = scratch.path(), .look = "crate"};
    const std::size_t before = Hands().run(options, {})->world().blocks().all().size();
    Hands().press("look.keep").run(options, {});
    EXPECT_EQ(Hands().run(options, {})->world().blocks().all().size(), before + 1);
}

} // namespace
} // namespace romp::test
