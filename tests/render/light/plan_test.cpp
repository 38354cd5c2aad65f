#include "assets/sculpt.hpp"
#include "base/random.hpp"
#include "render/plan/frame_plan.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace romp {
namespace {

using namespace sculpt;

constexpr Vec2 picture{1280, 720};

struct Plans : testing::Test {
    const FramePlan& planned(Quality quality = Quality::grand) {
        plan.remake(list, picture, Framing::on_the_lawn, tier_of(quality));
        return plan;
    }
    Instance& place(const ModelRef& model, Vec3 position) {
        return list.instances.emplace_back(model.get(), Pose{position}.matrix());
    }
    Vec3 anywhere(float reach) {
        return {random.between(-reach, reach), random.between(0, 4), random.between(-reach, reach)};
    }

    ModelRef cube = finish({box(Vec3(1)).part()});
    Random random{3};
    DrawList list;
    FramePlan plan;
};

} // namespace

TEST_F(Plans, AClusterHasEveryLampThatReachesItAndFewThatDoNot) {
    list.camera = {{3, 6, 20}, {0, 0, 0}, 1, {0.2f, -0.1f}};
    for (int lamp = 0; lamp < 400; ++lamp) {
        list.lights.push_back({.position = anywhere(40), .reach = random.between(1, 6)});
    }
    const LampPlan& lamps = planned().lamps;
    ASSERT_GT(lamps.shining.size(), 100U);
    std::size_t listed = 0;
    std::size_t reaching = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const Vec2 pixel =
            picture * Vec2(random.between(0.01f, 0.99f), random.between(0.01f, 0.99f));
        const Vec3 point = list.camera.ray_through(pixel, picture).at(random.between(0.2f, 40));
        const std::vector<std::uint32_t> found = lamps.clusters.lamps_at(point, plan.to_clip);
        listed += found.size();
        const auto reaches = [&](const Light& light) {
            return glm::distance(point, light.position) < light.reach;
        };
        for (const Light& light : list.lights | std::views::filter(reaches)) {
            ++reaching;
            ASSERT_TRUE(std::ranges::contains(found, light.position, [&](std::uint32_t index) {
                return lamps.shining.at(index).position;
            }));
        }
    }
    EXPECT_GT(reaching, 50U);
    EXPECT_LT(listed, 5 * reaching);
}

TEST_F(Plans, TheNearestLampsThatMayCastShadowsDo) {
    for (const float away : {9.0f, 1.0f, 7.0f, 3.0f, 5.0f}) {
        list.lights.push_back({.position = {0, 1, -away}, .casts_shadows = away > 2});
    }
    const LampPlan& lamps = planned(Quality::fine).lamps;
    ASSERT_EQ(lamps.shadows.size(), 2U);
    EXPECT_EQ(lamps.shadows[0].position.z, -3);
    EXPECT_EQ(lamps.shadows[1].position.z, -5);
    EXPECT_TRUE(planned(Quality::quick).lamps.shadows.empty());
}

TEST_F(Plans, EveryInstanceIsWrittenOnceHoweverManyViewsDrawIt) {
    list.lights.push_back({.position = {0, 2, 0}, .reach = 9});
    for (int index = 0; index < 6000; ++index) {
        place(cube, anywhere(30));
    }
    std::size_t written = 0;
    for (const std::span<const PlacedInstance> run : planned().runs) {
        written += run.size();
    }
    std::size_t cast = 0;
    for (const Batch& batch : plan.casters | std::views::join) {
        cast += batch.instance_count;
    }
    EXPECT_LE(written, list.instances.size());
    EXPECT_GT(cast, written);
    ASSERT_EQ(plan.seen.size(), 1U);
    EXPECT_EQ(plan.seen[0].instance_count, static_cast<std::uint32_t>(plan.seen_count));
}

TEST_F(Plans, WhatIsLostInFogIsCulledAndAnOnlookerSeesItAllTheSame) {
    list.weather.emplace().atmosphere.fog = {.fog_start = 10, .fog_end = 30};
    for (const float z : {-20.0f, -30.0f, 50.0f}) {
        place(cube, {0, 1, z});
    }
    EXPECT_EQ(planned().seen_count, 1);
    list.onlooker = Camera{{0, 99, 9}, {}};
    EXPECT_EQ(planned().seen_count, 1);
    EXPECT_EQ(plan.seen.at(0).instance_count, 3U);
}

TEST(Details, EachLevelOfABallHasFewerTrianglesAndStraysAboutAsFarAsItSays) {
    const ModelRef ball = finish({ellipsoid(Vec3(1), 64).part()});
    const Mesh& mesh = ball->parts[0].mesh;
    const std::vector<DetailLevel> levels = simplify(*ball);
    ASSERT_GE(levels.size(), 3U);
    std::size_t before = mesh.indices.size();
    for (const DetailLevel& level : levels) {
        const std::vector<std::uint32_t>& indices = level.indices.at(0);
        EXPECT_LT(indices.size(), std::exchange(before, indices.size()));
        for (const auto corners : indices | std::views::chunk(3)) {
            Vec3 middle{};
            for (const std::uint32_t corner : corners) {
                middle += mesh.vertices.at(corner).position / 3.0f;
            }
            // meshoptimizer's error is a mean, and this is the worst.
            ASSERT_LT(1 - glm::length(middle), 3 * level.error);
        }
    }
    EXPECT_LT(20 * before, mesh.indices.size());
    EXPECT_TRUE(simplify(*finish({{mesh, {.tiling = Tiling{}}}})).empty());
}

TEST_F(Plans, AModelThatIsSeenSmallIsSimplifiedOnlyWhereItIsSmall) {
    const ModelRef ball = finish({ellipsoid(Vec3(1), 48).part()});
    for (const float z : {3.0f, -40.0f, -400.0f}) {
        place(ball, {0, 1, z});
    }
    for (int frame = 0; frame < 10 || plan.details.is_busy(); ++frame) {
        planned();
        plan.details.advance();
        std::this_thread::yield();
    }
    ASSERT_EQ(planned().seen.size(), 3U);
    EXPECT_EQ(plan.seen[0].coarseness, 0);
    EXPECT_GT(plan.seen[1].coarseness, 0);
    EXPECT_GT(plan.seen[2].coarseness, plan.seen[1].coarseness);
}

} // namespace romp
