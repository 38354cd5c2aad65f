#include "assets/sculpt.hpp"
#include "assets/toys/garden.hpp"
#include "render/studio.hpp"

namespace romp {
namespace {

using namespace sculpt;
using Drawing = test::Studio;
using test::pixel_at;

ModelRef red_cube() {
    return finish({box(Vec3(1)).paint(x_axis).part()});
}

bool is_red(Vec3 colour) {
    return colour.x > 2 * colour.y;
}

class Edges : public test::Studio, public testing::WithParamInterface<Quality> {
protected:
    Edges() : Studio(GetParam()) {}
};

} // namespace

TEST_F(Drawing, ManyOfOneModelAreOneDrawCall) {
    const ModelRef cube = red_cube();
    for (int index = 0; index < 200; ++index) {
        place(cube, {0, 1, -index}).casts_shadow = false;
    }
    EXPECT_TRUE(is_red(colour_at(y_axis)));
    EXPECT_EQ(renderer->stats().draw_calls, 1);
    EXPECT_EQ(renderer->stats().triangles, 12 * renderer->stats().instances_drawn);
    EXPECT_GT(renderer->stats().instances_drawn, 100);
}

TEST_F(Drawing, JointsPlaceASkinnedModelAndShareItsVertices) {
    Piece halfway = box(Vec3(1)).paint(x_axis).bind(0, 1, [](Vec3) { return 0.5f; });
    halfway.add(box(Vec3(1)).paint(x_axis).bind(1));
    place(finish({halfway.part()}, {}, 2), y_axis).first_joint = 1;
    list.joints = {Mat4(0), Pose{{-2, 1, 0}}.matrix(), Pose{{2, 1, 0}}.matrix()};
    EXPECT_TRUE(is_red(colour_at({0, 1, 0})));
    EXPECT_TRUE(is_red(colour_at({2, 1, 0})));
    EXPECT_FALSE(is_red(colour_at({-2, 1, 0})));
}

TEST_F(Drawing, ASquashedOrMirroredModelIsLitLikeOneSculptedThatWay) {
    const Vec3 squash{-2, 0.5f, 1};
    const Piece ball = ellipsoid(Vec3(1), 24);
    const Vec3 spot{0.7f, 1.2f, 0.84f};
    place(finish({Piece(ball).scale(squash).part()}), y_axis);
    const Vec3 sculpted = colour_at(spot);

    list.clear();
    place(finish({ball.part()}), y_axis, squash);
    EXPECT_LT(glm::distance(colour_at(spot), sculpted), 3);

    list.clear();
    list.joints = {place(finish({ball.part()}, {}, 1), y_axis, squash).transform};
    EXPECT_LT(glm::distance(colour_at(spot), sculpted), 3);
}

TEST_F(Drawing, OnlyATwoSidedPartShowsItsBack) {
    const Piece facing_away = polygon({{1, 0, 0}, {-1, 0, 0}, {0, 3, 0}}).paint(x_axis);
    place(finish({facing_away.part()}), {});
    EXPECT_FALSE(is_red(colour_at(y_axis)));
    place(finish({facing_away.part({.two_sided = true})}), {});
    EXPECT_TRUE(is_red(colour_at(y_axis)));
}

TEST_F(Drawing, ATextureShowsUpCloseAndAveragesOutFromAfar) {
    auto stripes = std::make_shared<Image>(2, 1);
    stripes->rgba = {255, 0, 0, 255, 0, 0, 255, 255};
    const auto wall = [&](float repeats) {
        Mesh mesh = polygon({{-2, 0, 0}, {2, 0, 0}, {2, 2, 0}, {-2, 2, 0}}).mesh();
        for (Vertex& vertex : mesh.vertices) {
            vertex.uv.x = (vertex.position.x + 2) / 4 * repeats;
        }
        return finish({{mesh, {.texture = {stripes}}}});
    };
    place(wall(1), {});
    EXPECT_GT(colour_at({-1, 1, 0}).x, 2 * colour_at({-1, 1, 0}).z);
    EXPECT_GT(colour_at({1, 1, 0}).z, 2 * colour_at({1, 1, 0}).x);

    list.clear();
    place(wall(333), {});
    for (const float x : {-1.0f, -0.3f, 0.4f, 1.0f}) {
        const Vec3 colour = colour_at({x, 1, 0});
        EXPECT_NEAR(colour.x, colour.z, 15);
    }
}

TEST_F(Drawing, AModelThatDiesGivesItsMemoryBack) {
    const auto memory = [&] {
        renderer->draw(list, nullptr, side, side);
        return renderer->stats().memory_used_bytes;
    };
    const std::uint64_t before = memory();
    constexpr std::size_t texture_bytes = std::size_t{256} * 256 * 4;
    ModelRef model = finish(
        {ellipsoid(Vec3(1)).part({.texture = {std::make_shared<Image>(
                                      256, 256, std::vector<std::uint8_t>(texture_bytes))}})});
    list.instances.push_back({model.get()});
    EXPECT_GT(memory(), before + texture_bytes);
    list.clear();
    EXPECT_GT(memory(), before + texture_bytes);
    model.reset();
    EXPECT_EQ(memory(), before);
    EXPECT_GT(renderer->stats().memory_budget_bytes, before);
}

TEST_F(Drawing, PicturesComeInAnySizeAndNoneIsDrawnAtZero) {
    place(red_cube(), list.camera.target);
    for (const glm::ivec2 size : {glm::ivec2(64, 36), {1, 1}, {33, 97}, {64, 36}}) {
        renderer->draw(list, nullptr, 0, 0);
        renderer->draw(list, nullptr, size.y, size.x);
        const Image image = renderer->capture(list, nullptr, size.x, size.y);
        EXPECT_EQ(glm::ivec2(image.width, image.height), size);
        EXPECT_TRUE(is_red(pixel_at(image, size / 2)) || size.x == 1);
    }
    EXPECT_THROW(renderer->capture(list, nullptr, 0, 10), Failure);
    EXPECT_THROW(renderer->capture(list, nullptr, 10, 100'000), Failure);
}

TEST_F(Drawing, EachPassIsTimed) {
    renderer->draw(list, nullptr, side, side);
    renderer->wait();
    for (const std::string_view name : {"shadows", "scene"}) {
        EXPECT_GT(std::ranges::find(renderer->stats().passes, name, &PassTime::name)->milliseconds,
                  0)
            << name;
    }
}

TEST_F(Drawing, APictureOfTheGardenIsOpaqueFromEveryHeight) {
    for (const Scenery& scenery : garden()) {
        place(scenery.model, {}).transform = scenery.transform;
    }
    for (const float height : {0.2f, 3.0f, 120.0f}) {
        list.camera = {{0, height, 7}, {0, height, 0}};
        const Image image = capture();
        int clear_pixels = 0;
        for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
            clear_pixels += image.rgba[alpha] < 255 ? 1 : 0;
        }
        EXPECT_EQ(clear_pixels, 0) << height;
    }
}

TEST_F(Drawing, TheSurveyNamesTheGpuThatIsUsed) {
    const GpuSurvey survey = or_throw(survey_gpus());
    EXPECT_TRUE(survey.has_validation_layer);
    EXPECT_EQ(survey.gpus.at(survey.chosen.value_or(survey.gpus.size())).name,
              renderer->gpu().name);
}

TEST_P(Edges, ASlopingEdgeHasPixelsOfInBetweenColour) {
    list.camera = {{0, 5, 5}, {0, 5, 0}};
    place(finish({polygon({{-9, 0, 0}, {9, 0, 0}, {9, 9, 0}, {-9, 9, 0}}).paint(z_axis).part()}),
          {});
    place(finish({polygon({{-4, 4, 1}, {4, 0, 1}, {4, 6, 1}}).paint(x_axis).part()}), {})
        .casts_shadow = false;
    const Image image = capture();
    const float red = colour_at({0, 4.5f, 1}).x;
    const float not_red = colour_at({0, 5.5f, 1}).x;
    int smoothed_columns = 0;
    for (int x = 0; x < side; ++x) {
        bool smoothed = false;
        for (int y = side / 4; y < 3 * side / 4; ++y) {
            const float share = progress(not_red, red, pixel_at(image, Vec2(x, y)).x);
            smoothed = smoothed || (share > 0.15f && share < 0.85f);
        }
        smoothed_columns += smoothed ? 1 : 0;
    }
    EXPECT_GT(smoothed_columns, side / 2);
}

TEST_P(Edges, APortraitCoversWhatTheToyDoesAndHasNoDarkFringe) {
    list.camera = {{0, 0, 5}, {}};
    place(finish({ellipsoid(Vec3(1), 64).part()}), {}).glow = Vec3(5);
    const Image image = renderer->portrait(list, 64);
    float covered = 0;
    int soft_pixels = 0;
    for (int index = 0; index < 64 * 64; ++index) {
        const Vec4 pixel = pixel_at(image, glm::ivec2(index % 64, index / 64));
        covered += pixel.w / 255;
        soft_pixels += pixel.w > 0 && pixel.w < 255 ? 1 : 0;
        EXPECT_TRUE(pixel.w == 0 || pixel.x > 230);
    }
    const float radius = 32 / std::sqrt(24.0f) / list.camera.spread(Vec2(64)).x;
    EXPECT_NEAR(covered, pi * radius * radius, 10);
    EXPECT_GT(soft_pixels, 50);
}

INSTANTIATE_TEST_SUITE_P(AtEachQuality, Edges,
                         testing::Values(Quality::quick, Quality::fine, Quality::grand),
                         [](const auto& each) {
                             return std::string(quality_names.at(std::to_underlying(each.param)));
                         });

} // namespace romp
