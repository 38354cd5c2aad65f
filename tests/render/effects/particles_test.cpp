// Particles, marks and sprites, judged by the pictures that they make.
#include "assets/particle_style.hpp"
#include "assets/sculpt.hpp"
#include "render/spray_plan.hpp"
#include "render/studio.hpp"
#include "support/memory_cap.hpp"

namespace romp {
namespace {

constexpr Vec3 pure_red{1, 0, 0};

bool is_red(Vec3 pixel) {
    return pixel.x > 1.15f * std::max(pixel.y, pixel.z);
}

/// One red drop that is thrown along X, and keeps its size.
class Spraying : public test::Studio {
protected:
    explicit Spraying(Quality quality = Quality::quick) : Studio(quality) {
        list.camera = {{0, 2, 12}, {0, 2, 0}};
        list.sprays = {
            {.style = &style, .count = 1, .age = 1, .position = {-3, 4, 0}, .direction = x_axis}};
    }

    Spray& spray() { return list.sprays.front(); }

    std::vector<Vec2> red_pixels() {
        const Image image = capture();
        std::vector<Vec2> found;
        for (int pixel = 0; pixel < side * side; ++pixel) {
            if (const Vec2 at(pixel % side, pixel / side); is_red(test::pixel_at(image, at))) {
                found.push_back(at + 0.5f);
            }
        }
        return found;
    }

    /// In metres, from the middle of all that is red to `point`. It is NaN if nothing is.
    float miss_from(Vec3 point) {
        const std::vector<Vec2> found = red_pixels();
        const Vec2 middle =
            std::ranges::fold_left(found, Vec2(), std::plus()) / static_cast<float>(found.size());
        const Ray ray = list.camera.ray_through(middle, Vec2(side));
        return glm::distance(ray.at(-ray.origin.z / ray.direction.z), point);
    }

    ParticleStyle style{.shape = ParticleStyle::Shape::drop,
                        .life = Vec2(5),
                        .size = Vec2(0.5f),
                        .shrink = 0,
                        .aimed = true,
                        .spread = {},
                        .speed = Vec2(4),
                        .drag = 0,
                        .colours = {pure_red},
                        .glow = 1};
};

class FineSpraying : public Spraying {
protected:
    FineSpraying() : Spraying(Quality::fine) {}
};

using Marking = test::Studio;

} // namespace

TEST_F(Spraying, AParticleFollowsAParabolaWhicheverMomentIsDrawnFirst) {
    style.gravity = 4;
    for (const float seconds : {1.2f, 0.3f, 0.8f}) {
        spray().age = seconds;
        EXPECT_LT(miss_from({-3 + 4 * seconds, 4 - 2 * seconds * seconds, 0}), 0.1f) << seconds;
    }
}

TEST_F(Spraying, DragSlowsItToTheSpeedOfTheWind) {
    style.drag = 2;
    spray().wind = {1, -0.5f, 0};
    spray().age = 2.5f;
    // Small steps of the equation of motion.
    Vec3 position = spray().position;
    Vec3 velocity = 4.0f * x_axis;
    for (int step = 0; step < 2500; ++step) {
        velocity += style.drag * (spray().wind - velocity) * 0.001f;
        position += velocity * 0.001f;
    }
    EXPECT_LT(miss_from(position), 0.1f);
}

TEST_F(Spraying, ItBouncesToTheSquareOfItsBouncinessAndEndsOnTheLawn) {
    style.speed = {};
    style.gravity = 8;
    style.bounce = 0.7f;
    // It falls 4 m in a second, to where it would lie.
    constexpr float rest = 0.1f;
    spray().position.y = 4 + rest;
    spray().age = 1.7f;
    EXPECT_LT(miss_from({-3, rest + 4 * 0.49f, 0}), 0.1f);
    spray().age = 4.9f;
    EXPECT_LT(miss_from({-3, rest, 0}), 0.15f);
}

TEST_F(Spraying, FourTimesTheSizeIsTwiceAsFastUnderTheSameGravity) {
    style.size = Vec2(0.15f);
    style.speed = Vec2(2);
    style.gravity = 4;
    spray().size = 4;
    EXPECT_LT(miss_from({1, 2, 0}), 0.1f);
}

TEST_F(Spraying, AFlowTrailsBehindAMovingSourceAndNoneShowsOutsideItsLife) {
    style.speed = {};
    spray() = {.style = &style,
               .count = 4,
               .age = 2.9f,
               .interval = 1,
               .position = {-3, 3, 0},
               .velocity = {2, 0, 0}};
    for (const float x : {-3.0f, -1.0f, 1.0f}) {
        EXPECT_TRUE(is_red(colour_at({x, 3, 0}))) << x;
    }
    EXPECT_FALSE(is_red(colour_at({3, 3, 0})));
    spray().age = 5.5f;
    EXPECT_FALSE(is_red(colour_at({-3, 3, 0})));
    EXPECT_TRUE(is_red(colour_at({3, 3, 0})));
}

TEST_F(Spraying, ItIsCarriedAlongByItsShareOfTheSourcesVelocity) {
    style.speed = {};
    style.carry = 0.5f;
    spray().velocity = {6, -2, 0};
    EXPECT_LT(miss_from({0, 3, 0}), 0.1f);
}

TEST_F(Spraying, TheyCoverTheirBoxAndTakeATintOnlyIfTheyAskForOne) {
    style.speed = {};
    style.size = Vec2(0.3f);
    spray() = {.style = &style,
               .count = 600,
               .age = 1,
               .position = {0, 3, 0},
               .box = {0.4f, 6, 0.4f},
               .turn = turn_about(z_axis, pi / 2),
               .tint = z_axis};
    EXPECT_TRUE(is_red(colour_at({-2, 3, 0})));
    EXPECT_TRUE(is_red(colour_at({2, 3, 0})));
    EXPECT_FALSE(is_red(colour_at({0, 4, 0})));
    style.tinted = true;
    EXPECT_TRUE(red_pixels().empty());
}

TEST_F(FineSpraying, EveryShapeShowsAndAWallHidesIt) {
    style.size = Vec2(2);
    list.camera.eye.y = 9;
    for (std::size_t shape = 0; shape < ParticleStyle::shape_names.size(); ++shape) {
        style.shape = static_cast<ParticleStyle::Shape>(shape);
        EXPECT_GT(red_pixels().size(), 10) << shape;
    }
    style.shape = ParticleStyle::Shape::flame;
    place(sculpt::finish({sculpt::box({9, 20, 0.1f}).part()}), {0, 4, 4}).tint = z_axis;
    EXPECT_TRUE(red_pixels().empty());
}

TEST(SprayPlan, LeavesOutNonsenseAndWhatThereIsNoRoomFor) {
    const ParticleStyle style;
    const std::vector<Spray> sprays{{.count = 5},
                                    {.style = &style, .count = 5, .age = std::nanf("")},
                                    {.style = &style, .count = 5, .size = 0},
                                    {.style = &style, .count = 33},
                                    {.style = &style, .count = 4'000'000'000},
                                    {.style = &style, .count = 1}};
    SprayPlan plan;
    plan.remake(sprays, 100);
    ASSERT_EQ(plan.sprays.size(), 2);
    EXPECT_EQ(plan.styles.size(), 1);
    EXPECT_EQ(plan.particle_count, 100);
    EXPECT_EQ(plan.sprays[1].first_slot, 33);
    EXPECT_EQ(plan.sprays[1].first_group, 2);
    EXPECT_EQ(plan.group_count, 5);
}

TEST(SprayPlan, BillionsOfParticlesAreCutToAMillionWithLittleMemory) {
    const ParticleStyle style;
    const std::vector<Spray> sprays(100'000, {.style = &style, .count = 100'000});
    const test::MemoryCap cap(16);
    SprayPlan plan;
    plan.remake(sprays, Spray::most_particles);
    EXPECT_EQ(plan.particle_count, 1'048'576);
    EXPECT_EQ(plan.sprays.size(), 11);
}

TEST_F(Marking, AMarkIsPaintedOnlyOnTheNearSideOfItsOwnThing) {
    const ModelRef board = sculpt::finish({sculpt::box({2, 2, 0.05f}).part()});
    place(board, {-1, 1, 0}).finish.decals = {0, 1};
    place(board, {1, 1, 0});
    list.decals = {{.centre = {0, 1, 0},
                    .radius = 2,
                    .normal = z_axis,
                    .kind = MarkKind::splat,
                    .colour = pure_red}};
    EXPECT_TRUE(is_red(colour_at({-0.4f, 1, 0})));
    EXPECT_FALSE(is_red(colour_at({0.4f, 1, 0})));
    list.camera.eye.z *= -1;
    EXPECT_FALSE(is_red(colour_at({-0.4f, 1, 0})));
}

TEST_F(Marking, EveryKindDarkensTheLawnAtItsMiddleAndNotBeyondItsSize) {
    list.camera = {{0, 4, 0.1f}, {}};
    const float grass = colour_at({0.02f, 0, 0}).y;
    const Vec3 beyond = colour_at({0.8f, 0, 0.8f});
    for (std::size_t kind = 0; kind < mark_names.size(); ++kind) {
        list.lawn_decals = {{.radius = 1, .kind = static_cast<MarkKind>(kind)}};
        EXPECT_LT(colour_at({0.02f, 0, 0}).y, grass / 2) << kind;
        EXPECT_EQ(colour_at({0.8f, 0, 0.8f}), beyond) << kind;
    }
}

TEST_F(Spraying, EachSpriteIsADifferentPictureThatFacesTheCamera) {
    list.sprays.clear();
    std::vector<std::vector<Vec2>> seen;
    for (std::size_t picture = 0; picture < sprite_picture_names.size(); ++picture) {
        list.billboards = {{{0, 2, 0}, 3, pure_red, static_cast<SpritePicture>(picture)}};
        list.camera.eye = {0, 2, 12};
        const std::vector<Vec2> pixels = red_pixels();
        EXPECT_GT(pixels.size(), 200) << picture;
        EXPECT_FALSE(std::ranges::contains(seen, pixels)) << picture;
        seen.push_back(pixels);
        list.camera.eye = {12, 2, 0};
        EXPECT_LT(std::abs(std::ssize(red_pixels()) - std::ssize(pixels)), 10) << picture;
    }
}

} // namespace romp
