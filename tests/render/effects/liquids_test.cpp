#include "assets/sculpt.hpp"
#include "render/studio.hpp"

namespace romp {
namespace {

struct Puddle : test::Studio {
    explicit Puddle(Quality quality = Quality::quick) : Studio(quality) {
        list.camera = {{0, 2.5f, 0.1f}, {}};
    }

    /// A square a metre wide, in drops 10 cm apart.
    void spill(Blob like, int layers = 1) {
        for (int layer = 0; layer < layers; ++layer) {
            for (int x = -5; x <= 5; ++x) {
                for (int z = -5; z <= 5; ++z) {
                    like.centre = 0.1f * Vec3(x, layer + 1, z);
                    list.blobs.push_back(like);
                }
            }
        }
    }
};

struct GrandPuddle : Puddle {
    GrandPuddle() : Puddle(Quality::grand) {}
};

TEST_F(GrandPuddle, IsOneSurfaceUnlessItsDropsAreShownApart) {
    const Vec3 between(0.05f, 0.1f, 0.05f);
    spill({.colour = {200, 0, 0}});
    const Vec3 whole = colour_at(between);
    EXPECT_GT(whole.x, 2 * whole.y);

    list.blobs_are_apart = true;
    const Vec3 gap = colour_at(between);
    EXPECT_GT(gap.y, gap.x) << "the lawn shows between them";
}

TEST_F(Puddle, ShowsLessOfWhatIsUnderItTheDeeperItIs) {
    const auto through = [&](Vec3 floor, int layers) {
        list.clear();
        place(sculpt::finish({sculpt::box({2, 0.02f, 2}).paint(floor).part()}), {});
        spill({.colour = {60, 180, 255}, .opacity = 0}, layers);
        return colour_at({}).y;
    };
    const float shallow = through(Vec3(1), 1) - through(Vec3(0), 1);
    const float deep = through(Vec3(1), 6) - through(Vec3(0), 6);
    EXPECT_GT(shallow, 40);
    EXPECT_LT(deep, 0.8f * shallow);
}

TEST_F(Puddle, GlowsWhenHotAndIsHiddenByWhatIsInFront) {
    spill({.colour = {40, 40, 40}, .heat = 255});
    EXPECT_GT(colour_at({}).x, 180);
    place(sculpt::finish({sculpt::box(Vec3(0.4f)).paint({0, 0, 1}).part()}), y_axis);
    EXPECT_LT(colour_at({}).x, 100);
}

} // namespace
} // namespace romp
