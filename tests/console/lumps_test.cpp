#include "play/space/lumps.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace romp::console {
namespace {

format::Plane plane_facing(double x, double y, double z, double distance) {
    const auto part = [](double share) {
        return static_cast<std::int16_t>(std::lround(share * format::Plane::one));
    };
    return {part(x), part(y), part(z), part(std::hypot(x, z)), distance, y == 0 ? 0 : 1 / y};
}

/// 2 m wide, and rising 3 m over the 4 m from z = 0 to z = -4.
std::array<format::Plane, 6> wedge() {
    return {plane_facing(1, 0, 0, 1), plane_facing(-1, 0, 0, 1), plane_facing(0, 0, -1, 4),
            plane_facing(0, 0, 1, 0), plane_facing(0, -1, 0, 0), plane_facing(0, 0.8, 0.6, 0)};
}

void expect_near(Number got, Number wanted) {
    EXPECT_NEAR(got.raw(), wanted.raw(), Number(0.001).raw());
}

} // namespace

TEST(Lumps, ADiscRestsOnASlopeByItsUphillEdge) {
    expect_near(top_of(wedge(), {0, 0, -2}, 0).value().height, 1.5);
    expect_near(top_of(wedge(), {0, 0, -2}, 0.4).value().height, 1.8);
    EXPECT_TRUE(top_of(wedge(), {1.3, 0, -2}, 0.4));
    EXPECT_FALSE(top_of(wedge(), {1.5, 0, -2}, 0.4));
}

TEST(Lumps, ABodyIsPushedOutByTheNearestWallAndNeverByTheFloor) {
    const Overlap side = overlap_with_walls(wedge(), {{1.2, 2, -3}, 0.3, 0.1}, true).value();
    EXPECT_EQ(side.normal, (Vec{1, 0, 0}));
    expect_near(side.depth, 0.1);
    EXPECT_EQ(overlap_with_walls(wedge(), {{0, 1.6, -2}, 0.1, 0.1}, false).value().normal.y, 0);
    EXPECT_FALSE(overlap_with_walls(wedge(), {{1.31, 2, -3}, 0.3, 0.1}, true));
}

TEST(Lumps, ARayGoesInAtTheFaceThatItMeetsAndNotFromInside) {
    const Crossing down = crossing(wedge(), {0, 4, -2}, {0, -1, -2}).value();
    expect_near(down.share, 0.5);
    expect_near(down.normal.y, 0.8);
    EXPECT_FALSE(crossing(wedge(), {0, 0.5, -3}, {0, 9, -3}));
    EXPECT_FALSE(crossing(wedge(), {-3, 2, -1}, {3, 2, -1}));
}

} // namespace romp::console
