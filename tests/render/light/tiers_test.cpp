// What the richer tiers add to a picture, and the weather at any tier.
#include "assets/sculpt.hpp"
#include "render/studio.hpp"

namespace romp {
namespace {

using namespace sculpt;

using Outdoors = test::Studio;

struct Grand : test::Studio {
    Grand() : Studio(Quality::grand) {}

    Atmosphere& darken() {
        Atmosphere& night = list.weather.emplace().atmosphere;
        night.sun.colour = {};
        night.ambient = {Vec3(0.02f), Vec3(0.02f)};
        night.sky = {.high = {}, .low = {}, .horizon = {}, .disc = {}, .puffs = 0};
        return night;
    }
};

ModelRef block_of(Vec3 size, Material material = {}) {
    return finish({box(size).part(std::move(material))});
}

} // namespace

TEST_F(Grand, AHillShadowsAValleyFarAwayAsSeenFromTheAirAtTheEdgeOfTheWorld) {
    const Vec3 home{19'000, 0, -19'000};
    list.camera = {home + Vec3(0, 153, 8), home + Vec3(0, 150, 0)};
    list.to_sun = glm::normalize(Vec3(-2, 1, 0));
    const Vec3 valley = home + Vec3(0, 0, -330);
    const float open = colour_at(valley).y;
    place(finish({ellipsoid({30, 50, 60}).part()}), valley - x_axis * 70.0f);
    EXPECT_LT(colour_at(valley).y, 0.93f * open);
}

TEST_F(Grand, ALampCastsShadowsAllRoundButNotOfItsOwnPost) {
    darken().grade.bloom = 0;
    list.camera = {{0, 12, 0.1f}, {}};
    list.lights.push_back({.position = y_axis, .reach = 9});
    place(block_of({0.3f, 2.4f, 0.3f}), {});
    place(block_of(Vec3(0.8f)), {1.5f, 0.4f, 0});
    place(block_of(Vec3(0.8f)), {0, 0.4f, -1.5f});
    const float open = colour_at({-3.5f, 0, 0}).x;
    EXPECT_GT(open, 80);
    EXPECT_LT(colour_at({3.5f, 0, 0}).x, 0.6f * open);
    EXPECT_LT(colour_at({0, 0, -3.5f}).x, 0.6f * open);
    list.lights[0].casts_shadows = false;
    EXPECT_NEAR(colour_at({3.5f, 0, 0}).x, open, 12);
}

TEST_F(Grand, EachOfThreeHundredLampsLightsItsOwnPatch) {
    darken().grade.bloom = 0;
    list.camera = {{0, 26, 0.1f}, {}};
    for (int lamp = 0; lamp < 300; ++lamp) {
        const glm::ivec2 at(lamp % 20 - 10, lamp / 20 - 7);
        list.lights.push_back({.position = {at.x, 0.2f, at.y},
                               .reach = 0.55f,
                               .colour = lamp % 3 == 0 ? x_axis : z_axis});
    }
    const Image image = capture();
    for (const Light& light : list.lights) {
        const Vec2 pixel = list.camera.pixel_of(flat(light.position), Vec2(side)).value_or(Vec2());
        const Vec3 shown = test::pixel_at(image, pixel);
        ASSERT_GT(glm::dot(shown, light.colour), 2 * glm::dot(shown, Vec3(1, 0, 1) - light.colour));
    }
}

TEST_F(Grand, ACornerIsDarkerThanOpenGroundWithNoSunToCastShadows) {
    list.weather.emplace().atmosphere.sun.colour = {};
    list.camera = {{0, 2, 3}, {}};
    const Vec3 corner{0, 0, 0.08f};
    const Vec3 clear{0, 0, 1.2f};
    const Vec2 open{colour_at(corner).y, colour_at(clear).y};
    place(block_of({6, 2, 1}), {0, 1, -0.5f});
    EXPECT_LT(colour_at(corner).y, 0.9f * open.x);
    EXPECT_NEAR(colour_at(clear).y, open.y, 3);
}

TEST_F(Grand, WhatShinesBloomsPastItsEdge) {
    Atmosphere& night = darken();
    list.camera = {{0, 9, 7}, {0, 9, 0}};
    place(block_of(Vec3(1), {.emission = {9, 0, 0}}), list.camera.target);
    const Vec3 beside{0.8f, 9, 0};
    EXPECT_GT(colour_at(beside).x, 40);
    night.grade.bloom = 0;
    EXPECT_LT(colour_at(beside).x, 3);
}

TEST_F(Grand, TheSkysGlowLightsTheSideThatFacesItAndShowsInAMirror) {
    darken().sky.glow = {3, 0, 0};
    list.to_sun = glm::normalize(Vec3(1, 0.1f, 0));
    list.camera = {{0, 1, 20}, y_axis, from_degrees(7)};
    Instance& ball = place(finish({ellipsoid(Vec3(1), 32).part({.roughness = 1})}), y_axis);
    EXPECT_GT(colour_at({0.75f, 1, 0}).x, colour_at({-0.75f, 1, 0}).x + 20);
    ball.finish = {.metal = 1.0f, .roughness = 0.1f};
    EXPECT_GT(colour_at({0.7f, 1.07f, 0}).x, colour_at({0.4f, 1.7f, 0}).x + 60);
}

TEST_F(Outdoors, ASpotLightsOnlyWithinItsCone) {
    const Vec2 unlit{colour_at({-1, 0, 0}).x, colour_at({1, 0, 0}).x};
    list.lights.push_back(
        {.position = {0, 2, 0}, .reach = 9, .direction = {-1, -2, 0}, .cone = from_degrees(50)});
    EXPECT_GT(colour_at({-1, 0, 0}).x, unlit.x + 20);
    EXPECT_EQ(colour_at({1, 0, 0}).x, unlit.y);
}

TEST_F(Outdoors, FogHidesAllThatIsPastItAndLeavesNoLineAtTheHorizon) {
    Atmosphere& air = list.weather.emplace().atmosphere;
    air.fog = {.fog_start = 120, .fog_end = 380};
    air.sky.puffs = 0;
    air.sky.glow = Vec3(0.3f);
    list.camera = {{0, 150, 0}, {0, 150, -9}};
    EXPECT_LT(glm::distance(colour_at({0, 0, -420}), colour_at({0, 149, -9000})), 4);
    const Image empty = capture();
    place(block_of({900, 500, 20}), {0, 0, -400});
    const Image with_a_cliff = capture();
    EXPECT_EQ(renderer->stats().instances_drawn, 1);
    for (const auto [before, after] : std::views::zip(empty.rgba, with_a_cliff.rgba)) {
        ASSERT_NEAR(before, after, 3);
    }
}

TEST_F(Outdoors, StarsComeOutAndRainFalls) {
    Atmosphere& night = list.weather.emplace().atmosphere;
    night.sky = {.high = {}, .low = {}, .horizon = {}, .disc = {}, .puffs = 0};
    list.camera = {{0, 9, 0}, {0, 14, -9}, from_degrees(15)};
    const auto specks = [&] {
        return std::ranges::count_if(capture().rgba,
                                     [](int value) { return value > 30 && value < 255; });
    };
    EXPECT_EQ(specks(), 0);
    night.sky.stars = 1;
    EXPECT_GT(specks(), 20);
    night.sky.stars = 0;
    night.rain = 1;
    EXPECT_GT(specks(), 20);
}

TEST_F(Outdoors, WhatIsSeeThroughIsBlendedFromFarToNearInWhateverOrderItIsListed) {
    list.camera = {{0, 5, 7}, {0, 5, 0}};
    const Vec3 size{2, 2, 0.1f};
    place(block_of(size, {.colour = {1, 0, 0, 0.6f}, .alpha = Material::Alpha::blend}), {0, 5, 1});
    place(block_of(size, {.colour = {0, 1, 0, 1}}), {0, 5, 0}).finish.opacity = 0.6f;
    place(block_of(size, {.colour = {0, 0, 0, 1}}), {0, 5, -1}).finish.opacity = 0.6f;
    const Vec3 shown = colour_at(list.camera.target);
    EXPECT_GT(shown.x, 1.3f * shown.y);
    EXPECT_GT(shown.y, shown.z + 20);
    std::ranges::reverse(list.instances);
    EXPECT_EQ(colour_at(list.camera.target), shown);
}

TEST_F(Outdoors, AScrollingTextureSlidesWithTime) {
    Mesh mesh = polygon({{-2, 0, 0}, {2, 0, 0}, {2, 2, 0}, {-2, 2, 0}}).mesh();
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv.x = (vertex.position.x + 2) / 4;
    }
    const auto halves =
        std::make_shared<Image>(2, 1, std::vector<std::uint8_t>{255, 0, 0, 255, 0, 0, 255, 255});
    place(finish({{mesh, {.texture = {.picture = halves, .blocky = true}}}}), {}).finish.scroll = {
        0.1f, 0};
    const auto is_red = [&](float x) { return colour_at({x, 1, 0}).x > colour_at({x, 1, 0}).z; };
    EXPECT_TRUE(is_red(-1.5f) && !is_red(0.5f));
    list.seconds = 2.5f;
    EXPECT_TRUE(!is_red(-1.5f) && is_red(0.5f));
}

TEST_F(Outdoors, AFarModelComesToBeDrawnWithFewerTrianglesAndLooksTheSame) {
    const Vec3 spot{0, 3, -20};
    place(finish({ellipsoid(Vec3(1), 48).paint(x_axis).part()}), spot).casts_shadow = false;
    const Vec3 before = colour_at(spot);
    const std::int64_t triangles = renderer->stats().triangles;
    for (int frame = 0; frame < 5000 && renderer->stats().instances_simplified == 0; ++frame) {
        renderer->draw(list, nullptr, side, side);
    }
    EXPECT_LT(glm::distance(colour_at(spot), before), 25);
    EXPECT_LT(5 * renderer->stats().triangles, triangles);
}

} // namespace romp
