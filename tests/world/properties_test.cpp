#include "world/properties.hpp"

#include <gtest/gtest.h>

namespace romp {
namespace {

const Section<Placement>& section(std::string_view key) {
    return *std::ranges::find(thing_sections(), key, &Section<Placement>::key);
}

} // namespace

TEST(Properties, SteppingOneAngleAllTheWayRoundLeavesTheOthers) {
    const Property<Placement>& rotation = section("place").properties.at(1);
    for (const int axis : {0, 1, 2}) {
        Placement thing;
        Vec3 wanted{30, -45, 15};
        ASSERT_TRUE(rotation.set(thing, wanted));
        for (int step = 0; step < 24; ++step) {
            Vec3 angles = std::get<Vec3>(rotation.get(thing));
            ASSERT_EQ(angles, wanted) << axis << " " << step;
            angles[axis] += 15;
            rotation.set(thing, angles);
            wanted[axis] += wanted[axis] == 180 ? -345.0f : 15.0f;
        }
    }
}

TEST(Properties, TheAnglesOfAnyTiltGiveThatTiltBack) {
    Placement thing;
    thing.move_to(Pose{{}, turn_about(glm::normalize(Vec3(1, 2, 3)), 2)});
    Placement copy;
    section("place").copy(thing, copy);
    EXPECT_GT(std::abs(glm::dot(copy.pose().rotation, thing.pose().rotation)), 0.99999f);
}

TEST(Properties, AValueIsClampedOrRefusedAndAddsItsSection) {
    Placement thing{.size = 2};
    const Property<Placement>& scale = section("place").properties.at(2);
    EXPECT_TRUE(scale.set(thing, Vec3(99, 1, 0)));
    EXPECT_EQ(std::get<Vec3>(scale.get(thing)), Vec3(20, 1, 0.05f));

    const Property<Placement>& colour = section("light").properties.at(0);
    EXPECT_FALSE(colour.set(thing, 1.0) || colour.set(thing, Vec3(std::nanf(""))) || thing.light);
    EXPECT_TRUE(colour.set(thing, Vec3(0.5f, 0.02f, 1)));
    EXPECT_NEAR(thing.light.value().colour.x, 0.214f, 0.001f);
    EXPECT_EQ(std::get<Vec3>(colour.get(thing)), Vec3(0.5f, 0.02f, 1));

    EXPECT_TRUE(section("breakable").properties.at(4).set(thing, 1e30));
    EXPECT_EQ(thing.breakable.value().seed, 4'294'967'295);
    EXPECT_FALSE(section("body").properties.at(0).set(thing, std::string("sphere")));
}

} // namespace romp
