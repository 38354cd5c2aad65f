// What each file in content/blocks does, played through commands.
#include "assets/toys/toy.hpp"
#include "game/playground.hpp"
#include "game/scripts/scripts.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

class Plaything : public testing::Test, public Playground {
protected:
    void TearDown() override {
        for (const Block& block : world.blocks().all()) {
            const std::optional<Error> error =
                world.scripts().error_of(ScriptKey::of_block(block.id));
            EXPECT_FALSE(error) << error->describe();
        }
    }

    bool exists(ThingId id) const { return world.things().find(id) != nullptr; }
    void tap(ThingId id) { tick({command::Tap{id, world.bounds(id).centre()}}); }
    /// It faces +X.
    ThingId aim(const std::string& block, Vec3 position) {
        const ThingId id = world.things().next_id();
        tick({command::Place{.block = block, .position = position, .yaw = pi / 2}});
        return id;
    }
    void use(const std::string& tool, ThingId id, Vec3 point, ThingId other = ThingId::none,
             Vec3 other_point = {}) {
        tick({command::Use{tool, id, point, z_axis, other, other_point}});
        wait(0.1f);
    }
    float highest(ThingId id, float seconds) {
        float top = 0;
        for (const Tick end = world.now() + std::lround(seconds * ticks_per_second);
             world.now() < end; tick()) {
            top = std::max(top, position(id).y);
        }
        return top;
    }
};

} // namespace

TEST_F(Plaything, EachHasAModelThatFillsItsBody) {
    for (const Block& block : world.blocks().all()) {
        // Cloth, a cherry, the starting lights and lava's shore are no part of their rigid shapes.
        constexpr std::array trimmed{"banner", "jelly", "start", "lava"};
        if (block.kind != Block::Kind::prop || std::ranges::contains(trimmed, block.id)) {
            continue;
        }
        const std::optional<Toy> toy = make_toy(block.model);
        ASSERT_TRUE(toy) << block.id;
        Bounds seen;
        for (const Toy::Part& part : toy->parts) {
            if (part.model->joint_count == 0 || block.id == "goal") {
                seen.add(part.model->bounds.transformed(part.place ? part.place({}, 0) : Mat4(1)));
            }
        }
        EXPECT_NEAR(seen.high.y, bounds_of(block.shape).high.y, 0.25f) << block.id;
        EXPECT_NEAR(seen.size().x, bounds_of(block.shape).size().x, 0.25f) << block.id;
    }
}

TEST_F(Plaything, ATrampolineKeepsACrateAndAPersonBouncingAsHighAsItsPushAllows) {
    // v²/2g above its mat.
    constexpr float peak = 0.4f + 5.0f * 5.0f / (2 * 9.81f);
    place("trampoline", {-3, 0, 0});
    place("trampoline", {3, 0, 0});
    const ThingId crate = place("crate", {-3, 0.4f, 0});
    const ThingId person = place("person", {3, 0.4f, 0});
    wait(6);
    EXPECT_NEAR(highest(crate, 1.5f), peak, 0.3f);
    EXPECT_NEAR(highest(person, 1.5f), peak, 0.3f);
    EXPECT_EQ(state(person), "standing");
}

TEST_F(Plaything, ATrampolineHearsNothingOfACrateThatIsRemovedAsItLands) {
    place("trampoline", {});
    const ThingId crate = place("crate", {0, 1, 0});
    while (!std::ranges::contains(world.events(), Event::Kind::touched, &Event::kind)) {
        ASSERT_LT(world.now(), 2 * ticks_per_second);
        tick();
    }
    tick({command::Remove{crate}});
    EXPECT_FALSE(world.scripts().error_of(ScriptKey::of_block("trampoline")));
}

TEST_F(Plaything, ALauncherFlingsWhatIsPutOnItTheWayItPoints) {
    aim("launcher", {});
    const ThingId crate = place("crate", {0, 0.3f, 0});
    EXPECT_GT(highest(crate, 3), 1.5f);
    EXPECT_GT(position(crate).x, 4);
    EXPECT_NEAR(position(crate).z, 0, 0.5f);
}

TEST_F(Plaything, ADoorOpensAndShutsAboutItsPost) {
    const ThingId door = place("door", {});
    tap(door);
    wait(1);
    EXPECT_GT(world.bounds(door).size().z, 1.2f);
    tap(door);
    wait(1);
    EXPECT_TRUE(is_near(rotation(door) * x_axis, x_axis, 0.01f));
}

TEST_F(Plaything, AButtonSwitchesWhatIsNearWhenTappedOrLandedOn) {
    const ThingId near = place("lamp", {3, 0, 0});
    const ThingId far = place("lamp", {7, 0, 0});
    const ThingId button = place("button", {});
    const auto is_lit = [&](ThingId lamp) {
        return world.things().at(lamp).look.light_strength > 0;
    };
    EXPECT_TRUE(is_lit(near));
    tap(button);
    wait(1);
    EXPECT_FALSE(is_lit(near));
    EXPECT_TRUE(is_lit(far));
    place("crate", {0, 0.6f, 0});
    wait(2);
    EXPECT_TRUE(is_lit(near));
    tap(far);
    wait(0.1f);
    EXPECT_FALSE(is_lit(far));
}

TEST_F(Plaything, ABallRollsDownARampThroughACoinToTheGoal) {
    aim("ramp", {});
    const ThingId coin = place("coin", {2.2f, 0, 0});
    place("goal", {4.5f, 0, 0});
    place("ball", {-1, 0.95f, 0});
    wait(4);
    EXPECT_FALSE(exists(coin));
    EXPECT_EQ(world.score(), 6);
    ASSERT_EQ(events_of(Event::Kind::said).size(), 1);
}

TEST_F(Plaything, ATapTurnsARampAQuarter) {
    const ThingId ramp = place("ramp", {});
    tap(ramp);
    wait(1);
    EXPECT_TRUE(is_near(rotation(ramp) * z_axis, x_axis, 0.01f));
}

TEST_F(Plaything, ABalloonHoversAloneAndLiftsWhatItIsPutOnUntilItIsPopped) {
    const ThingId alone = place("balloon", {-4, 0, 0});
    for (const char* block : {"crate", "person"}) {
        const ThingId load = place(block, {std::string_view(block) == "crate" ? 0 : 4, 0, 0});
        wait(0.5f);
        const ThingId balloon =
            place("balloon", position(load) + y_axis * world.bounds(load).size().y);
        wait(6);
        EXPECT_GT(position(load).y, 0.3f) << block;
        EXPECT_LT(position(load).y, 2) << block;
        tap(balloon);
        wait(2);
        EXPECT_FALSE(exists(balloon));
        EXPECT_LT(position(load).y, 0.05f) << block;
    }
    EXPECT_TRUE(is_near(position(alone), {-4, 1.3f, 0}, 0.2f));
}

TEST_F(Plaything, AFanBlowsOnlyWhatIsInFrontOfItAndOnlyWhileItIsOn) {
    const ThingId fan = aim("fan", {});
    const ThingId ahead = place("crate", {1.5f, 0, 0});
    const ThingId behind = place("crate", {-1.5f, 0, 0});
    wait(3);
    EXPECT_GT(position(ahead).x, 4);
    EXPECT_NEAR(position(behind).x, -1.5f, 0.01f);
    tap(fan);
    const ThingId late = place("ball", {1.5f, 0, 0});
    wait(1);
    EXPECT_NEAR(position(late).x, 1.5f, 0.01f);
}

TEST_F(Plaything, ABombScattersWhatIsNearAndLightsTheNext) {
    const ThingId first = place("bomb", {});
    const ThingId second = place("bomb", {0, 0, -2});
    const ThingId near = place("person", {1.5f, 0, 0});
    const ThingId far = place("person", {-8, 0, 0});
    tap(first);
    wait(1.8f);
    EXPECT_EQ(state(near), "standing");
    wait(1.5f);
    EXPECT_FALSE(exists(first));
    EXPECT_TRUE(exists(second));
    EXPECT_EQ(state(near), "down");
    EXPECT_GT(position(near).x, 3);
    wait(1);
    EXPECT_FALSE(exists(second));
    EXPECT_EQ(state(far), "standing");
}

TEST_F(Plaything, TheBrushPaintsANewColourEachTimeAndUndoTakesItOff) {
    const ThingId crate = place("crate", {});
    use("brush", crate, {0, 0.4f, 0.4f});
    const std::optional<Vec3> first = world.level().things.at(crate).paint;
    ASSERT_TRUE(first);
    use("brush", crate, {0, 0.4f, 0.4f});
    EXPECT_NE(world.things().at(crate).look.paint, first);
    tick({command::Undo{}});
    EXPECT_EQ(world.things().at(crate).look.paint, first);
}

TEST_F(Plaything, ARopeHoldsABattedBallBack) {
    const ThingId ball = place("ball", {});
    use("rope", ball, {0, 0.6f, 0}, ThingId::none, {0, 0, 1.5f});
    swing_at({0, 0.3f, 0});
    for (int look = 0; look < 20; ++look) {
        wait(0.1f);
        EXPECT_LT(glm::distance(position(ball), Vec3(0, 0, 1.5f)), 2.4f);
    }
    EXPECT_EQ(events_of(Event::Kind::hit).size(), 1);
}

TEST_F(Plaything, GluedThingsFlyAsOne) {
    const ThingId crate = place("crate", {});
    const ThingId cone = place("cone", {0, 0.8f, 0});
    use("glue", crate, {0, 0.7f, 0.4f}, cone, {0, 0.9f, 0.2f});
    swing_at({0, 0.4f, 0.4f});
    wait(3);
    const Pose base = world.systems().pose(crate).value();
    EXPECT_GT(glm::length(base.position), 1);
    EXPECT_TRUE(is_near(world.systems().pose(cone)->position, base * Vec3(0, 0.8f, 0), 0.03f));
}

TEST_F(Plaything, AHingeTurnsAboutTheFaceThatWasPointedAt) {
    const ThingId crate = place("crate", {});
    tick({command::Use{"hinge", crate, {0.3f, 0.8f, 0}, y_axis, ThingId::none, {0.3f, 0, 0}}});
    swing_at({-0.3f, 0.4f, 0.4f});
    wait(2);
    const Pose pose = world.systems().pose(crate).value();
    EXPECT_TRUE(is_near(pose * Vec3(0.3f, 0, 0), {0.3f, 0, 0}, 0.03f));
    EXPECT_TRUE(is_near(pose.rotation * y_axis, y_axis, 0.03f));
    EXPECT_FALSE(is_near(pose.rotation * x_axis, x_axis, 0.3f));
}

TEST_F(Plaything, FourWheelsMakeACartThatGoesThereAndBackAndDrivesAgainOnceSaved) {
    const ThingId crate = place("crate", {});
    const ThingId first_wheel = world.things().next_id();
    // A tap that lands on a wheel is meant for its cart.
    for (const ThingId tapped : {crate, crate, first_wheel, crate}) {
        use("wheel", tapped, {0, 0.4f, 0.4f});
    }
    wait(3);
    EXPECT_GT(std::abs(position(crate).x), 2.5f);
    wait(5);
    EXPECT_TRUE(is_near(position(crate), {0, 0.12f, 0}, 0.6f));
    EXPECT_TRUE(is_near(rotation(crate) * y_axis, y_axis, 0.05f));

    Playground reopened(world.level());
    reopened.wait(1);
    EXPECT_LT(std::abs(reopened.position(crate).x), 0.1f);
    reopened.tick({command::Tap{crate, {}}});
    reopened.wait(2.5f);
    EXPECT_GT(std::abs(reopened.position(crate).x), 2.5f);
}

TEST(ExampleLevels, OneTapPlaysEachToItsGoal) {
    for (const auto& [name, score] : {std::pair("chain", 8), std::pair("fairground", 7)}) {
        const std::string path = fmt::format(ROMP_SOURCE_DIR "/content/levels/{}.romp.json", name);
        Playground lawn(load_level(path, built_in_blocks()).value());
        lawn.wait(1);
        EXPECT_EQ(lawn.world.score(), 0) << name;
        lawn.tick({command::Tap{ThingId{1}, {}}});
        lawn.wait(5);
        EXPECT_EQ(lawn.world.score(), score) << name;
    }
}

} // namespace romp::test
