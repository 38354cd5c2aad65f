#include "game/workshop.hpp"

namespace romp::test {

using enum Event::Kind;
using State = Creature::State;

TEST(Pushing, ATossedPersonFliesAsHighAsPhysicsSaysAndLandsOnTheirFeet) {
    Workshop shop;
    const ThingId person = shop.place("person", {});
    shop.world.push(person, {1, 9, 0});
    shop.wait(9 / gravity);
    EXPECT_NEAR(shop.position(person).y, 9 * 9 / (2 * gravity), 0.25f);
    shop.wait(2);
    EXPECT_EQ(shop.state(person), State::standing);

    shop.world.push(person, {12, 3, 0});
    EXPECT_EQ(shop.state(person), State::down);
    EXPECT_TRUE(is_near(shop.world.velocity(person).value(), {12, 3, 0}, 0.01f));
}

TEST(Looking, PeopleTurnToWhatTheyAreToldToWatchUntilTheyLookAway) {
    Workshop shop;
    const ThingId person = shop.place("person", {});
    const ThingId crate = shop.place("crate", {4, 0, 0});
    const auto facing_later = [&] {
        shop.wait(2);
        return shop.pose(person).rotation * z_axis;
    };
    shop.world.creatures.look_at(person, crate);
    EXPECT_TRUE(is_near(facing_later(), x_axis, 0.1f));
    shop.world.creatures.look_away(person);
    EXPECT_TRUE(is_near(facing_later(), x_axis, 0.1f));
    shop.world.creatures.look_at(person);
    EXPECT_TRUE(is_near(facing_later(), z_axis, 0.1f));
}

TEST(Gliding, AFixedGateSwingsAboutItsOriginPushesACrateAndSwingsBack) {
    Workshop shop;
    const ThingId gate = shop.place("gate", {});
    const ThingId crate = shop.place("crate", {1.1f, 0, -0.6f});
    shop.wait(1);
    shop.world.turn(gate, pi / 2, 1);
    shop.wait(1.5f);
    EXPECT_TRUE(is_near(shop.pose(gate) * x_axis, -z_axis, 1e-3f));
    EXPECT_GT(glm::distance(shop.position(crate), {1.1f, 0, -0.6f}), 0.8f);

    shop.world.turn(gate, 1, 1);
    shop.world.move(gate, {0, 2, 0}, 1);
    shop.wait(0.5f);
    EXPECT_NEAR(shop.position(gate).y, 1, 1e-3f);
    shop.world.turn(gate, -1 - pi / 2, 1);
    shop.wait(2);
    EXPECT_TRUE(is_near(shop.pose(gate) * x_axis, {1, 2, 0}, 1e-3f));
}

TEST(FixedThings, AreCarriedAndSavedButNeverPushedAndThingsRestOnThem) {
    Workshop shop;
    const ThingId slope = shop.place("slope", {});
    shop.tick({command::Swing{slope, shop.middle(slope), 0}});
    shop.wait(0.5f);
    EXPECT_EQ(shop.events_of(hit).at(0).text, "bat");
    EXPECT_EQ(shop.position(slope), Vec3());

    shop.carry(slope, {4, 0.5f, 0});
    EXPECT_TRUE(is_near(shop.position(slope), {4, 0, 0}, 0.3f));
    EXPECT_TRUE(is_near(shop.position(slope), shop.level().things.at(slope).position, 1e-3f));

    const Landing landing(shop.world.physics, *shop.blocks.find("crate"), unturned);
    const ThingId crate = shop.place("crate", landing.on_top_at(shop.position(slope)));
    Workshop reopened(shop.level());
    reopened.wait(2);
    EXPECT_TRUE(is_near(reopened.position(crate), shop.position(slope) + y_axis / 2.0f, 0.2f));
    EXPECT_EQ(reopened.world.physics.awake_count(), 0);
}

TEST(Resizing, ShapeAndMassFollowAndWhatIsGluedOnMakesWay) {
    Workshop shop;
    const ThingId crate = shop.place("crate", {});
    const ThingId ball = shop.place("ball", {0, 0.8f, 0});
    shop.world.glue(crate, ball, Vec3(0, 0.8f, 0));
    shop.world.resize(crate, 2);
    shop.wait(1);
    EXPECT_TRUE(is_near(shop.world.bounds(crate).size(), Vec3(1.6f), 0.01f));
    EXPECT_FLOAT_EQ(shop.world.physics.traits(shop.world.things.at(crate).body).mass, 8 * 22);
    EXPECT_TRUE(is_near(shop.position(ball), {0, 1.6f, 0}, 0.02f));
    EXPECT_FALSE(shop.world.resize(shop.place("person", {5, 0, 0}), 2));
}

TEST(Redefining, ThingsTakeTheirNewShapeWhereTheyAreAndKeepTheirJoints) {
    Workshop shop;
    auto& block = const_cast<Block&>(*shop.blocks.find("ball")); // NOLINT(*-const-cast)
    const ThingId ball = shop.place("ball", {0, 3, 0});
    shop.world.rope({ThingId::none, {0, 5, 0}}, {ball, shop.middle(ball)});
    shop.wait(1);
    block.shape = {Solid::sphere({0, 0.3f, 0}, 1)};
    block.paint = x_axis;
    shop.world.things.redefine();
    shop.wait(1);
    EXPECT_NEAR(shop.world.bounds(ball).low.y, 2.3f, 0.02f);
    EXPECT_EQ(shop.world.things.at(ball).look.paint, x_axis);
}

TEST(CollisionLayers, ThoseToldNotToCollidePassThroughEachOtherButNotTheLawn) {
    Workshop shop;
    shop.place("crate", {});
    const ThingId top = shop.place("crate", {0, 0.8f, 0});
    shop.world.set_layer(top, 3);
    shop.wait(1);
    EXPECT_NEAR(shop.position(top).y, 0.8f, 0.02f);
    shop.world.set_layers_collide(0, 3, false);
    shop.wait(1);
    EXPECT_NEAR(shop.position(top).y, 0, 0.02f);
}

TEST(Triggers, APersonEntersOnceThroughSleepAndATumbleAndLeavesWhenRemoved) {
    Workshop shop;
    const ThingId zone = shop.world.add_zone({}, {8, 3, 8});
    const ThingId person = shop.place("person", {});
    shop.place("gate", {2, 0, 2});
    shop.wait(2);
    shop.world.creatures.stagger(person, {0, 0, -4});
    shop.wait(6);
    ASSERT_EQ(shop.events_of(entered).size(), 1);
    EXPECT_EQ(shop.events_of(entered)[0].thing, zone);
    EXPECT_EQ(shop.events_of(entered)[0].other, person);
    EXPECT_TRUE(shop.events_of(left).empty());
    shop.tick({command::Remove{person}});
    EXPECT_EQ(shop.events_of(left).size(), 1);
}

TEST(Triggers, CanBePointedAtAndCarriedButHoldNothingUp) {
    Workshop shop;
    const ThingId star = shop.place("star", {0, 1, 0});
    shop.world.add_zone({0, 5, 0}, Vec3(1));
    const Ray down{{0, 9, 0}, -y_axis};
    EXPECT_EQ(shop.world.physics.cast_ray(down, 20, Ignored::only_the_unseen())->owner, star);
    EXPECT_EQ(shop.world.physics.cast_ray(down, 20)->owner, ThingId::none);

    const ThingId crate = shop.place("crate", {0, 2.5f, 0});
    shop.wait(2);
    EXPECT_NEAR(shop.position(crate).y, 0, 0.02f);
    EXPECT_EQ(shop.events_of(entered).size(), 1);
    EXPECT_EQ(shop.events_of(left).size(), 1);
    shop.carry(star, {3, 0.5f, 0});
    EXPECT_TRUE(is_near(shop.position(star), {3, 0, 0}, 0.3f));
}

TEST(Touches, OnlyListenersHearAndOnlyTheFirstContactEvenAcrossSleep) {
    Workshop shop;
    const ThingId below = shop.place("crate", {});
    const ThingId person = shop.place("person", {0, 1.8f, 0});
    shop.world.listen_for_touches(person, true);
    shop.wait(3);
    ASSERT_EQ(shop.world.physics.awake_count(), 0);
    shop.world.push(below, {0.05f, 0, 0});
    shop.wait(1);
    ASSERT_EQ(shop.events_of(touched).size(), 1);
    const Event touch = shop.events_of(touched)[0];
    EXPECT_EQ(touch.thing, person);
    EXPECT_EQ(touch.other, below);
    EXPECT_TRUE(is_near(touch.push, y_axis * std::sqrt(2 * gravity), 0.3f));

    shop.world.listen_for_all_touches(true);
    shop.world.push(person, {0, 3, 0});
    shop.events.clear();
    shop.wait(1);
    EXPECT_EQ(shop.events_of(touched).size(), 3) << "the crate and the lawn, then both of the pair";
}

TEST(Spawning, CountsAsPlacingOnlyWithinAGesture) {
    Workshop shop;
    shop.world.spawn("crate", Vec3(0));
    shop.tick();
    EXPECT_FALSE(std::ranges::contains(shop.events, Event::Kind::placed, &Event::kind));

    shop.world.begin_gesture();
    shop.world.spawn("crate", Vec3(2, 0, 0));
    shop.world.end_gesture();
    shop.tick();
    EXPECT_EQ(std::ranges::count(shop.events, Event::Kind::placed, &Event::kind), 1);
}

TEST(Abilities, StaleIdsAndBadNumbersChangeNothing) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    Workshop shop;
    Systems& world = shop.world;
    const ThingId real = shop.place("person", {});
    const Bytes before = shop.snapshot();
    for (const auto& [id, x] : {std::pair(ThingId{99}, 1.0f), {real, nan}}) {
        const Vec3 v(x);
        EXPECT_FALSE(world.push(id, v) || world.move(id, v) || world.turn(id, x) ||
                     world.resize(id, x) || world.paint(id, v) || world.light(id, v, x) ||
                     world.set_gravity(id, x) || world.creatures.stagger(id, v) ||
                     world.creatures.look_at(id, v) || world.set_layer(id, 16));
        EXPECT_EQ(world.rope({id, v}, {}), JointId::none);
        EXPECT_EQ(world.glue(id, ThingId::none, v), JointId::none);
        EXPECT_EQ(world.hinge(id, ThingId::none, {}, v), JointId::none);
    }
    EXPECT_EQ(world.glue(real, real), JointId::none);
    EXPECT_FALSE(world.motor(JointId{1}, 1));
    EXPECT_EQ(world.spawn("crate", {}, nan), ThingId::none);
    EXPECT_EQ(world.spawn("wand", {}, 0), ThingId::none);
    EXPECT_EQ(shop.place("wand", {}), ThingId::none);
    EXPECT_EQ(world.add_zone({}, Vec3(nan)), ThingId::none);
    EXPECT_TRUE(shop.snapshot() == before);
}

TEST(ScriptEdits, AreStepsOfUndoExceptForLayoutAndBorrowing) {
    Workshop shop;
    const ThingId crate = shop.place("crate", {});
    const ScriptKey key = ScriptKey::of_thing(crate);
    const ScriptKey copy = ScriptKey::of_block("mine");
    shop.tick({command::SetScript{key, Script{"a()"}}, command::SetScript{key, Script{"a()"}},
               command::SetScript{key, Script{"a()", "moved"}}});
    shop.world.editor.borrow(copy, "b()");
    shop.tick({command::Undo{}});
    EXPECT_EQ(shop.level().scripts.ids(), std::vector{copy});
    shop.tick({command::Redo{}, command::Remove{crate}});
    EXPECT_FALSE(shop.level().scripts.contains(key));
    shop.tick({command::Undo{}});
    EXPECT_EQ(shop.level().scripts.at(key), (Script{"a()", "moved"}));

    const ThingId spawned = shop.world.spawn("ball", {3, 0, 0}, 0);
    EXPECT_TRUE(shop.world.editor.set_script(ScriptKey::of_thing(spawned), Script{"c()"}));
    shop.world.remove(spawned);
    EXPECT_EQ(shop.level().scripts.size(), 2);
}

} // namespace romp::test
