// Several players at one machine, through the events that their pads send.
#include "screens/round/widget_screen.hpp"
#include "screens/shell/visitor.hpp"
#include "screens/sofa/sofa.hpp"
#include "screens/sofa/split.hpp"
#include "screens/together/tidings.hpp"

namespace romp::test {
namespace {

/// A replay in which the first player has pad 1, and each of the others has pressed A on theirs.
class Family : public Hands {
public:
    explicit Family(int players) : Hands(Device::pad) {
        for (int pad = 2; pad <= players; ++pad) {
            on(pad, "attach").tap(pad, "a");
        }
    }

    Family& on(int pad, std::string_view words) {
        step(fmt::format("pad {} {}", pad, words));
        return *this;
    }

    Family& tap(int pad, std::string_view button) {
        return on(pad, fmt::format("button {} 1", button))
            .on(pad, fmt::format("button {} 0", button));
    }

    Family& aim(int pad, std::string_view spot) {
        on(pad, "axis leftx 0").point(spot);
        return *this;
    }

    Family& choose(int pad, std::string_view spot) { return aim(pad, spot).tap(pad, "a"); }
};

Sofa& sofa_of(const Player& player) {
    return player.modules().get<Sofa>();
}

std::size_t players_in(const Player& player) {
    return player.world().players().all().size();
}

const romp::Player& numbered(const Player& player, int number) {
    return player.world().player(PlayerId(number));
}

TEST(Split, ViewsAreAlikeAndApartAndFillTheWindow) {
    for (const Vec2 window : {Vec2(1280, 720), Vec2(721, 1283), Vec2(3440, 1440), Vec2(3, 3)}) {
        for (int players = 1; players <= most_seats; ++players) {
            const std::vector<Rect> views = split_window(window, players);
            ASSERT_GE(std::ssize(views), players);
            EXPECT_EQ(views.front().low, Vec2());
            EXPECT_GE(views.back().high.x * views.back().high.y, 0.99f * window.x * window.y);
            for (const Rect& view : views) {
                EXPECT_EQ(view.size(), views.front().size());
                EXPECT_EQ(std::ranges::count_if(
                              views, [&](const Rect& other) { return view.overlaps(other); }),
                          1);
            }
        }
    }
    EXPECT_EQ(split_window({1280, 720}, 2).back().low, Vec2(640, 0));
    EXPECT_EQ(split_window({720, 1280}, 2).back().low, Vec2(0, 640));
}

TEST(Sofa, FourPadsJoinAndAFifthFindsNoRoom) {
    const auto player = Family(5).run({}, {});
    EXPECT_EQ(players_in(*player), 4);
    EXPECT_EQ(sofa_of(*player).views().size(), 4);
    EXPECT_EQ(player->modules().get<Display>().size(), Vec2(640, 360));
    std::set<std::string> names;
    for (const romp::Player* each : player->world().players().all()) {
        names.insert(each->name());
    }
    EXPECT_EQ(names.size(), 4);
    EXPECT_EQ(player->modules().get<Tidings>().lines().size(), 4);
    EXPECT_EQ(player->modules().get<Tidings>().lines().back().text, "The sofa is full.");
}

TEST(Sofa, EveryRingAndMostOfEachPaletteStayInViewAsOthersJoin) {
    const auto player = Family(4).run({.size = Vec2(800, 450)}, {});
    for (const Modules* modules : {&player->modules(), &sofa_of(*player).seats()[0]->modules()}) {
        EXPECT_EQ(modules->get<Controls>().frame().pointer, Vec2(400, 225) / 2.0f);
        EXPECT_LT(modules->get<PlayScreen>().palette().chest().high.x, 400 / 3);
    }
}

TEST(Sofa, WhenOneOfFourLeavesTheOthersKeepTheirViewsAndTheNextTakesTheGap) {
    Family family(4);
    const auto three = family.tap(3, "start").choose(3, "menu.leave").run({}, {});
    EXPECT_EQ(sofa_of(*three).seats().back()->area().low, Vec2(640, 360));
    EXPECT_EQ(sofa_of(*three).views().back().low, Vec2(0, 360));

    const auto four = Family(family).tap(3, "a").run({}, {});
    EXPECT_EQ(sofa_of(*four).seats()[1]->pad, 3);
    EXPECT_EQ(sofa_of(*four).seats()[1]->area().low, Vec2(0, 360));

    const auto two = family.tap(2, "start").choose(2, "menu.leave").run({}, {});
    EXPECT_EQ(sofa_of(*two).seats().back()->area().low, Vec2(640, 0));
}

TEST(Sofa, AGamesScreensKeepClearOfTheNameTabButItsBackdropsFillTheView) {
    Level level;
    level.scripts.set(ScriptKey::of_level(), {R"(
ui.define("card", { anchor = "top", text = "Hello" })
ui.define("veil", { width = "100%", height = "100%", background = "blue" })
ui.open("card")
ui.open("veil"))"});
    const auto player = Family(2).wait(0.2f).run({}, level);
    const auto layers = player->modules().get<WidgetScreen>().layers();
    ASSERT_EQ(layers.size(), 2);
    EXPECT_FLOAT_EQ(layers[0].arrangement.boxes[0].rect.low.y,
                    name_tab_dp * shared_scale({640, 720}));
    EXPECT_NEAR(layers[1].arrangement.boxes[0].rect.size().y, 720, 0.01f);
}

TEST(Sofa, OnePersonWhoGoesFromTheMouseToAPadIsStillOne) {
    Hands hands;
    hands.drag("crate", "world 2 0 0").step("pad 3 attach").point("person");
    hands.step("pad 3 button a 1").point("world -2 0 0").step("pad 3 button a 0");
    const auto player = hands.run({}, {});
    EXPECT_EQ(players_in(*player), 1);
    EXPECT_EQ(player->things(), 2);
}

TEST(Sofa, TheMouseCanInviteTheOnlyPadAndThenKeepsToItsOwnView) {
    Hands hands;
    hands.press("grab").step("pad attach").step("mouse move 0.5 0.5").press("invite");
    hands.press("crate").step("mouse move 0.75 0.5").down().up();
    hands.step("pad axis leftx 0").point("person").button("a").point("world 1 0 0").button("a");
    const auto player = hands.run({}, {});
    EXPECT_EQ(players_in(*player), 2);
    ASSERT_EQ(player->things(), 1);
    EXPECT_EQ(player->world().level().things.begin()->second.block, "person");
    EXPECT_EQ(player->screen().chosen().id, "crate");
}

TEST(Sofa, OnItsPageEveryPadCanJoinAPlayerAtTheMouse) {
    Hands hands;
    hands.step("pad attach").button("ls").step("mouse move 0.5 0.5");
    hands.press("menu.pause").press("menu.together").press("menu.sofa");
    hands.button("a").step("pad 2 button a 1").step("mouse move 0.4 0.5");
    hands.press("menu.player.3").press("menu.name.car").press("menu.leave.2").step("key Pause");
    const auto player = hands.run({}, {});
    EXPECT_EQ(players_in(*player), 2);
    EXPECT_EQ(numbered(*player, 3).name(), "Zoom");
}

TEST(Sofa, NobodyCanTakeTheNameOfSomeoneElseOnIt) {
    Hands hands;
    hands.press("menu.pause").press("menu.together").press("menu.sofa");
    hands.step("pad attach").button("a").step("mouse move 0.4 0.5").press("menu.player.2");
    const auto name_after = [](Hands chosen) {
        return numbered(*chosen.wait(0.1f).step("key Pause").run({}, {}), 2).name();
    };
    EXPECT_EQ(name_after(Hands(hands).press("menu.name.sheep")), "Puddles");
    EXPECT_EQ(name_after(Hands(hands).press("menu.name").type("woolly")), "Puddles");
    EXPECT_EQ(name_after(Hands(hands).press("menu.name").type("Ana")), "Ana");
}

TEST(Sofa, EachPlacesFromTheirOwnPaletteAndUndoesOnlyTheirOwn) {
    const std::array toys{"crate", "person", "barrel", "ball"};
    Family family(4);
    for (int pad = 1; pad <= 4; ++pad) {
        family.choose(pad, toys.at(pad - 1));
    }
    for (int pad = 1; pad <= 4; ++pad) {
        family.choose(pad, fmt::format("world {} 0 0", 1.2f * (float(pad) - 2.5f)));
    }
    const auto player = family.tap(2, "down").run({}, {});
    const auto& things = player->world().level().things;
    ASSERT_EQ(things.size(), 3);
    EXPECT_EQ(sofa_of(*player).seats()[0]->modules().get<PlayScreen>().facts().news,
              Event::Kind::undone);
    EXPECT_NE(player->screen().facts().news, Event::Kind::undone);
    for (const std::uint32_t pad : {1, 3, 4}) {
        EXPECT_EQ(things.at(ThingId{pad}).block, toys.at(pad - 1));
        EXPECT_NEAR(things.at(ThingId{pad}).position.x, 1.2f * (float(pad) - 2.5f), 0.05f);
    }
}

TEST(Sofa, TwoCarryAtOnceAndAThirdIsToldWhoHasIt) {
    Level level = lawn_with("crate", {-1.5f, 0, 0});
    level.things.set(ThingId{2}, {.block = "crate", .position = {1.5f, 0, 0}});
    Family family(3);
    family.aim(1, "world -1.5 0.4 0").on(1, "button a 1");
    family.aim(2, "world 1.5 0.4 0").on(2, "button a 1").wait(0.4f);
    family.aim(3, "world 1.5 0.7 0").on(3, "button a 1").wait(0.4f);
    family.aim(1, "world -1.5 0 -4").aim(2, "world 1.5 0 1.5").wait(1);
    const auto player = family.run({}, level);
    EXPECT_LT(player->position(1).z, -1);
    EXPECT_GT(player->position(2).z, 1);
    EXPECT_EQ(numbered(*player, 3).hand.carried(), nullptr);
    const Tidings::Line& last = player->modules().get<Tidings>().lines().back();
    EXPECT_EQ(last.player, PlayerId{3});
    EXPECT_TRUE(last.text.starts_with(numbered(*player, 2).name())) << last.text;
}

TEST(Sofa, TwoWalkTheirOwnWaysWhileOneFliesAndIsSeenPointing) {
    Family family(3);
    family.choose(2, "walk").choose(3, "walk").aim(1, "world 1 0 -1").wait(0.5f);
    const auto before = family.run({}, {});
    family.on(2, "axis lefty 1").wait(1);
    const auto after = family.run({}, {});
    const auto moved = [&](int number) {
        return glm::distance(numbered(*before, number).avatar.now().place,
                             numbered(*after, number).avatar.now().place);
    };
    EXPECT_GT(moved(2), 1.5f);
    EXPECT_LT(moved(3), 0.1f);
    EXPECT_TRUE(numbered(*after, 3).avatar.now().walking);
    EXPECT_FALSE(after->screen().walk().is_on());
    EXPECT_LT(glm::distance(numbered(*after, 1).pointing.at.value_or(Vec3(9)), {1, 0, -1}), 0.05f);
}

TEST(Sofa, APulledPadPausesItsPlayerAloneUntilItOrAnotherIsBack) {
    for (const int pulled : {1, 2}) {
        Family family(2);
        family.choose(pulled, "walk").on(pulled, "axis lefty -1").on(pulled, "detach").wait(0.5f);
        const auto away = family.run({}, {});
        EXPECT_TRUE(numbered(*away, pulled).badge.away);
        EXPECT_FALSE(numbered(*away, 3 - pulled).badge.away);
        const Vec3 place = numbered(*away, pulled).avatar.now().place;
        EXPECT_LT(glm::distance(numbered(away->until(3), pulled).avatar.now().place, place), 0.05f);
        for (const int back : {pulled, 5}) {
            Family again = family;
            again.on(back, "attach").tap(back, "a").on(back, "axis lefty -1").wait(1);
            const auto player = again.run({}, {});
            EXPECT_EQ(players_in(*player), 2);
            EXPECT_FALSE(numbered(*player, pulled).badge.away);
            EXPECT_GT(glm::distance(numbered(*player, pulled).avatar.now().place, place), 1);
        }
    }
}

TEST(Sofa, WhoeverOpensTheMenuHasTheWholeWindowAndCanLeaveByIt) {
    Family family(3);
    const auto paused = family.tap(2, "start").run({}, {});
    EXPECT_EQ(paused->modules().get<Display>().size(), Vec2(1280, 720));
    EXPECT_TRUE(words_on_page(*paused).contains(numbered(*paused, 2).name() + "'s menu"));
    EXPECT_EQ(shell_of(*paused).hovered(), shell_of(*paused).page()->sheet().form().find("resume"));
    const auto player = family.choose(2, "menu.leave").run({}, {});
    EXPECT_FALSE(player->world().players().is_here(PlayerId{2}));
    EXPECT_EQ(players_in(*player), 2);
    EXPECT_EQ(sofa_of(*player).views().size(), 2);
}

TEST(Sofa, WalkInTheMenuIsForWhoeverOpenedIt) {
    const auto player = Family(2).tap(2, "start").choose(2, "menu.walk").wait(0.2f).run({}, {});
    EXPECT_TRUE(numbered(*player, 2).avatar.now().walking);
    EXPECT_FALSE(numbered(*player, 1).avatar.now().walking);
}

TEST(Sofa, AnyoneCanBuildOrLookInsideAndThenTheScreenSplitsAgain) {
    Family family(2);
    EXPECT_EQ(family.choose(2, "build").run({}, {})->modules().get<Modes>().mode(), Mode::build);
    family.tap(2, "start").choose(2, "look").choose(2, "bat").wait(0.5f);
    EXPECT_TRUE(sofa_of(*family.run({}, {})).views().empty());
    family.tap(2, "b").wait(0.5f);
    const auto player = family.choose(2, "crate").choose(2, "world 0 0 0").run({}, {});
    EXPECT_EQ(sofa_of(*player).views().size(), 2);
    EXPECT_TRUE(player->world().editor().steps(PlayerId{2}).can_undo);
}

TEST(Sofa, TheOthersCanBuildAndGoBackWhileTheFirstPadIsOut) {
    Family family(2);
    family.on(1, "detach").choose(2, "build");
    EXPECT_TRUE(Family(family).wait(0.1f).run({}, {})->world().editor().is_building());
    EXPECT_FALSE(family.tap(2, "start").wait(0.1f).run({}, {})->world().editor().is_building());
}

TEST(Sofa, ARewindLeavesNothingInAHandThatHasSinceLetGo) {
    Family family(2);
    family.aim(2, "world 0 0.4 0").on(2, "button a 1").wait(1);
    ASSERT_NE(numbered(*family.run({}, lawn_with("crate")), 2).hand.carried(), nullptr);
    family.on(2, "button a 0").wait(0.2f).step("rewind 0.6").wait(1);
    EXPECT_EQ(numbered(*family.run({}, lawn_with("crate")), 2).hand.carried(), nullptr);
}

TEST(Sofa, AtAHostEachKeepsTheirNameAndSignsTheirOwnChat) {
    Family family(2);
    family.tap(2, "start").choose(2, "menu.chat").choose(2, "menu.phrase.1").wait(0.1f);
    const auto player = family.run({.together = {.hosting = {{{"127.0.0.1", 0}, "", "Ana"}}}}, {});
    EXPECT_EQ(numbered(*player, 1).name(), "Ana");
    const Tidings::Line& last = player->modules().get<Tidings>().lines().back();
    EXPECT_EQ(last.text, "Hello!");
    EXPECT_EQ(last.player, PlayerId{2});
}

TEST(Sofa, ARewindChangesNothingAboutWhoIsHere) {
    Family family(2);
    family.wait(1);
    family.tap(2, "start").choose(2, "menu.leave").on(3, "attach").tap(3, "a").tap(2, "a");
    family.tap(3, "start").choose(3, "menu.leave").step("rewind 1");
    const auto player = family.run({}, {});
    EXPECT_FALSE(player->world().players().is_here(PlayerId{2}));
    EXPECT_TRUE(player->world().players().is_here(PlayerId{3}));
}

TEST(Sofa, EveryoneComesAlongToAGameAndHasAWalkerAndItsHud) {
    Family family(2);
    family.tap(2, "start").choose(2, "menu.shelf").choose(2, "menu.play.lava-dash").wait(2);
    family.on(2, "button a 1").on(2, "button a 0").wait(1);
    const auto player = family.run({}, {});
    player->modules().get<Simulation>().send(command::Skip{});
    player->until(6);
    ASSERT_TRUE(player->world().systems().rules.is_on());
    ASSERT_EQ(sofa_of(*player).seats().size(), 1);
    EXPECT_NE(numbered(*player, 2).avatar.thing(), ThingId::none);
    EXPECT_FALSE(sofa_of(*player).seats().front()->modules().get<WidgetScreen>().layers().empty());
}

TEST(Sofa, ARecordingOfSeveralPadsPlaysBackTheSame) {
    const Scratch folder;
    const std::filesystem::path file = folder.write("family.replay", "");
    Family family(3);
    family.choose(2, "crate").choose(2, "world 1 0 0").choose(3, "walk").on(3, "axis leftx 1");
    const auto first = family.run({.record = file}, {});
    const std::uint64_t hash = first->until(3).world().hash();
    ASSERT_EQ(first->things(), 2);
    first->modules().stop();
    EXPECT_EQ(Player(or_throw(read_text_file(file, largest_replay))).until(3).world().hash(), hash);
}

TEST(SofaPicture, EachViewShowsItsOwnCamerasWorld) {
    const Scratch folder;
    const std::filesystem::path file = folder.write("split.png", "");
    Family family(2);
    family.on(2, "axis righty 1").wait(1.5f).step("screenshot " + file.string());
    family.run({.size = Vec2(480, 270), .quality = Quality::quick}, {});
    const Image picture = or_throw(load_image(file));
    const auto is_sky = [&](int x) {
        const std::size_t at = 4 * (20UZ * picture.width + x);
        return picture.rgba.at(at + 2) > picture.rgba.at(at + 1);
    };
    EXPECT_TRUE(is_sky(115));
    EXPECT_FALSE(is_sky(355));
}

TEST(Sofa, ItsPageShowsAPadThatComesOrGoesHoweverLongItHasLainStill) {
    Family family(1);
    family.press("menu.pause").press("menu.together").press("menu.sofa").wait(2);
    EXPECT_TRUE(page_has(*family.on(2, "attach").tap(2, "a").run({}, {}), "player.2"));
    family.wait(2);
    EXPECT_TRUE(words_on_page(*family.on(2, "detach").run({}, {})).contains("Unplugged"));
    EXPECT_EQ(players_in(*family.choose(1, "menu.leave.2").run({}, {})), 1);
}

} // namespace
} // namespace romp::test
