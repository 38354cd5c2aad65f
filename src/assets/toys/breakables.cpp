// The toys of workshop.hpp that are there to be broken: pane, vase, rock, wall, ice and hay.
#include "assets/toys/workshop.hpp"
#include "base/random.hpp"

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

Material see_through(std::uint32_t colour, float opacity) {
    return {.colour = {rgb(colour), opacity},
            .roughness = 0.08f,
            .alpha = Material::Alpha::blend,
            .emission = 0.12f * rgb(colour)};
}

/// The slanting streaks by which a cartoon says "glass", on both faces of a sheet.
Piece gleams(Vec3 corner, float length, float depth) {
    Piece face;
    for (const auto& [offset, width] : {std::pair{0.0f, 0.16f}, {0.3f, 0.06f}}) {
        const Vec3 start = corner + Vec3(0, -length * (0.5f + offset), 0);
        const Vec3 along = Vec3(1, 1, 0) * (length * (0.5f + offset));
        const Vec3 down = -y_axis * (width * length);
        face.add(polygon({start + down, start + along - down.y * x_axis, start + along, start}));
    }
    return Piece().add_around(face.move(z_axis * depth), 2);
}

Piece vase_body(int sides) {
    struct Band {
        std::vector<Vec2> profile;
        std::uint32_t colour;
    };
    const std::vector<Band> bands{
        {{{0, 0}, {0.16f, 0}, {0.16f, 0}, {0.17f, 0.025f}, {0.145f, 0.06f}}, navy},
        {{{0.145f, 0.06f}, {0.19f, 0.14f}, {0.235f, 0.22f}}, cream},
        {{{0.235f, 0.22f}, {0.25f, 0.26f}}, blue},
        {{{0.25f, 0.26f}, {0.275f, 0.35f}, {0.28f, 0.43f}, {0.262f, 0.51f}}, cream},
        {{{0.262f, 0.51f}, {0.24f, 0.555f}, {0.19f, 0.61f}}, blue},
        {{{0.19f, 0.61f}, {0.125f, 0.66f}, {0.105f, 0.72f}, {0.125f, 0.79f}}, cream},
        {{{0.125f, 0.79f}, {0.165f, 0.835f}, {0.16f, 0.85f}, {0.135f, 0.845f}}, gold},
        {{{0.135f, 0.845f},
          {0.08f, 0.72f},
          {0.105f, 0.64f},
          {0.235f, 0.5f},
          {0.25f, 0.38f},
          {0.12f, 0.06f},
          {0, 0.04f}},
         0xd9c6ae}};
    Piece vase;
    for (const auto& [profile, colour] : bands) {
        vase.add(lathe(profile, 3 * sides / 4).paint(rgb(colour)));
    }
    const Piece petal = ellipsoid({0.027f, 0.04f, 0.01f}, 6).move(y_axis * 0.045f).paint(rgb(navy));
    Piece flower = Piece().add_around(petal, 5, z_axis);
    flower.add(ellipsoid({0.024f, 0.024f, 0.016f}, 6).paint(rgb(orange)));
    return vase.add_around(flower.move({0, 0.39f, 0.272f}), 5);
}

Piece brickwork() {
    constexpr Vec3 size{2.4f, 1.6f, 0.3f};
    constexpr Vec2 brick{0.4f, 0.2f};
    constexpr float joint = 0.009f;
    constexpr std::array<std::uint32_t, 4> clays{0xd9583a, 0xe56c44, 0xc94c38, 0xe27f52};
    Random random(11);
    Piece wall = box(size - 0.03f).move(y_axis * (size.y / 2)).paint(rgb(0xf3e2c4));
    for (int course = 0; course < 8; ++course) {
        for (int index = 0; index < 6 + course % 2; ++index) {
            const Vec2 corner =
                brick * Vec2(static_cast<float>(index) - (course % 2 == 1 ? 0.5f : 0), course);
            const Vec2 low = glm::mix(corner + joint, Vec2(0), glm::lessThan(corner, Vec2(joint)));
            const Vec2 high = glm::mix(corner + brick - joint, Vec2(size),
                                       glm::greaterThan(corner + brick, Vec2(size) - joint));
            wall.add(rounded_box({high - low, size.z}, 0.014f, 4)
                         .move({(low + high) / 2.0f - Vec2(size.x / 2, 0), 0})
                         .paint(rgb(random.pick(clays))));
        }
    }
    return wall;
}

Piece hay_bale(int sides) {
    constexpr Vec3 size{1.1f, 0.6f, 0.66f};
    constexpr std::array<std::uint32_t, 3> straws{0xffdc6a, 0xe8b23c, 0xfae79a};
    Piece bale = rounded_box(size - 0.03f, 0.09f, sides / 2).paint(rgb(0xe3ae3e));
    Random random(4);
    for (int stalk = 0; stalk < 4 * sides; ++stalk) {
        // They lie along it, all round its girth, and a few stick out.
        const Vec3 out = turn_about(x_axis, golden_angle * static_cast<float>(stalk)) * y_axis;
        const Vec3 square = out / std::max(std::abs(out.y), std::abs(out.z));
        const Vec3 skin = glm::mix(square, out, 0.2f) * size / 2.0f;
        const float length = random.between(0.25f, 0.5f);
        const Vec3 from = skin + x_axis * random.between(-0.57f, 0.57f - length);
        const Vec3 stray = out * (random.chance(0.15f) ? 0.05f : 0) +
                           glm::cross(out, x_axis) * random.between(-0.04f, 0.04f);
        bale.add(capsule(from, from + x_axis * length + stray, 0.016f, 0.009f, 4)
                     .paint(rgb(random.pick(straws))));
    }
    for (int stub = 0; stub < 2 * sides; ++stub) {
        const float end = stub % 2 == 0 ? 1 : -1;
        const Vec3 at{0.5f * end, random.between(-0.23f, 0.23f), random.between(-0.26f, 0.26f)};
        bale.add(
            capsule(at, at * 1.1f + x_axis * (end * random.between(0, 0.03f)), 0.03f, 0.012f, 4)
                .paint(rgb(random.pick(straws))));
    }
    for (const float along : {-0.26f, 0.26f}) {
        bale.add(rounded_box({0.045f, size.y + 0.012f, size.z + 0.012f}, 0.02f, 4)
                     .move(x_axis * along)
                     .paint(rgb(red)));
    }
    return bale.move(y_axis * (size.y / 2));
}

} // namespace

Toy pane() {
    constexpr Vec3 size{1.6f, 1.7f, 0.05f};
    const Piece sheet = rounded_box(size, 0.012f, 4).move(y_axis * (size.y / 2));
    Piece rim = rounded_box({1.64f, 0.09f, 0.12f}, 0.02f, 4).move(y_axis * 0.045f);
    rim.add(rounded_box({1.62f, 0.03f, 0.06f}, 0.01f, 4).move(y_axis * size.y));
    for (const float side : {-0.8f, 0.8f}) {
        rim.add(rounded_box({0.03f, size.y, 0.06f}, 0.01f, 4).move({side, size.y / 2, 0}));
    }
    return {.parts = {{finish(
                {rim.paint(rgb(0xb8f2ee)).part(gloss()), sheet.part(see_through(0x9fdcff, 0.46f)),
                 gleams({-0.68f, 1.58f, 0}, 0.8f, 0.027f).part(see_through(0xffffff, 0.6f))})}}};
}

Toy vase() {
    return {.parts = {{model_of(vase_body, {.roughness = 0.15f})}}};
}

Toy rock() {
    const auto boulder = [](int /*sides*/) {
        Random random(21);
        std::vector<Vec3> points;
        for (int corner = 0; corner < 26; ++corner) {
            const float height = 1 - 2 * (static_cast<float>(corner) + 0.5f) / 26;
            const Vec3 out = turn_by_yaw(golden_angle * static_cast<float>(corner)) *
                             Vec3(0, height, std::sqrt(1 - height * height));
            const Vec3 point =
                out * Vec3(0.56f, 0.5f, 0.5f) * random.between(0.9f, 1.05f) + y_axis * 0.33f;
            points.emplace_back(point.x, std::max(point.y, 0.0f), point.z);
        }
        Piece stone = bevelled_hull(points, 0.025f).paint([](const Vertex& vertex) {
            const float facet = sine(9 * vertex.normal.x + 5 * vertex.normal.z);
            return glm::mix(rgb(0x7d80a6), rgb(0xcdb9a6), 0.5f + 0.5f * facet) *
                   (0.7f + 0.4f * progress(0, 0.7f, vertex.position.y));
        });
        // Cushions of moss crowd round a daisy.
        const Vec3 crown = glm::normalize(Vec3(-0.35f, 1, 0.4f));
        const auto on_stone = [](Vec3 way) {
            return way * Vec3(0.49f, 0.435f, 0.435f) + y_axis * 0.33f;
        };
        for (int tuft = 0; tuft < 13; ++tuft) {
            const float share = static_cast<float>(tuft) / 13;
            const Quat lean = turn_between(y_axis, crown) *
                              turn_by_yaw(golden_angle * static_cast<float>(tuft)) *
                              turn_about(x_axis, 0.62f * std::sqrt(share));
            stone.add(ellipsoid(Vec3(1, 0.6f, 1) * (0.14f - 0.06f * share), 10)
                          .turn(lean)
                          .move(on_stone(lean * y_axis))
                          .paint(glm::mix(rgb(0x4c9a34), rgb(0x93cf4a), random.between(0, 1))));
        }
        Piece daisy = ellipsoid({0.03f, 0.022f, 0.03f}, 8).paint(rgb(yellow));
        daisy.add_around(ellipsoid({0.022f, 0.01f, 0.04f}, 6).move(z_axis * 0.055f), 7);
        return stone.add(
            daisy.turn(turn_about(x_axis, 0.6f)).move(on_stone(crown) + crown * 0.11f));
    };
    return {.parts = {{model_of(boulder, {.roughness = 0.9f})}}};
}

Toy brick_wall() {
    return {.parts = {{finish({brickwork().part(matt())})}}};
}

Toy ice() {
    const Piece block = rounded_box(Vec3(0.8f), 0.07f, 12).move(y_axis * 0.4f);
    Piece frost = gleams({-0.3f, 0.7f, 0}, 0.42f, 0.402f);
    frost.add(Piece(frost).turn(turn_by_yaw(pi / 2)));
    Piece heart = bevelled_hull({{-0.2f, 0.1f, -0.16f},
                                 {0.22f, 0.12f, -0.2f},
                                 {0.18f, 0.1f, 0.2f},
                                 {-0.17f, 0.14f, 0.21f},
                                 {0.1f, 0.56f, 0.06f},
                                 {-0.14f, 0.5f, -0.05f},
                                 {0.26f, 0.36f, 0},
                                 {-0.02f, 0.38f, 0.26f}},
                                0.03f);
    return {.parts = {{finish({heart.paint(rgb(0xeefaff)).part(matt()),
                               block.part(see_through(0xa4dcff, 0.78f)),
                               frost.part(see_through(0xffffff, 0.75f))})}}};
}

Toy hay() {
    return {.parts = {{model_of(hay_bale, {.roughness = 1})}}};
}

} // namespace romp::workshop
