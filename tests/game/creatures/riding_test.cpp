#include "game/creatures/riders.hpp"
#include "game/stage.hpp"

namespace romp::test {
namespace {

struct Mounted : Stage {
    ThingId mount;
    ThingId rider;

    /// The rider is put down as the pointer would, on the middle of the mount.
    explicit Mounted(const std::string& block) : mount(place(block, {})) {
        const Landing landing(world.physics(), *blocks.find("person"), unturned);
        rider = place("person",
                      landing.on_seat(toward(world.bounds(mount).centre()), 50, riders()).value());
        wait(0.6f);
    }

    const Riders& riders() const { return *world.systems().riders; }
    bool is_riding() const { return riders().rider_of(mount) == rider; }
    Vec3 origin(ThingId id) const { return world.systems().mover.pose(id).position; }
    /// How far the rider's hips are from the top of the mount's middle.
    float slip() const {
        return glm::length(
            flat(world.creatures().poses(rider)[Rig::pelvis].position - origin(mount)));
    }
};

} // namespace

TEST(Riding, SomeonePutOnASeatSitsThereAndStaysOnAsItWanders) {
    for (const char* block : {"horse", "cow", "pig", "sheep", "car", "boat"}) {
        Mounted pair(block);
        EXPECT_TRUE(pair.is_riding()) << block;
        pair.wait(20);
        EXPECT_TRUE(pair.is_riding()) << block;
        EXPECT_EQ(pair.state(pair.mount) == "down", false) << block;
        EXPECT_LT(pair.slip(), std::string_view(block) == "boat" ? 1.25f : 0.3f) << block;
        EXPECT_EQ(pair.events_of(Event::Kind::got_on).size(), 1) << block;
        EXPECT_FALSE(pair.riders().free_seat(pair.mount)) << block;
    }
}

TEST(Riding, ATappedHorseRunsALapAndComesBack) {
    Mounted pair("horse");
    const Vec3 start = pair.origin(pair.mount);
    pair.tick({command::Tap{pair.mount}});
    float farthest = 0;
    for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
        pair.tick();
        farthest = std::max(farthest, glm::distance(start, pair.origin(pair.mount)));
        ASSERT_LT(pair.slip(), 0.3f);
    }
    EXPECT_GT(farthest, 4);
    EXPECT_TRUE(is_near(pair.origin(pair.mount), start, 2.5f));
}

TEST(Riding, AParkedCarAndItsRiderSleep) {
    Mounted pair("car");
    pair.wait(4);
    EXPECT_TRUE(pair.is_riding());
    EXPECT_EQ(pair.world.physics().awake_count(), 0);
}

TEST(Riding, ACarCarriesItsRiderAndACrashThrowsThemOverTheWall) {
    Mounted pair("car");
    pair.load(R"(play.spawn("blockout", Vec(0, 0, 9)))");
    pair.tick({command::Tap{pair.mount}});
    pair.wait(0.8f);
    EXPECT_TRUE(pair.is_riding());
    EXPECT_GT(pair.origin(pair.rider).z, 2);
    pair.wait(2);
    EXPECT_EQ(pair.state(pair.rider), "down");
    EXPECT_GT(pair.position(pair.rider).z, pair.position(pair.mount).z + 1);
}

TEST(Riding, ABonkForEitherOfThemUnseatsTheRider) {
    for (const bool hits_the_rider : {true, false}) {
        Mounted pair("horse");
        const ThingId target = hits_the_rider ? pair.rider : pair.mount;
        pair.tick({command::Swing{target, pair.world.bounds(target).centre(), pi / 2}});
        pair.wait(2);
        EXPECT_EQ(pair.state(pair.rider), "down");
        EXPECT_EQ(pair.events_of(Event::Kind::got_off).size(), 1);
    }
}

TEST(Riding, TheHandCarriesACarWithItsRiderAndTakingItAwayLeavesThemOnTheGround) {
    Mounted pair("car");
    pair.grab_at({0, 0.4f, 1});
    pair.carry_to({4, 0, -3});
    pair.tick({command::SetDown{}});
    pair.wait(1);
    EXPECT_TRUE(pair.is_riding());
    EXPECT_GT(pair.origin(pair.rider).x, 3);
    EXPECT_LT(pair.origin(pair.mount).y, 0.05f);
    pair.tick({command::Remove{pair.mount}});
    pair.wait(2);
    EXPECT_LT(pair.position(pair.rider).y, 0.05f);
}

TEST(Riding, AWalkerSteersWhatTheyRideAndJumpsOff) {
    for (const char* block : {"horse", "car"}) {
        Stage stage;
        const ThingId mount = stage.place(block, {3, 0, 0});
        stage.tick({command::Walk{}});
        stage.load("play.ride(player.thing(), 1)");
        stage.wait(3);
        EXPECT_EQ(stage.world.player().avatar.doing(), "riding");
        EXPECT_TRUE(is_near(flat(stage.position(mount)), {3, 0, 0}, 0.6f)) << block;
        stage.tick({command::Stroll{{1, 0}}, command::Steer{.stick = {1, 0}}});
        stage.wait(3);
        EXPECT_GT(std::abs(stage.position(mount).x - 3), 7) << block;
        stage.tick(
            {command::Stroll{{0, 1}}, command::Steer{}, command::Deed{command::Deed::Kind::jump}});
        stage.wait(3);
        EXPECT_EQ(stage.world.player().avatar.doing(), "walking") << block;
        EXPECT_EQ(stage.error(), "");
    }
}

TEST(Riding, AGlideEndsWithItsRiderOnAndGlueOrATautRopeLeavesNobodySeated) {
    const auto is_riding_after = [](const std::string& lua) {
        Mounted pair("car");
        pair.load(lua);
        pair.wait(2.5f);
        EXPECT_EQ(pair.error(), "");
        return pair.is_riding();
    };
    EXPECT_TRUE(is_riding_after("play.move(1, Vec(0, 0, 8), 1)"));
    EXPECT_TRUE(is_riding_after("play.move(1, Vec(9, 0, 8)) play.paint(2, 'red')"));
    EXPECT_FALSE(is_riding_after("play.glue(1, 2)"));
    EXPECT_FALSE(is_riding_after(
        "play.rope(2, Vec(0, 1.5, 0), nil, Vec(0, 0, -2)) play.move(1, Vec(0, 0, 6), 2)"));
}

TEST(Riding, ABalloonLiftsARiderOffAndASlackRopeLeavesThemOn) {
    Mounted lifted("car");
    const Bounds seated = lifted.world.bounds(lifted.rider);
    lifted.place("balloon", flat(seated.centre()) + y_axis * seated.high.y);
    lifted.wait(4);
    EXPECT_FALSE(lifted.is_riding());
    EXPECT_GT(lifted.world.bounds(lifted.rider).high.y, seated.high.y + 0.3f);
    // It leaves them upright on the roof, where they must not stay when it goes.
    lifted.wait(6);
    const float hanging = lifted.world.bounds(lifted.rider).high.y;
    lifted.tick({command::Undo{}});
    lifted.wait(4);
    EXPECT_LT(lifted.world.bounds(lifted.rider).high.y, hanging - 0.4f);

    Mounted led("horse");
    led.load("play.rope(2, Vec(0, 1.8, 0), nil, Vec(0, 3, 0), 20)");
    led.tick({command::Tap{led.mount}});
    led.wait(4);
    EXPECT_EQ(led.error(), "");
    EXPECT_TRUE(led.is_riding());
}

TEST(Riding, SomeoneWhoIsDraggedOverAMountIsSetDownOnItsSeat) {
    for (const char* block : {"horse", "pig", "car"}) {
        Stage stage;
        const ThingId mount = stage.place(block, {0, 0, -2});
        const ThingId person = stage.place("person", {-3, 0, 1});
        stage.grab_at({-3, 1.1f, 1});
        stage.carry_to(stage.world.bounds(mount).centre(), 0.5f);
        stage.tick({command::SetDown{}});
        stage.wait(1.5f);
        EXPECT_EQ(stage.world.systems().riders->rider_of(mount), person) << block;
    }
}

TEST(Riding, SomeoneOnASlackRopeCanGetOnWhileRising) {
    Stage stage(level_of({{.block = "car"}, {.block = "person", .position = {2, 0, 0}}}));
    stage.load("play.rope(2, Vec(2, 1, 0), nil, Vec(0, 3, 0), 20) "
               "physics.setVelocity(2, Vec(0, 3, 0)) assert(play.ride(2, 1))");
    stage.wait(1);
    EXPECT_EQ(stage.error(), "");
    EXPECT_EQ(stage.world.systems().riders->rider_of(ThingId{1}), ThingId{2});
}

TEST(Riding, AWalkerWhoLeapsAtAnAnimalSwingsUpFromAnySide) {
    for (const float yaw : {0.0f, 90.0f, 180.0f}) {
        Stage stage(level_of({{.block = "horse", .position = {0, 0, 2.5f}, .yaw_degrees = yaw}}));
        stage.load("ai.remove(1)");
        stage.tick({command::Walk{}});
        stage.tick({command::Stroll{{0, 1}}});
        stage.wait(0.6f);
        stage.tick({command::Deed{command::Deed::Kind::jump}});
        stage.wait(1);
        EXPECT_EQ(stage.world.player().avatar.doing(), "riding") << yaw;
    }
}

TEST(Riding, TheLevelKeepsARiderWithAMountThatHadWanderedOrWasCarried) {
    Stage stage;
    const ThingId cow = stage.place("cow", {});
    stage.load("play.move(1, Vec(4, 0, 0))");
    stage.wait(0.2f);
    const ThingId rider = stage.place(
        "person", stage.world.systems().riders->free_seat(cow).value() + y_axis * 0.02f);
    Stage opened(stage.world.level());
    opened.wait(1);
    EXPECT_EQ(opened.world.systems().riders->rider_of(cow), rider);
    stage.tick({command::Undo{}});
    EXPECT_EQ(stage.world.level().things.size(), 1);
    EXPECT_EQ(stage.world.level().things.at(cow).position, Vec3());

    Mounted pair("car");
    pair.grab_at({0, 0.4f, 1});
    pair.carry_to({4, 0, -3});
    pair.tick({command::SetDown{}});
    pair.wait(1);
    Stage reopened(pair.world.level());
    reopened.wait(1);
    EXPECT_EQ(reopened.world.systems().riders->rider_of(pair.mount), pair.rider);
    EXPECT_GT(reopened.position(pair.rider).x, 3);
}

TEST(Riding, ALapGoesTheSameWayInAFreshWorld) {
    Mounted pair("horse");
    pair.tick({command::Tap{pair.rider}});
    pair.wait(1);
    Stage fresh;
    fresh.world.restore(pair.world.snapshot());
    pair.wait(2);
    fresh.wait(2);
    EXPECT_EQ(fresh.world.hash(), pair.world.hash());
}

} // namespace romp::test
