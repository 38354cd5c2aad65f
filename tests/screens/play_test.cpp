#include "screens/player.hpp"

namespace romp::test {
namespace {

void expect_bonked(Player& player, float placed_by) {
    ASSERT_EQ(player.until(placed_by).things(), 1);
    const Vec3 stood = player.position(1);
    player.until(placed_by + 3);
    EXPECT_EQ(player.things(), 1);
    EXPECT_TRUE(player.is_down(1));
    EXPECT_GT(glm::distance(player.position(1), stood), 0.5f);
    EXPECT_EQ(player.events, "Placed Hit FellOver");
}

} // namespace

TEST(Play, APersonIsBonkedWithOnlyAMouse) {
    Player player(R"(0.1 point picture person
                     0.2 mouse down left
                     0.3 point world -1 0 1
                     0.4 mouse up left
                     0.6 key 7
                     0.7 point world -1 1.1 1
                     0.8 key Space)");
    EXPECT_LT(glm::distance(player.until(0.5f).position(1), Vec3(-1, 0, 1)), 0.25f);
    expect_bonked(player, 0.5f);
}

TEST(Play, APersonIsBonkedWithOnlyAFinger) {
    Player player(R"(0.1 finger down 1 0.4 0.88
                     0.2 finger move 1 0.4 0.7
                     0.3 finger move 1 0.5 0.62
                     0.4 finger up 1 0.5 0.62
                     0.6 finger down 1 0.85 0.88
                     0.7 finger up 1 0.85 0.88
                     0.9 finger down 1 0.5 0.46
                     1.0 finger up 1 0.5 0.46)");
    expect_bonked(player, 0.5f);
}

TEST(Play, APersonIsBonkedWithOnlyAPadAndGetsUpAgain) {
    std::string replay = "0 pad attach\n";
    const auto press = [&](float at, const char* button) {
        replay +=
            fmt::format("{0} pad button {1} 1\n{2} pad button {1} 0\n", at, button, at + 0.05f);
    };
    replay += "0.1 pad axis lefty 1\n0.2 pad axis lefty 0\n";
    press(0.3f, "rb");
    press(0.4f, "a");
    for (const float at : {0.6f, 0.7f, 0.8f, 0.9f, 1.0f, 1.1f}) {
        press(at, "rb");
    }
    replay += "1.2 pad axis lefty -1\n1.32 pad axis lefty 0\n";
    press(1.4f, "a");
    press(4, "y");
    Player player(replay);
    expect_bonked(player, 0.6f);
    EXPECT_EQ(player.screen().hint(), "Bonk! Press [Y] to stand them up");
    EXPECT_EQ(player.until(6).events, "Placed Hit FellOver StoodUp");
}

TEST(Play, ClickingAPictureAndThenASpotPlacesOneAndReturnsToTheToolInHand) {
    Player player(R"(0.1 key 7
                     0.2 point picture box
                     0.3 mouse down left
                     0.3 mouse up left
                     0.4 point world 2 0 1
                     0.5 mouse down left
                     0.5 mouse up left)");
    EXPECT_TRUE(player.until(0.45f).screen().markers().ghost);
    EXPECT_LT(glm::distance(player.until(1).position(1), Vec3(2, 0, 1)), 0.01f);
    EXPECT_EQ(player.screen().chosen().id, "bat");
}

TEST(Play, AToyDraggedBackToThePaletteOrDroppedWithEscapeIsNotPlaced) {
    for (const char* change_of_mind : {"point picture cone", "key Escape"}) {
        Player player(fmt::format(R"(0.1 point picture ball
                                     0.2 mouse down left
                                     0.3 point world 0 0 0
                                     0.4 {}
                                     0.5 mouse up left)",
                                  change_of_mind));
        EXPECT_EQ(player.until(1).things(), 0);
        EXPECT_EQ(player.screen().chosen().id, "grab");
    }
}

TEST(Play, DraggingTheBatOntoSomeoneBonksThem) {
    Player player(
        "0.1 point picture bat\n0.2 mouse down left\n0.3 point world 0 1 0\n0.4 mouse up left", {},
        lawn_with("person"));
    EXPECT_TRUE(player.until(1).is_down(1));
}

TEST(Play, AClickTapsADragCarriesAndAFlickFlings) {
    const auto after = [](const std::string& gesture) {
        Player player("0.1 point world 0 0.4 0.4\n0.2 mouse down left\n" + gesture, {},
                      lawn_with("crate"));
        player.until(4);
        return std::pair(player.events, player.position(1).x);
    };
    const auto [tapped, tapped_x] = after("0.25 point world 0.02 0.4 0.4\n0.3 mouse up left");
    EXPECT_EQ(tapped, "Placed Clicked");
    EXPECT_NEAR(tapped_x, 0, 1e-3f);
    const auto [carried, carried_x] = after("0.4 point world 2 0.4 0.4\n0.5 mouse up left");
    EXPECT_EQ(carried, "Placed Placed");
    EXPECT_NEAR(carried_x, 2, 0.03f);
    const auto [flung, flung_x] =
        after("0.4 point world 1 0.4 0.4\n0.45 point world 2 0.4 0.4\n0.47 mouse up left");
    EXPECT_EQ(flung, "Placed");
    EXPECT_GT(flung_x, 4);
}

TEST(Play, AThingCarriedBackToThePicturesIsPutAwayUntilUndone) {
    Player player(R"(0.1 point world 0 0.4 0.4
                     0.2 mouse down left
                     0.3 point picture ball
                     0.6 mouse up left
                     1.0 key Ctrl+Z)",
                  {}, lawn_with("crate"));
    EXPECT_EQ(player.until(0.5f).screen().hint(), "Let go here to put it away");
    EXPECT_EQ(player.until(0.9f).things(), 0);
    EXPECT_EQ(player.until(1.5f).world().level(), lawn_with("crate"));
}

TEST(Play, TheBatSendsAThingBackFromASquareHitAndAsideFromAGlancingOne) {
    const auto after_hit_at = [](float x) {
        Player player(fmt::format("0.1 key 7\n0.2 point world {} 0.4 0.4\n0.3 key Space", x), {},
                      lawn_with("crate"));
        return glm::normalize(player.until(3).position(1));
    };
    EXPECT_LT(after_hit_at(0).z, -0.9f);
    EXPECT_GT(after_hit_at(-0.35f).x, 0.7f);
    EXPECT_LT(after_hit_at(0.35f).x, -0.7f);
}

TEST(Play, PanningStopsAtTheGardenUnlessThingsLieBeyond) {
    const auto panned = [](const Level& level) {
        Player player("0 key down W", {}, level);
        return -player.until(15).screen().camera().target.z;
    };
    EXPECT_NEAR(panned({}), 22, 0.1f);
    EXPECT_NEAR(panned(lawn_with("cone", {60, 0, 0})), 60, 0.1f);
}

TEST(Play, APadPluggedOrPulledInMidDragLosesNothing) {
    for (const char* replay : {R"(0.1 point picture cone
                                  0.2 mouse down left
                                  0.3 pad attach
                                  0.4 point world 2 0 0
                                  0.5 pad detach
                                  0.6 mouse up left)",
                               R"(0.0 pad attach
                                  0.1 point picture cone
                                  0.2 pad button a 1
                                  0.4 point world 2 0 0
                                  0.5 pad detach)"}) {
        Player player(replay);
        ASSERT_EQ(player.until(1).things(), 1);
        EXPECT_LT(glm::distance(player.position(1), Vec3(2, 0, 0)), 0.02f);
    }
}

TEST(Play, ASecondFingerPutsBackWhatTheFirstWasDraggingAndTurnsTheView) {
    Player player(R"(0.1 finger down 1 0.5 0.54
                     0.3 finger move 1 0.7 0.54
                     0.8 finger down 2 0.8 0.54
                     0.9 finger move 1 0.6 0.54
                     0.9 finger move 2 0.7 0.54
                     1.0 finger up 1 0.6 0.54
                     1.0 finger up 2 0.7 0.54)",
                  {}, lawn_with("crate"));
    EXPECT_GT(player.until(0.75f).position(1).x, 1.5f);
    EXPECT_LT(glm::length(player.until(2).position(1)), 0.02f);
    EXPECT_FALSE(player.world().editor().steps().can_undo);
    EXPECT_GT(std::abs(player.screen().camera().eye.x), 0.5f);
}

TEST(Play, TheCameraStaysWithinItsLimits) {
    Player player(R"(0 pad attach
                     0 pad axis righty 1
                     0 pad axis lt 1
                     10 pad axis righty -1
                     10 pad axis lt 0
                     10 pad axis rt 1)");
    std::vector<float> pitches;
    std::vector<float> distances;
    for (const float seconds : {10.0f, 25.0f}) {
        const Camera camera = player.until(seconds).screen().camera();
        distances.push_back(glm::distance(camera.eye, camera.target));
        pitches.push_back(std::asin((camera.target.y - camera.eye.y) / distances.back()));
    }
    EXPECT_NEAR(std::ranges::min(pitches), -1.45f, 1e-3f);
    EXPECT_NEAR(std::ranges::max(pitches), -0.12f, 1e-3f);
    EXPECT_NEAR(std::ranges::min(distances), 1, 0.01f);
    EXPECT_NEAR(std::ranges::max(distances), 120, 0.01f);
}

TEST(Play, TheHintFollowsWhatIsHeldAndWhatHappened) {
    Player player("0.2 key 2\n0.4 point world 0 0 0\n0.5 key Space\n0.7 key Ctrl+Z");
    EXPECT_EQ(player.until(0.1f).screen().hint(), "Drag a picture onto the lawn");
    EXPECT_TRUE(player.until(0.3f).screen().hint().starts_with("Click where it should go"));
    EXPECT_EQ(player.until(0.6f).screen().hint(), "Now pick up the bat!");
    EXPECT_TRUE(player.until(0.8f).screen().hint().starts_with("Undone"));
    EXPECT_EQ(player.until(5).screen().hint(), "Drag a picture onto the lawn");
}

TEST(Packs, ABoxAndABarrelFromAPackAreDraggedOutAndBatted) {
    const auto pack = test_data("packs/kaykit_prototype_bits");
    if (!pack) {
        GTEST_SKIP() << "ROMP_TEST_DATA has no packs.";
    }
    for (const auto& [name, block] :
         {std::pair("Box_A", "crate"), std::pair("Barrel_B", "barrel")}) {
        const std::string asset = std::string("kaykit_prototype_bits/") + name;
        Player player(fmt::format(R"(0.1 point picture {}
                                     0.2 mouse down left
                                     0.3 point world 0 0 0
                                     0.4 mouse up left
                                     2.0 key 7
                                     2.1 point world 0 0.3 0
                                     2.2 key Space)",
                                  asset),
                      {.packs = {*pack}});
        const Thing& thing = player.until(2).world().things().at(ThingId{1});
        EXPECT_EQ(thing.block->id, block);
        EXPECT_EQ(thing.block->asset, asset);
        EXPECT_LT(glm::length(player.position(1)), 0.03f);
        EXPECT_GT(glm::length(player.until(4).position(1)), 1);
    }
}

TEST(Packs, AModelThatIsMissingIsPlayedByItsToyAndKeepsItsName) {
    Level level = lawn_with("crate");
    level.things.at(ThingId{1}).asset = "gone/Box";
    Player player("", {}, level);
    EXPECT_NEAR(player.until(0.5f).world().bounds(ThingId{1}).size().y, 0.8f, 0.01f);
    EXPECT_EQ(player.world().level(), level);
}

TEST(Packs, ABlockIsGuessedFromWholeWordsOfAName) {
    EXPECT_EQ(block_resembling("town/SM_WoodenBox02"), "crate");
    EXPECT_EQ(block_resembling("town/BARRELS big"), "barrel");
    EXPECT_EQ(block_resembling("box/Boxer"), std::nullopt);
}

} // namespace romp::test
