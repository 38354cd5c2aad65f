#include "base/random.hpp"
#include "game/workshop.hpp"
#include "world/level_file.hpp"

namespace romp::test {
namespace {

constexpr ThingId lawn = ThingId::none;

/// Four driven wheels on a crate, each added as a tool would, and each starting in the lawn.
ThingId build_cart(Workshop& shop) {
    const ThingId crate = shop.place("crate", {});
    for (const Vec3 hub : {Vec3(0.5f, 0.18f, 0.33f), Vec3(-0.5f, 0.18f, 0.33f),
                           Vec3(0.5f, 0.18f, -0.33f), Vec3(-0.5f, 0.18f, -0.33f)}) {
        shop.world.begin_gesture();
        const ThingId tyre = shop.world.spawn("tyre", hub - y_axis * 0.3f, 0);
        shop.world.motor(shop.world.hinge(crate, tyre, hub, x_axis), 360);
        shop.world.end_gesture();
    }
    return crate;
}

Level through_a_file(const Workshop& shop) {
    return level_from_text(level_to_text(shop.level()), "saved", shop.blocks).value();
}

float widest_gap(const Workshop& shop) {
    float widest = 0;
    for (const JointId id : shop.world.joints.all().ids()) {
        widest = std::max(widest, shop.gap(id));
    }
    return widest;
}

void do_something(Workshop& shop, Random& random) {
    Systems& world = shop.world;
    PooledList<ThingId> ids = world.things.all().ids();
    ids.push_back(lawn);
    const ThingId a = random.pick(ids);
    const ThingId b = random.pick(ids);
    const Vec3 spot{random.between(-3, 3), random.between(0, 2), random.between(-3, 3)};
    const auto on = [&](ThingId id) { return id == lawn ? spot : shop.middle(id); };
    const Vec3 at_a = on(a);
    const Vec3 at_b = on(b);
    const float amount = random.between(-2, 2);
    const bool yes = random.chance(0.5f);
    const JointId joint =
        world.joints.all().empty() ? JointId::none : random.pick(world.joints.all().ids());
    constexpr std::array blocks{"person", "person", "crate", "ball",
                                "tyre",   "gate",   "slope", "star"};
    const char* block = random.pick(blocks);
    const std::vector<std::function<void()>> deeds{
        [&] { shop.place(block, spot); },
        [&] { world.spawn(block, spot, amount); },
        [&] { yes ? void(world.remove(a)) : world.obey(command::Remove{a}); },
        [&] { world.push(a, spot * 3.0f, yes ? std::optional(at_a) : std::nullopt); },
        [&] { world.move(a, spot, amount); },
        [&] { world.turn(a, spot.x, amount); },
        [&] {
            world.resize(a, std::abs(amount));
            world.paint(b, spot);
        },
        [&] {
            world.set_gravity(a, amount);
            world.light(b, spot, amount);
        },
        [&] {
            world.set_layer(a, yes ? 1 : 0);
            world.set_layers_collide(0, 1, amount > 0);
        },
        [&] {
            world.listen_for_touches(a, yes);
            world.listen_for_all_touches(amount > 1);
        },
        [&] { yes ? void(world.add_zone(spot, Vec3(2))) : void(world.creatures.look_at(a, b)); },
        [&] {
            world.creatures.stagger(a, spot * 2.0f);
            world.creatures.stand_up(b);
        },
        [&] { world.rope({a, at_a}, {b, at_b}); },
        [&] { world.glue(a, b); },
        [&] { world.motor(world.hinge(a, b, at_b, spot), amount * 200); },
        [&] { yes ? world.remove_joint(joint) : world.motor(joint, amount * 200); },
        [&] {
            world.obey(command::Grab{a, at_a, Playground::toward(at_a)});
            world.obey(command::Carry{Playground::toward(spot)});
        },
        [&] {
            world.obey(random.pick(
                std::array<Command, 3>{command::SetDown{}, command::Fling{}, command::PutBack{}}));
        },
        [&] { world.obey(command::Swing{a, at_a, amount}); },
        [&] { world.obey(command::SetScript{ScriptKey::of_thing(a), Script{block}}); },
        [&] { world.obey(amount < 1 ? Command(command::Undo{}) : command::Redo{}); }};
    random.pick(deeds)();
}

void tinker(Workshop& shop, Random& random, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        if (random.chance(0.2f)) {
            shop.world.begin_gesture();
            do_something(shop, random);
            shop.world.end_gesture();
        } else if (random.chance(0.2f)) {
            do_something(shop, random);
        }
        shop.tick();
    }
}

} // namespace

TEST(Ropes, AreSlackUntilTautAndThenSwingWithThePeriodOfAPendulum) {
    Workshop shop;
    const ThingId crate = shop.place("crate", {0.3f, 5, 0});
    const JointId rope = shop.world.rope({lawn, {0, 6, 0}}, {crate, shop.middle(crate)}, 4);
    shop.wait(0.5f);
    EXPECT_NEAR(shop.position(crate).y, 5 - gravity / 8, 0.06f);
    shop.wait(0.5f);
    EXPECT_NEAR(shop.gap(rope), 4, 0.02f);
    std::vector<Tick> crossings;
    for (int tick = 0; tick < 500; ++tick) {
        const float before = shop.middle(crate).x;
        shop.tick();
        if (before * shop.middle(crate).x < 0) {
            crossings.push_back(tick);
        }
    }
    EXPECT_NEAR(seconds_in(crossings.at(2) - crossings.at(0)), 2 * pi * std::sqrt(4 / gravity),
                0.06f);
}

TEST(Ropes, ABalloonLiftsOnlyWhatItsLiftOutweighs) {
    for (const float size : {0.5f, 1.0f}) {
        Workshop shop;
        const ThingId crate = shop.place("crate", {});
        const ThingId balloon = shop.place("ball", {0, 2, 0});
        shop.world.resize(crate, size);
        shop.world.set_gravity(balloon, -3);
        shop.world.rope({crate, shop.middle(crate)}, {balloon, shop.middle(balloon)});
        shop.wait(2);
        EXPECT_EQ(shop.position(crate).y > 1, 22 * size * size * size < 3 * 1.5f) << size;
    }
}

TEST(Joints, StayOnAPersonWhoFallsAndGetsUp) {
    Workshop shop;
    const ThingId person = shop.place("person", {});
    const ThingId hat = shop.place("ball", {0, 1.7f, 0});
    const JointId glue = shop.world.glue(person, hat);
    const JointId lead = shop.world.rope({lawn, {1, 0, 0}}, {person, {0, 0.9f, 0}}, 1.6f);
    shop.world.creatures.stagger(person, {-7, 0, 0});
    shop.wait(1.4f);
    EXPECT_LT(shop.middle(hat).y, 0.8f);
    shop.wait(6);
    EXPECT_EQ(shop.state(person), Creature::State::standing);
    EXPECT_NEAR(shop.middle(hat).y, 2, 0.1f);
    EXPECT_LT(shop.gap(glue), 0.08f);
    EXPECT_LT(shop.gap(lead), 1.66f);
}

TEST(Carts, DriveStraightAtTheSpeedOfTheirWheelsAndAgainWhenTheLevelIsReopened) {
    Workshop shop;
    const ThingId cart = build_cart(shop);
    Workshop reopened(through_a_file(shop));
    for (Workshop* each : {&shop, &reopened}) {
        each->wait(2);
        for (int second = 0; second < 8; ++second) {
            const Vec3 before = each->position(cart);
            each->wait(1);
            EXPECT_TRUE(is_near(each->position(cart) - before, z_axis * 2.0f * pi * 0.3f, 0.15f));
            EXPECT_GT((each->pose(cart).rotation * y_axis).y, 0.999f);
            EXPECT_LT(widest_gap(*each), 0.01f);
        }
    }
}

TEST(Carts, AreCarriedWholeByAWheelAndSavedWhereTheyAreSetDown) {
    Workshop shop;
    const ThingId cart = build_cart(shop);
    for (const JointId hinge : shop.world.joints.of(cart)) {
        shop.world.motor(hinge, 0);
    }
    shop.wait(1);
    const Level built = shop.level();
    shop.carry(ThingId{3}, {3.5f, 0.3f, -2});
    EXPECT_TRUE(is_near(shop.position(cart), {4, 0.12f, -2.33f}, 0.3f));
    const Workshop reopened(through_a_file(shop));
    EXPECT_TRUE(is_near(reopened.position(cart), shop.position(cart), 0.05f));
    EXPECT_LT(widest_gap(reopened), 0.02f);
    shop.world.editor.undo();
    EXPECT_EQ(shop.level(), built);
    EXPECT_LT(widest_gap(shop), 0.02f);
}

TEST(Carts, AWheelThatIsRemovedComesBackWithItsHinge) {
    Workshop shop;
    build_cart(shop);
    shop.wait(2);
    shop.tick({command::Remove{ThingId{2}}});
    EXPECT_EQ(shop.level().joints.size(), 3);
    shop.world.editor.undo();
    EXPECT_EQ(shop.world.joints.all(), shop.level().joints);
    EXPECT_EQ(shop.level().joints.size(), 4);
    EXPECT_LT(widest_gap(shop), 0.02f);
}

TEST(Gestures, PartsGluedWhileTumbledAreSavedAsTheyLay) {
    Workshop shop;
    const ThingId crate = shop.place("crate", {});
    const ThingId tyre = shop.place("tyre", {2, 0, 0});
    shop.world.push(crate, {5, 6, 1}, Vec3(0, 0.8f, 0.3f));
    shop.wait(0.4f);
    ASSERT_LT((shop.pose(crate).rotation * y_axis).y, 0.8f);
    shop.world.begin_gesture();
    shop.world.glue(crate, tyre);
    shop.world.end_gesture();
    const Workshop reopened(through_a_file(shop));
    EXPECT_LT(widest_gap(reopened), 0.005f);
    EXPECT_TRUE(is_near(reopened.pose(crate) * Vec3(1), shop.pose(crate) * Vec3(1), 0.005f));
}

TEST(Gestures, WhatHappensWithinOneIsOneEditAndAnythingElseIsOnlyPlay) {
    Workshop shop;
    const ThingId crate = shop.place("crate", {});
    const ThingId ball = shop.place("ball", {4, 0, 0});
    const Level before = shop.level();
    shop.world.rope({crate, {}}, {shop.world.spawn("ball", {0, 0, 3}, 0), {0, 0, 3}});
    EXPECT_EQ(shop.level(), before);

    shop.world.begin_gesture();
    shop.world.paint(crate, x_axis);
    shop.world.resize(crate, 2);
    shop.world.remove(ball);
    shop.world.glue(lawn, shop.world.spawn("tyre", {-3, 0, 0}, 0));
    shop.world.end_gesture();
    const Level after = shop.level();
    EXPECT_EQ(after.things.ids(), (std::vector{crate, ThingId{4}}));
    EXPECT_EQ(after.things.at(crate).size, 2);
    EXPECT_EQ(after.joints.size(), 1);

    shop.tick({command::Undo{}});
    EXPECT_EQ(shop.level(), before);
    EXPECT_EQ(shop.world.things.at(crate).look, Thing::Look{});
    shop.tick({command::Redo{}});
    EXPECT_EQ(shop.level(), after);
    EXPECT_EQ(shop.world.things.at(crate).look.paint, x_axis);

    shop.carry(ThingId{4}, {-3, 0.3f, 3});
    EXPECT_TRUE(is_near(shop.position(ThingId{4}), {-3, 0, 3}, 0.3f)) << "glued to the lawn anew";
    EXPECT_LT(Workshop(through_a_file(shop)).gap(after.joints.ids().at(0)), 0.005f);
}

TEST(Determinism, TinkeringIsAlikeOnAnyThreadsAndAfterARestoreAndCanAlwaysBeSavedAndUndone) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Workshop original;
        Random random(seed);
        for (int round = 0; round < 20; ++round) {
            Workshop copy({}, round % 2 == 0 ? 2 : 4);
            copy.restore(original.snapshot());
            Random same = random;
            tinker(original, random, 67);
            tinker(copy, same, 67);
            ASSERT_TRUE(copy.snapshot() == original.snapshot()) << seed << ", " << round;
            const Level saved = through_a_file(original);
            ASSERT_EQ(saved.things, original.level().things);
            ASSERT_EQ(saved.joints, original.level().joints);
            for (const ThingId id : original.world.things.all().ids()) {
                ASSERT_TRUE(within_level(original.position(id))) << seed << ", " << round;
            }
        }
        original.tick({command::PutBack{}});
        original.world.players.acting().hand.hurry();
        while (original.world.editor.steps().can_undo) {
            original.world.editor.undo();
        }
        EXPECT_EQ(original.level(), Level{});
    }
}

} // namespace romp::test
