#include "assets/sculpt.hpp"
#include "render/studio.hpp"

namespace romp {
namespace {

using namespace sculpt;
using Materials = test::Studio;
using Pixels = std::vector<std::uint8_t>;

constexpr Vec3 left{-1, 1, 0};
constexpr Vec3 right{1, 1, 0};

/// Its left half is one colour, and its right another.
Material::Map halves(Pixels both) {
    return {.picture = std::make_shared<Image>(2, 1, std::move(both)), .blocky = true};
}

Mesh sheet() {
    Mesh mesh = polygon({{-2, 0, 0}, {2, 0, 0}, {2, 2, 0}, {-2, 2, 0}}).mesh();
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv = {(vertex.position.x + 2) / 4, 1 - vertex.position.y / 2};
        vertex.second_uv = 1.0f - vertex.uv;
    }
    return mesh;
}

ModelRef wall(Material material = {}) {
    return finish({{sheet(), std::move(material)}});
}

} // namespace

TEST_F(Materials, AMaskLetsTheViewAndTheSunThroughAndABlendTintsWhatIsBehind) {
    const Vec3 behind = colour_at(left);
    const Vec3 to_ground = -list.to_sun / list.to_sun.y;
    list.camera.eye.z *= -1;
    const float open = colour_at(right + to_ground).y;
    const Material::Map fading = halves({255, 0, 0, 100, 255, 0, 0, 255});
    place(wall({.two_sided = true, .texture = fading, .alpha = Material::Alpha::mask}), {});
    EXPECT_LT(colour_at(right + to_ground).y, 0.8f * open);
    EXPECT_GT(colour_at(left + to_ground).y, 0.9f * open);

    list = {};
    place(wall({.texture = fading, .alpha = Material::Alpha::mask}), {});
    EXPECT_EQ(colour_at(left), behind);
    const Vec3 solid = colour_at(right);
    list.clear();
    place(wall({.texture = fading, .alpha = Material::Alpha::blend}), {});
    EXPECT_LT(glm::distance(colour_at(left), glm::mix(behind, solid, 100.0f / 255)), 8);
    EXPECT_LT(glm::distance(colour_at(right), solid), 8);
}

TEST_F(Materials, ANormalMapTurnsASurfaceTowardTheSunWithNoTangents) {
    for (const auto& [sun, leaning] :
         {std::pair(Vec3(1, 0, 0.2f), Pixels{37, 128, 218, 255, 218, 128, 218, 255}),
          {Vec3(0, 1, 0.2f), Pixels{128, 37, 218, 255, 128, 218, 218, 255}}}) {
        list = {.to_sun = glm::normalize(sun)};
        place(wall({.colour = Vec4(0.4f), .normal_map = halves(leaning)}), {});
        EXPECT_GT(colour_at(right).x, colour_at(left).x + 25);
    }
}

TEST_F(Materials, EmissionAndOcclusionFollowTheirMapsAndEitherUv) {
    Material::Map dark_then_light = halves({0, 0, 0, 255, 255, 255, 255, 255});
    place(wall({.colour = {0, 0, 0, 1}, .emission = x_axis, .emission_map = dark_then_light}), {});
    EXPECT_GT(colour_at(right).x, colour_at(left).x + 150);
    list.clear();
    dark_then_light.second_uv = true;
    place(wall({.occlusion_map = dark_then_light}), {});
    EXPECT_GT(colour_at(left).z, colour_at(right).z + 40);
}

TEST_F(Materials, EachInstanceHasItsOwnVariantMetalAndGrid) {
    const ModelRef red =
        wall({.texture = halves({255, 0, 0, 255, 255, 0, 0, 255}), .takes_variant = true});
    place(red, {-2.3f, 0, 0});
    Finish& other = place(red, {2.3f, 0, 0}).finish;
    other.variant = std::make_shared<Image>(1, 1, Pixels{0, 0, 255, 255});
    EXPECT_GT(colour_at(left).x, 2 * colour_at(left).z);
    EXPECT_GT(colour_at(right).z, 2 * colour_at(right).x);

    list.camera = {{1, 1, 2}, right};
    const Vec3 between{1.37f, 1.37f, 0};
    const Vec2 plain{colour_at(right).z, colour_at(between).z};
    other.gridded = true;
    EXPECT_LT(colour_at(right).z, 0.9f * plain.x);
    EXPECT_EQ(colour_at(between).z, plain.y);
    const Vec3 painted = colour_at(between);
    other.metal = 1.0f;
    EXPECT_GT(glm::distance(colour_at(between), painted), 10);
}

TEST_F(Materials, AGhostShowsWhatIsBehindItAndAnOutlineShowsThroughWhatIsInFront) {
    const Vec3 behind = colour_at(right);
    Finish& finish = place(wall({.colour = {0, 0, 1, 1}}), {}).finish;
    const Vec3 solid = colour_at(right);
    finish.opacity = 0.5f;
    EXPECT_LT(glm::distance(colour_at(right), (behind + solid) / 2.0f), 8);

    finish = {.outlined = true};
    place(wall({.colour = {0, 0, 1, 1}}), {0, -1, 1}, Vec3(3));
    const Image picture = capture();
    int crossings = 0;
    for (int x = 0; x < side; ++x) {
        const Vec4 pixel = test::pixel_at(picture, {x, side / 2});
        crossings += pixel.x > 100 ? 1 : 0;
    }
    EXPECT_TRUE(crossings >= 2 && crossings <= 6) << crossings;
}

TEST_F(Materials, AMorphMovesItsVerticesByItsInstancesWeight) {
    Mesh mesh = sheet();
    mesh.morphs = {{1, {mesh.vertices.size(), {.position = {4, 0, 0}}}}};
    place(finish({{mesh, {.colour = {0, 0, 1, 1}}}}, {}, 1), {}).first_weight = 1;
    list.joints = {Mat4(1)};
    list.weights = {1, 1, 0};
    EXPECT_GT(colour_at(left).z, 2 * colour_at(left).y);
    list.weights.back() = 0.5f;
    EXPECT_LT(colour_at(left).z, colour_at(left).y);
    EXPECT_GT(colour_at(right).z, 2 * colour_at(right).y);
}

TEST_F(Materials, ThirtyLampsShineWhateverOthersAreOutOfView) {
    const float unlit = colour_at({2, 0, -4}).x;
    for (int lamp = 0; lamp < 500; ++lamp) {
        list.lights.push_back({.position = lamp < 30 ? -x_axis : Vec3(0, 0, 30), .reach = 1});
    }
    list.lights.push_back({.position = {2, 0.5f, -4}, .reach = 1});
    EXPECT_GT(colour_at({2, 0, -4}).x, unlit + 20);
}

TEST_F(Materials, UsualWeatherIsASunnyDayAndEachPartOfItCanChange) {
    list.camera = {{0, 3, 12}, {0, 2, 0}};
    const Vec3 up_high{0, 12, -60};
    const Vec3 grass = colour_at({});
    const Vec3 sky = colour_at(up_high);
    list.weather.emplace();
    EXPECT_LT(glm::distance(colour_at({}), grass) + glm::distance(colour_at(up_high), sky), 3);
    list.weather->ground = x_axis;
    EXPECT_GT(colour_at({}).x, 3 * colour_at({}).y);
    list.weather->atmosphere.sun.colour = {};
    list.weather->atmosphere.ambient.above = Vec3(0.05f);
    list.weather->atmosphere.sky = {.high = {}, .low = {}, .horizon = {}, .puffs = 0};
    EXPECT_LT(colour_at(up_high).z, 0.4f * sky.z);
    const float dark = colour_at({}).x;
    list.weather->atmosphere.ambient.above = Vec3(0.6f);
    EXPECT_GT(colour_at({}).x, 2 * dark);
}

} // namespace romp
