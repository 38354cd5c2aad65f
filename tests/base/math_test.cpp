#include "base/math.hpp"
#include "base/random.hpp"

#include <gtest/gtest.h>

namespace romp {

TEST(Maths, TrigonometryAgreesWithTheCLibrary) {
    Random random(1);
    for (int sample = 0; sample < 10'000; ++sample) {
        const float x = random.between(-200, 200);
        const float y = random.between(-200, 200);
        EXPECT_NEAR(sine(x), std::sin(static_cast<double>(x)), 1e-7);
        EXPECT_NEAR(cosine(x), std::cos(static_cast<double>(x)), 1e-7);
        EXPECT_NEAR(arc_tangent(y, x), std::atan2(static_cast<double>(y), x), 3e-7);
    }
    EXPECT_EQ(sine(0), 0);
    EXPECT_EQ(cosine(0), 1);
    EXPECT_EQ(arc_tangent(0, 0), 0);
}

TEST(Maths, AQuarterTurnOfYawTakesZToX) {
    EXPECT_LT(glm::distance(turn_by_yaw(pi / 2) * z_axis, x_axis), 1e-6f);
    EXPECT_FLOAT_EQ(yaw_of(x_axis), pi / 2);
}

TEST(Maths, TheTurnBetweenTwoDirectionsJoinsThemEvenWhenTheyAreOpposite) {
    for (const Vec3 from : {x_axis, y_axis, glm::normalize(Vec3(1, 2, 3))}) {
        for (const Vec3 to : {from, -from, z_axis}) {
            EXPECT_LT(glm::distance(turn_between(from, to) * from, to), 1e-5f);
        }
    }
}

TEST(Maths, APoseItsMatrixAndItsInverseAgree) {
    const Pose pose{{1, 2, 3}, turn_about(glm::normalize(Vec3(1, 1, 0)), 0.7f)};
    const Vec3 point{4, -5, 6};
    EXPECT_LT(glm::distance(pose * point, Vec3(pose.matrix() * Vec4(point, 1))), 1e-5f);
    EXPECT_LT(glm::distance(pose.inverse() * (pose * point), point), 1e-5f);
}

} // namespace romp
