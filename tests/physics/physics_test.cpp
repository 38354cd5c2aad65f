#include "physics/physics.hpp"

#include <gtest/gtest.h>

namespace romp {
namespace {

const Shape ball{Solid::sphere({}, 0.5f)};

void add_ground(Physics& physics) {
    physics.add_body({Solid::ground(100)}, {.motion = BodyTraits::Motion::fixed}, {});
}

} // namespace

TEST(Shape, BoundsAreExactForRoundSolids) {
    const Pose tilted{{}, turn_about(z_axis, pi / 4)};
    EXPECT_NEAR(bounds_of(ball, tilted).high.y, 0.5f, 1e-6f);
    EXPECT_NEAR(Solid::capsule(-y_axis, y_axis, 0.1f).bounds(tilted).high.y, std::sqrt(0.5f) + 0.1f,
                1e-5f);
    EXPECT_NEAR(Solid::cylinder({}, 1, 4, 0).bounds(tilted).high.y, 3 * std::sqrt(0.5f), 1e-5f);
    EXPECT_NEAR(Solid::cylinder({}, 1, 4, 0).bounds(tilted).high.z, 1, 1e-5f);
}

TEST(Physics, AnImpactComesAtTheSpeedOfTheFall) {
    Physics physics;
    add_ground(physics);
    physics.add_body(ball, {.drag = {0, 0}}, {{0, 2.5f, 0}});
    for (int tick = 0; tick < 100 && physics.impacts().empty(); ++tick) {
        physics.step();
    }
    ASSERT_EQ(physics.impacts().size(), 1);
    EXPECT_NEAR(physics.impacts()[0].speed, std::sqrt(2 * gravity * 2), 0.3f);
}

TEST(Physics, ARayFindsTheNearestBodyThatItIsNotToldToIgnore) {
    Physics physics;
    physics.add_body(ball, {.owner = ThingId{1}}, {{0, 0, -3}});
    physics.add_body(ball, {.owner = ThingId{2}}, {{0, 0, -6}});
    EXPECT_NEAR(physics.cast_ray({}, 10).value().distance, 2.5f, 1e-4f);
    EXPECT_NEAR(physics.cast_ray({}, 10).value().normal.z, 1, 1e-4f);
    EXPECT_EQ(physics.cast_ray({}, 10, ThingId{1}).value().owner, ThingId{2});
    EXPECT_FALSE(physics.cast_ray({}, 2));
}

TEST(Physics, EveryOneOfManyNewBodiesCanBeFoundAtOnce) {
    Physics physics;
    for (int x = 0; x < 3000; ++x) {
        physics.add_body(ball, {}, {Vec3(2 * x, 0, 0)});
    }
    for (int x = 0; x < 3000; x += 37) {
        EXPECT_EQ(physics.overlaps(ball, {Vec3(2 * x, 0.2f, 0)}).size(), 1) << x;
    }
}

TEST(Physics, LimbsCollideUnlessOneHangsFromTheOther) {
    const auto gap_after_overlap = [](std::uint8_t parent_of_second) {
        Physics physics;
        const BodyId first = physics.add_body(ball, {.owner = ThingId{1}, .part = 1}, {});
        const BodyId second = physics.add_body(
            ball, {.owner = ThingId{1}, .part = 2, .parent_part = parent_of_second},
            {{0.5f, 0, 0}});
        for (int tick = 0; tick < 30; ++tick) {
            physics.step();
        }
        return glm::distance(physics.pose(first).position, physics.pose(second).position);
    };
    EXPECT_NEAR(gap_after_overlap(1), 0.5f, 1e-4f);
    EXPECT_GT(gap_after_overlap(0), 0.95f);
}

TEST(Physics, ARemovedBodysIdDoesNotFindItsSuccessor) {
    Physics physics;
    const BodyId old = physics.add_body(ball, {}, {});
    physics.remove_body(old);
    EXPECT_NE(physics.add_body(ball, {}, {}), old);
    EXPECT_THROW(physics.pose(old), std::out_of_range);
}

} // namespace romp
