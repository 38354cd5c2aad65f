// Walk, played through replays.
#include "game/report.hpp"
#include "screens/hands.hpp"

namespace romp::test {
namespace {

Placement block_at(Vec3 position, Vec3 size, Blockout::Form form = Blockout::Form::box) {
    return {.block = std::string(blockout_id),
            .position = position,
            .blockout = Blockout{.form = form, .size = size}};
}

/// The player starts at (0, 0, 2), facing -Z.
Level course_of(const std::vector<Placement>& things, const std::string& lua = {}) {
    Level level;
    level.settings.spawn.position = {0, 0, 2};
    level.settings.spawn.facing = 180;
    for (const Placement& thing : things) {
        level.things.set(static_cast<ThingId>(level.things.size() + 1), thing);
    }
    level.scripts.set(ScriptKey::of_level(), {lua});
    return level;
}

std::unique_ptr<Player> walked(const Hands& hands, Level level) {
    return hands.run({.mode = Mode::walk}, std::move(level));
}

Vec3 feet_of(const Player& player) {
    return player.world().player().avatar.now().place;
}

TEST(Walk, AJumpOntoTheCarSeatsTheWalkerAndTheKeysThenDriveIt) {
    Hands keys;
    keys.step("key down W", 0.8f).step("key Space", 0.9f).step("key up W", 1.5f);
    keys.step("key down W", 3).step("key up W", 3).step("key Space", 2);
    const auto player = walked(keys, course_of({{.block = "car", .yaw_degrees = 90}}));
    EXPECT_TRUE(player->events.ends_with("GotOff")) << player->events;
    EXPECT_LT(player->position(1).z, -6);
    EXPECT_LT(feet_of(*player).y, 0.05f);
}

TEST(Walk, OnAPhoneTheStickIsClearOfTheWalker) {
    Player player("0.5 finger down 1 0.5 0.4\n0.6 finger up 1 0.5 0.4",
                  {.mode = Mode::walk, .size = Vec2(360, 640)});
    const ThumbLayout& thumbs = player.until(1.5f).screen().walk().thumbs();
    const Vec2 feet = player.screen().locate_world(feet_of(player)).value();
    EXPECT_GT(thumbs.stick_radius, 40);
    EXPECT_GT(glm::distance(feet, thumbs.stick), 1.4f * thumbs.stick_radius);
    EXPECT_GT(player.screen().palette().top(), 0.72f * 640);
}

TEST(Walk, AReplayVaultsClimbsPicksUpTheBatAndFellsSomeoneByKeyboardAndByPad) {
    const Level course = course_of({{.block = "person", .position = {0, 1.8f, -7}},
                                    block_at({0, 0, 0}, {6, 0.9f, 0.4f}),
                                    block_at({0, 0, -7}, {6, 1.8f, 6})},
                                   R"(local seen = {}
hook.Add("Tick", "watch", function()
  local doing = player.doing()
  if (doing == "vaulting" or doing == "climbing") and not seen[doing] then
    seen[doing] = true
    play.addScore(1)
  end
end))");
    Hands keys;
    keys.step("key down W", 1.2f).step("key Space", 3).step("key Space", 2.1f).step("key up W");
    keys.step("key 7", 1).step("key E", 0.3f).step("mouse down left").step("mouse up left", 1);
    Hands pad(Device::pad);
    pad.step("pad axis lefty -1", 1.2f)
        .button("a")
        .wait(2.9f)
        .button("a")
        .wait(2)
        .step("pad axis lefty 0");
    for (int picture = 0; picture < 6; ++picture) {
        pad.button("rb");
    }
    pad.button("x").wait(1).button("y").wait(0.3f).step("pad axis rt 1").step("pad axis rt 0", 1);
    for (const Hands& hands : {keys, pad}) {
        const auto player = walked(hands, course);
        EXPECT_EQ(player->world().score(), 2);
        EXPECT_NEAR(feet_of(*player).y, 1.8f, 0.02f);
        EXPECT_EQ(player->world().player().avatar.now().gear.held(), "bat");
        EXPECT_TRUE(player->is_down(1));
    }
}

TEST(Walk, ThumbsSteerAndJumpWhileAnotherFingerLooksAround) {
    Hands hands;
    hands.wait(0.1f).step("finger down 1 0.094 0.66").step("finger move 1 0.094 0.55", 1);
    EXPECT_LT(feet_of(*walked(hands, course_of({}))).z, 0.5f);
    hands.step("finger down 2 0.6 0.4").step("finger move 2 0.319 0.4").step("finger up 2", 1);
    hands.step("finger down 2 0.934 0.7", 0.3f);
    const auto player = walked(hands, course_of({}));
    EXPECT_LT(feet_of(*player).x, -1.5f);
    EXPECT_GT(feet_of(*player).y, 0.7f);
}

TEST(Walk, ShiftRunsAndAClickGivesTheMouseTheViewUntilTab) {
    Hands hands;
    hands.press("screen 0.5 0.5")
        .step("mouse by 0.409 0")
        .step("key Tab")
        .step("mouse move 0.1 0.5");
    const auto player = walked(hands.step("key down Shift").step("key down W", 2), course_of({}));
    EXPECT_NEAR(feet_of(*player).x, 2 * 4.6f, 0.7f);
    EXPECT_NEAR(feet_of(*player).z, 2, 0.1f);
}

TEST(Walk, CrouchingGetsUnderALowRoofAndThereIsNoStandingUpBeneathIt) {
    const Level course = course_of({block_at({0, 1.45f, -1}, {4, 0.3f, 3})});
    Hands hands;
    EXPECT_GT(feet_of(*walked(hands.step("key down W", 2), course)).z, 0.7f);
    hands.step("key C", 1.5f).step("key up W").step("key C", 1);
    auto player = walked(hands, course);
    EXPECT_LT(feet_of(*player).z, -0.3f);
    EXPECT_LT(player->world().bounds(player->world().player().avatar.thing()).high.y, 1.45f);
    player = walked(hands.step("key down W", 3), course);
    EXPECT_GT(player->world().bounds(player->world().player().avatar.thing()).high.y, 1.5f);
}

TEST(Walk, JumpingAtAWallTooHighToClimbEndsOnTheGround) {
    for (const Vec3 size : {Vec3(4, 6, 1), Vec3(4, 6, 4), Vec3(10, 6, 1)}) {
        Hands hands;
        hands.step("key down W", 0.8f);
        for (int jump = 0; jump < 3; ++jump) {
            hands.step("key Space", 1.6f);
        }
        const Level course = course_of({block_at({0, 0, -size.z / 2}, size)});
        EXPECT_LT(feet_of(*walked(hands, course)).y, 0.02f);
    }
}

TEST(Walk, TheCameraStaysOnThisSideOfAWall) {
    const auto player = walked(Hands().wait(1), course_of({block_at({0, 0, 4}, {8, 4, 1})}));
    EXPECT_NEAR(player->screen().camera().eye.z, 3.3f, 0.02f);
}

TEST(Walk, CratesArePushedAndAMovingPlatformCarries) {
    auto player = walked(Hands().step("key down W", 3), course_of({{.block = "crate"}}));
    EXPECT_LT(player->position(1).z, -2);

    player = walked(Hands().wait(4), course_of({block_at({0, 0, 2}, {3, 0.2f, 3})},
                                               "wait(0.5) play.move(1, Vec(4, 2, 2), 3)"));
    EXPECT_NEAR(feet_of(*player).x, 4, 0.3f);
    EXPECT_NEAR(feet_of(*player).y, 2.2f, 0.02f);
}

TEST(Walk, ThePlayerIsKnockedOverAndGetsUpUnaided) {
    const Level course = course_of({}, "wait(0.5) play.ragdoll(player.thing(), Vec(5, 2, 0))");
    EXPECT_EQ(walked(Hands().wait(1.5f), course)->world().player().avatar.doing(), "down");
    EXPECT_EQ(walked(Hands().wait(5), course)->world().player().avatar.doing(), "standing");
}

TEST(Walk, ToysArePlacedAheadAndThePlayerIsNeverSavedOrClearedAway) {
    Hands hands;
    hands.wait(0.1f).step("key 3").press("screen 0.5 0.5");
    auto player = walked(hands, course_of({}));
    ASSERT_EQ(player->world().level().things.size(), 1);
    EXPECT_LT(player->world().level().things.begin()->second.position.z, 0);

    player = walked(hands.step("key Tab").press("clear").wait(0.2f), course_of({}));
    EXPECT_EQ(player->things(), 1);
    EXPECT_TRUE(walked(hands.step("key F2").step("key F2").wait(0.1f), course_of({}))
                    ->screen()
                    .walk()
                    .is_on());
    EXPECT_EQ(walked(hands.press("walk"), course_of({}))->things(), 0);
}

TEST(Walk, StepsAndSlopesAreWalkedAndADropFromTheHighestClimbIsLanded) {
    using enum Blockout::Form;
    const Level course = course_of({block_at({0, 0, -0.5f}, {4, 2.4f, 3.2f}, stairs),
                                    block_at({0, 2.4f, -3.1f}, {4, 1, 2}, ramp)},
                                   R"(hook.Add("Tick", "height", function()
             play.addScore(math.max((player.position() or Vec()).y - play.score(), 0))
           end))");
    const auto player = walked(Hands().step("key down W", 6), course);
    EXPECT_NEAR(player->world().score(), 3.4, 0.1);
    EXPECT_NEAR(feet_of(*player).y, 0, 0.01f);
    EXPECT_FALSE(player->events.contains("FellOver"));
}

TEST(Walk, ALevelsScriptChoosesWhereTheWalkStarts) {
    EXPECT_NEAR(
        feet_of(*walked(Hands().wait(0.2f), course_of({}, "player.start(Vec(10, 0, 10))"))).x, 10,
        0.01f);
}

TEST(Walk, APadReachesAScriptsButtons) {
    const Level course = course_of({}, R"(panel.open("left", "Shop")
panel.button("left", "one", "One")
panel.button("left", "ten", "Ten")
hook.Add("PanelPressed", "buy", function(event) play.addScore(event.row == "ten" and 10 or 1) end))");
    EXPECT_EQ(walked(Hands(Device::pad).button("right").button("right").button("x"), course)
                  ->world()
                  .score(),
              10);
}

TEST(Walk, ARewindIntoTheMiddleOfAVaultPlaysOnToTheSameHash) {
    const Level course = course_of({block_at({0, 0, 0}, {6, 0.9f, 0.4f})});
    Hands hands;
    hands.step("key down W", 1.2f).step("key up W").step("key 7").step("key Space", 0.15f);
    EXPECT_EQ(walked(hands, course)->world().player().avatar.doing(), "vaulting");
    const auto straight = walked(hands.wait(3), course);
    const auto rewound = walked(hands.step("rewind 3"), course);
    straight->until(8);
    rewound->until(11);
    ASSERT_EQ(rewound->world().now(), straight->world().now());
    EXPECT_EQ(rewound->world().hash(), straight->world().hash());
}

} // namespace
} // namespace romp::test
