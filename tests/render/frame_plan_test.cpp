#include "assets/sculpt.hpp"
#include "render/plan/frame_plan.hpp"

#include <gtest/gtest.h>

namespace romp {
namespace {

class Planning : public testing::Test {
protected:
    FramePlan plan_for(std::initializer_list<Vec3> positions,
                       Framing framing = Framing::on_the_lawn) const {
        DrawList list;
        for (const Vec3 position : positions) {
            list.instances.push_back({model.get(), Pose{position}.matrix()});
        }
        FramePlan plan;
        plan.remake(list, size, framing, Tier{});
        return plan;
    }

    static constexpr Vec2 size{1280, 720};
    ModelRef model =
        sculpt::finish({sculpt::box(Vec3(1)).part()}, {sculpt::box(Vec3(0.9f)).part()});
};

} // namespace

TEST_F(Planning, WhatIsBehindBesideOrNowhereIsCulled) {
    const float nowhere = std::numeric_limits<float>::quiet_NaN();
    EXPECT_EQ(plan_for({{0, 3, 12}, {30, 1, 0}, {0, 30, 0}, Vec3(nowhere)}).seen_count, 0);
}

TEST_F(Planning, WhatOnlyPokesIntoViewIsKept) {
    const Vec3 on_the_edge = Camera{}.ray_through({0, 360}, size).at(8);
    EXPECT_EQ(plan_for({on_the_edge - x_axis * 0.4f}).seen_count, 1);
}

TEST_F(Planning, SimplePartsStandInFarAwayAndInShadowsButNotInPortraits) {
    const FramePlan plan = plan_for({{0, 1, -40}, {0, 1, 0}});
    ASSERT_EQ(plan.seen.size(), 2U);
    EXPECT_FALSE(plan.seen[0].simple);
    EXPECT_TRUE(plan.seen[1].simple);
    EXPECT_TRUE(plan.casters[0].at(0).simple);
    EXPECT_FALSE(plan_for({{0, 1, -40}}, Framing::portrait).seen.at(0).simple);
}

TEST_F(Planning, ACasterGoesOnlyToTheShadowMapsThatNeedIt) {
    const auto maps = [&](Vec3 position) {
        const FramePlan plan = plan_for({position});
        return std::pair(!plan.casters[0].empty(), !plan.casters[1].empty());
    };
    EXPECT_EQ(maps({0, 1, 0}), std::pair(true, false));
    EXPECT_EQ(maps({0, 1, -25}), std::pair(false, true));
    EXPECT_EQ(maps({0, 1, -500}), std::pair(false, false));
}

TEST_F(Planning, ASkinnedInstanceWithTooFewJointsIsLeftOut) {
    model = sculpt::finish(model->parts, {}, 2);
    EXPECT_TRUE(plan_for({{0, 1, 0}}).seen.empty());
}

TEST(ShadowFit, TexelsStayPutAsTheCameraPansAndTurns) {
    const Tier& tier = tier_of(Quality::grand);
    const Vec3 sun = DrawList{}.to_sun;
    const ShadowFit before = fit_shadows({{0, 3, 7}, {0, 1, 0}}, sun, tier);
    const ShadowFit after = fit_shadows({{7.123f, 3, 0.37f}, {0.123f, 1, 0.37f}}, sun, tier);
    for (std::size_t index = 0; index < before.cascades.size(); ++index) {
        const Mat4 change = after.cascades[index].to_clip - before.cascades[index].to_clip;
        const Vec2 texels =
            Vec2(change * Vec4(1, 2, 3, 1)) * (static_cast<float>(tier.cascade_side) / 2);
        EXPECT_GT(glm::length(texels), 1);
        EXPECT_LT(glm::distance(texels, glm::round(texels)), 0.01f);
    }
}

} // namespace romp
