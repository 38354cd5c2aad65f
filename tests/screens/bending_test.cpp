#include "assets/sculpt.hpp"
#include "screens/view/soft/bending.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace romp::test {
namespace {

/// A square metre of cloth, well above the lawn, whose skin has never been asked for.
class Bending : public testing::Test {
protected:
    Bending() {
        SoftForm sheet{.softness = {.kind = Softness::Kind::sheet}, .counts = {5, 5, 1}};
        for (std::size_t node = 0; node < 25; ++node) {
            const Vec3 cell = sheet.cell(node);
            sheet.rest.emplace_back(cell.x / 4 - 0.5f, 0, cell.y / 4 - 0.5f);
        }
        pose.points.assign_range(sheet.rest);
        pose.form = std::make_shared<const SoftForm>(std::move(sheet));
    }

    bool is_drawn_bent() {
        const Mat4 placed = Pose{{0, 2, 0}}.matrix();
        DrawList list;
        list.instances.push_back({.model = model.get(), .transform = placed});
        skins.bend(list, 0, placed, bend, 1);
        return list.instances.front().model->joint_count == 26 && list.joints.size() == 26;
    }

    ModelRef model = sculpt::finish({sculpt::box({1, 0.02f, 1}).part()});
    SoftPose pose;
    Bend bend;
    SoftSkins skins;
};

} // namespace

TEST_F(Bending, OneThatHasLostItsShapeIsBentInItsFirstFrame) {
    pose.points[12].y += 0.1f;
    bend.follow(pose);
    EXPECT_FALSE(bend.is_fresh());
    EXPECT_TRUE(is_drawn_bent());
}

TEST_F(Bending, AFreshOneIsDrawnAsItIsUntilItsSkinHasBeenMade) {
    // So fine a skin takes far longer to make than to ask for.
    model = sculpt::finish({sculpt::ellipsoid({0.5f, 0.02f, 0.5f}, 400).part()});
    bend.follow(pose);
    int drawn_unbent = 0;
    for (; !is_drawn_bent() && drawn_unbent < 30'000; ++drawn_unbent) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    EXPECT_GT(drawn_unbent, 0);
    EXPECT_TRUE(is_drawn_bent());
}

TEST_F(Bending, AFreshOneMayGoWithoutItsSkinForATenthOfASecond) {
    for (int tick = 0; tick < ticks_per_second / 10; ++tick) {
        bend.follow(pose);
        EXPECT_TRUE(bend.is_fresh());
    }
    bend.follow(pose);
    EXPECT_TRUE(is_drawn_bent());
    EXPECT_EQ(model.use_count(), 1);
}

} // namespace romp::test
