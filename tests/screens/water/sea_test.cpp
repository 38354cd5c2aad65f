// The sea as it is drawn, and its toys as they are played with.
#include "assets/sculpt.hpp"
#include "game/water/waters.hpp"
#include "render/studio.hpp"
#include "screens/hands.hpp"
#include "screens/water/water_view.hpp"
#include "terrain/shores.hpp"

namespace romp::test {
namespace {

/// Whether a pixel is the red of a marker that nothing covers.
bool is_plain_red(Vec3 colour) {
    return colour.x > 220 && colour.y < 110;
}

class SeaStudio : public Studio, public testing::WithParamInterface<Quality> {
protected:
    SeaStudio() : Studio(GetParam()) {}

    /// Of a small, glowing red thing at `point`, as it is seen from `away`.
    Vec3 marker_colour(Vec3 point, Vec3 away, float size = 0.04f) {
        list.clear();
        list.camera = {point + away, point, size / 2};
        place(marker_, point, {size, size / 8, size});
        view_.draw(list, water, land, seconds);
        return colour_at(point);
    }

    Water water;
    Landscape land;
    double seconds = 0;

private:
    WaterView view_;
    ModelRef marker_ =
        sculpt::finish({sculpt::box(Vec3(1)).paint(Vec3(0)).part({.emission = {1, 0, 0}})});
};

} // namespace

TEST_P(SeaStudio, TheDrawnSurfaceIsWithinThreeCentimetresOfTheOneThatThingsRide) {
    reshape(land, plots_under(land, {Vec3(-1), Vec3(1)}));
    reshape(land, with_sea_bed(land, 0));
    reshape(land, sunk_around_island(land, 5, 0));
    water.sea = Sea{.level = -0.35f, .wind = 22, .choppiness = 1};
    const Waves waves(*water.sea);
    // In the shallows, in the deep, and after a day at the edge of the world.
    for (const auto& [x, when] :
         {std::pair{8.5f, 1.0}, {9.5f, 3.3}, {20, 5}, {27, 8.1}, {19'000, 86'400}}) {
        seconds = when;
        const Vec3 surface{x, waves.at(land, {x, 0, 1}, seconds).height, 1};
        EXPECT_TRUE(is_plain_red(marker_colour(surface + y_axis * 0.03f, {1, 3, 2}))) << x;
        EXPECT_FALSE(is_plain_red(marker_colour(surface - y_axis * 0.03f, {1, 3, 2}))) << x;
    }
}

TEST_P(SeaStudio, ShallowsAreSeenThroughAndDepthsAreNotFromAboveOrWithin) {
    water.sea = Sea{.level = 30, .wind = 0};
    const Vec3 shallow = marker_colour({0, 29.5f, 0}, {0, 3, 1}, 1);
    const Vec3 deep = marker_colour({0, 22, 0}, {0, 11, 1}, 1);
    EXPECT_GT(shallow.x, shallow.z);
    EXPECT_LT(deep.x, deep.z / 2);
    const Vec3 near = marker_colour({0, 27, 0}, {0, 1, 1}, 1);
    const Vec3 far = marker_colour({0, 5, 0}, {0, 20, 1}, 1);
    EXPECT_GT(near.x, near.z);
    EXPECT_LT(far.x, far.z / 2);
}

INSTANTIATE_TEST_SUITE_P(EachQuality, SeaStudio,
                         testing::Values(Quality::quick, Quality::fine, Quality::grand));

TEST(SeaToys, EveryDeviceMakesASeaLaunchesABoatAndSteersIt) {
    for (const Device device : {Device::mouse, Device::finger, Device::pad}) {
        Hands hands(device);
        hands.press("sea").press("world 0 0 0").press("pond").press("world 0 0 0").press("undo");
        hands.press("boat")
            .press("world 0 -0.35 -11")
            .wait(1)
            .press("grab")
            .press("world 0 0.3 -11")
            .wait(1);
        if (device == Device::mouse) {
            hands.step("key down A");
        } else if (device == Device::pad) {
            hands.step("pad axis leftx -1");
        } else {
            hands.step("point screen 0.094 0.635").down().step("finger move 1 0.02 0.635");
        }
        const auto player = hands.wait(1).play(std::nullopt, {});
        const Systems& world = player->world().systems();
        SCOPED_TRACE(std::to_underlying(device));
        EXPECT_TRUE(player->world().level().settings.water.sea);
        EXPECT_TRUE(player->world().level().settings.water.ponds.empty());
        ASSERT_EQ(world.waters->wet().size(), 1U);
        const BodyId boat = world.things.at(world.waters->wet().ids().front()).body;
        EXPECT_GT(glm::length(world.physics.velocity(boat).linear), 1.5f);
        EXPECT_GT(world.physics.velocity(boat).angular.y, 0.7f);
    }
}

} // namespace romp::test
