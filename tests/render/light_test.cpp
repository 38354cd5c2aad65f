#include "assets/sculpt.hpp"
#include "base/colour.hpp"
#include "render/studio.hpp"

namespace romp {
namespace {

using namespace sculpt;
using Lighting = test::Studio;

ModelRef ball(Material material = {}) {
    return finish({ellipsoid(Vec3(1), 32).part(std::move(material))});
}

} // namespace

TEST_F(Lighting, AShadowLiesWhereTheSunSaysFromNearAndFar) {
    for (const float scale : {0.12f, 1.0f, 14.0f}) {
        for (const Vec3 sun : {Vec3(-1, 1, 0), Vec3(1, 1.5f, -0.5f)}) {
            list = {.camera = {Vec3(0, 5, 7) * scale, {}}, .to_sun = glm::normalize(sun)};
            const Vec3 centre = y_axis * 1.5f * scale;
            const Vec3 shadow = centre - sun * (centre.y / sun.y);
            const float open = colour_at(shadow).y;
            const float opposite = colour_at(-shadow).y;

            Instance& caster = place(ball(), centre, Vec3(0.5f * scale));
            EXPECT_LT(colour_at(shadow).y, 0.8f * open) << scale;
            EXPECT_EQ(colour_at(-shadow).y, opposite) << scale;
            caster.casts_shadow = false;
            EXPECT_EQ(colour_at(shadow).y, open) << scale;
        }
    }
}

TEST_F(Lighting, SomethingOutOfSightStillCastsAShadowOnAToy) {
    place(ball(), {0, 1, 0});
    const Vec3 sunny_side = y_axis + list.to_sun;
    const float open = colour_at(sunny_side).x;
    place(ball(), y_axis + list.to_sun * 300.0f);
    EXPECT_LT(colour_at(sunny_side).x, 0.8f * open);
    EXPECT_EQ(renderer->stats().instances_culled, 1);
}

TEST_F(Lighting, ShadowsReachFarBeyondWhatTheCameraLooksAt) {
    const Vec3 shadow{3, 0, -18};
    const float open = colour_at(shadow).y;
    place(ball(), shadow + list.to_sun * 6.0f, Vec3(2));
    EXPECT_LT(colour_at(shadow).y, 0.8f * open);
}

TEST_F(Lighting, AShadowHasASoftEdge) {
    list.to_sun = glm::normalize(Vec3(0, 1, -1));
    list.camera = {{0, 5, 0.01f}, {}, from_degrees(2)};
    place(finish({box(Vec3(1)).part()}), list.to_sun * 3.0f - x_axis * 0.5f);
    const float dark = colour_at(x_axis * -0.06f).y;
    const float light = colour_at(x_axis * 0.06f).y;
    for (const float x : {-0.004f, 0.004f}) {
        EXPECT_NEAR(colour_at(x_axis * x).y, (dark + light) / 2, (light - dark) * 0.35f);
    }
}

TEST_F(Lighting, TheHighlightIsWhereTheSunIsMirroredIntoTheEye) {
    list.camera = {{0, 1, 20}, {0, 1, 0}, from_degrees(7)};
    place(ball({.colour = {0.02f, 0.02f, 0.02f, 1}, .roughness = 0.25f}), y_axis);
    EXPECT_GT(colour_at(y_axis + glm::normalize(list.to_sun + z_axis)).x, 200);
    EXPECT_LT(colour_at(y_axis + list.to_sun).x, 80);
}

TEST_F(Lighting, BrightPaintKeepsItsHue) {
    place(ball(), y_axis).tint = Vec3(1, 0.25f, 0) * 1.2f;
    const Vec3 shown = colour_at(y_axis + list.to_sun) / 255.0f;
    EXPECT_NEAR(linear_from_srgb(shown.y) / linear_from_srgb(shown.x), 0.25f, 0.06f);
    EXPECT_LT(shown.z, 0.35f);
}

TEST_F(Lighting, AGlowIsStrongestAtTheRim) {
    list.camera = {{0, 1, 20}, {0, 1, 0}, from_degrees(7)};
    Instance& black = place(ball({.colour = {0, 0, 0, 1}, .roughness = 1}), y_axis);
    const float unlit = colour_at(y_axis).x;
    black.glow = {0.5f, 0, 0};
    EXPECT_GT(colour_at(y_axis).x, unlit + 30);
    EXPECT_GT(colour_at({0.94f, 1, 0}).x, colour_at(y_axis).x + 30);
}

TEST_F(Lighting, AContactShadeDarkensItsFootprintAndTurnsWithIt) {
    const Vec3 along = turn_by_yaw(0.8f) * x_axis * 1.5f;
    const Vec3 across{along.x, 0, -along.z};
    const float open_along = colour_at(along).y;
    const float open_across = colour_at(across).y;
    list.shades.push_back({.half_size = {2, 0.4f}, .yaw = 0.8f, .roundness = 0});
    EXPECT_LT(colour_at(along).y, 0.8f * open_along);
    EXPECT_EQ(colour_at(across).y, open_across);
}

TEST_F(Lighting, ALampBrightensTheLawnAsFarAsItReaches) {
    const Vec3 near{-1.5f, 0, 0};
    const Vec3 far{1.5f, 0, 0};
    const Vec2 unlit{colour_at(near).x, colour_at(far).x};
    list.lights.push_back({.position = near + y_axis, .reach = 2.5f});
    EXPECT_GT(colour_at(near).x, unlit.x + 20);
    EXPECT_EQ(colour_at(far).x, unlit.y);
}

TEST_F(Lighting, ACoatOfPaintCoversAModelsOwnColourWhereverTheCameraIsShifted) {
    list.camera.shift = {-0.6f, 0.3f};
    Instance& red = place(ball({.colour = {0.8f, 0.05f, 0.05f, 1}}), y_axis, Vec3(0.4f));
    EXPECT_GT(colour_at(y_axis).x, 1.5f * colour_at(y_axis).z);
    red.paint = {0.05f, 0.05f, 0.8f, 1};
    EXPECT_GT(colour_at(y_axis).z, 1.5f * colour_at(y_axis).x);
}

TEST_F(Lighting, TheLawnIsGreenTheSkyBlueAndTheSunOnTheBearingOfItsLight) {
    const Vec3 grass = colour_at({});
    EXPECT_GT(grass.y, 1.2f * std::max(grass.x, grass.z));
    list.camera.target = list.camera.eye + list.to_sun * Vec3(1, 0.2f, 1);
    EXPECT_GT(colour_at(list.camera.target).x, 245);
    list.camera.target = list.camera.eye + list.to_sun;
    list.to_sun = x_axis;
    const Vec3 sky = colour_at(list.camera.target);
    EXPECT_GT(sky.z, 1.5f * sky.x);
}

} // namespace romp
