#include "screens/land/covered_lawn.hpp"

#include <gtest/gtest.h>

namespace romp::test {

TEST(CoveredLawn, OnlyWhatIsFlatAndOnTheGroundSmothersFlowers) {
    Model slab;
    slab.bounds = {{-1, 0, -1}, {1, 0.1f, 1}};
    const auto at = [&](Vec3 place, Vec3 size) {
        return Instance{.model = &slab, .transform = Pose{place}.matrix(size)};
    };
    const std::array drawn{at({5, 0, -3}, Vec3(1)), at({-5, 0, 0}, {1, 10, 1}),
                           at({0, 2, 5}, Vec3(1)), at({900, 0, 0}, Vec3(1))};
    const CoveredLawn lawn(drawn);
    EXPECT_TRUE(lawn.smothers({5, 0, -3}));
    EXPECT_TRUE(lawn.smothers({6.2f, 0, -3})) << "Its flowers reach in from beside the rug.";
    EXPECT_FALSE(lawn.smothers({7, 0, -3}));
    EXPECT_FALSE(lawn.smothers({-5, 0, 0})) << "A box hides them by itself.";
    EXPECT_FALSE(lawn.smothers({0, 0, 5}));
    EXPECT_FALSE(lawn.smothers({45, 0, 0})) << "The trees beyond the fence stay.";
}

} // namespace romp::test
