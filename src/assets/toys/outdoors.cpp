// The toys of workshop.hpp that shape the land, and what grows and stands on it.
#include "assets/toys/garden_pieces.hpp"
#include "assets/toys/workshop.hpp"
#include "base/colour.hpp"
#include "base/random.hpp"

namespace romp::workshop {
namespace {

using namespace sculpt;
using namespace paints;

constexpr std::uint32_t meadow_green = 0x6cbf3e;
constexpr std::uint32_t castle_grey = 0xb4aca6;

Piece little_fir(Vec3 foot, float height, int sides) {
    Piece fir = lathe({{0.07f, 0}, {0.07f, 0.25f}}, sides / 3).paint(rgb(walnut));
    for (const Vec2 hem : {Vec2(0.34f, 0.2f), Vec2(0.25f, 0.5f)}) {
        fir.add(lathe({{0, hem.y}, hem, hem, {0, hem.y + 0.5f}}, sides / 2).paint(rgb(0x2f9a5c)));
    }
    return fir.scale(Vec3(height)).move(foot);
}

Piece knoll(int sides) {
    std::vector<Vec2> profile;
    for (int ring = 12; ring >= 0; --ring) {
        const float out = static_cast<float>(ring) / 12;
        profile.emplace_back(0.55f * out, 0.09f + 0.48f * eased(1.05f, 0, out));
    }
    Piece mound = lathe(profile, sides).paint([](const Vertex& vertex) {
        return glm::mix(rgb(0x4fa832), rgb(0x9bd84a), progress(0.1f, 0.55f, vertex.position.y));
    });
    mound.add(disc(0.56f, 0.1f, 0.04f, sides).move(y_axis * 0.05f).paint(rgb(walnut)));
    mound.add(little_fir({0.36f, 0.16f, 0.2f}, 0.3f, sides));
    mound.add(capsule({0, 0.5f, 0}, {0, 0.86f, 0}, 0.014f, 0.014f, 6).paint(rgb(cream)));
    return mound.add(slab({{0, 0.7f}, {0.22f, 0.78f}, {0, 0.86f}}, 0.02f, 0.005f).paint(rgb(red)));
}

Piece seaside_spade(int sides) {
    Piece blade = slab({{0, 0},
                        {0.13f, 0.07f},
                        {0.19f, 0.2f},
                        {0.19f, 0.42f},
                        {-0.19f, 0.42f},
                        {-0.19f, 0.2f},
                        {-0.13f, 0.07f}},
                       0.04f, 0.015f);
    blade.add(capsule({0, 0.24f, 0.005f}, {0, 0.5f, 0}, 0.02f, 0.05f, sides / 2)).paint(rgb(red));
    blade.add(capsule({0, 0.45f, 0}, {0, 0.84f, 0}, 0.036f, 0.036f, sides / 2).paint(rgb(pine)));
    return blade.add(cord({{0, 0.82f, 0},
                           {0.11f, 0.93f, 0},
                           {0.11f, 1.04f, 0},
                           {-0.11f, 1.04f, 0},
                           {-0.11f, 0.93f, 0},
                           {0, 0.82f, 0}},
                          0.034f, sides / 3)
                         .paint(rgb(yellow)));
}

Piece little_world(int sides) {
    const Vec3 middle = y_axis * 0.42f;
    Piece world = ellipsoid(Vec3(0.37f), sides).paint(rgb(0x35aade));
    for (const Vec4 land : {Vec4(0.1f, 1, 0.3f, 0.3f), Vec4(-0.8f, 0.3f, 0.7f, 0.25f),
                            Vec4(0.7f, -0.35f, 0.8f, 0.24f), Vec4(0.3f, 0.1f, -1, 0.3f)}) {
        world.add(ellipsoid(Vec3(land.w), sides)
                      .move(glm::normalize(Vec3(land)) * (0.41f - land.w))
                      .paint(rgb(meadow_green)));
    }
    world.add(little_fir(y_axis * 0.37f, 0.3f, sides).turn(turn_about(z_axis, 0.45f)));
    Piece peak = lathe({{0.17f, 0.33f}, {0.06f, 0.56f}}, sides / 3).paint(rgb(castle_grey));
    peak.add(lathe({{0.062f, 0.555f}, {0, 0.66f}}, sides / 3).paint(rgb(cream)));
    return world.add(peak.turn(turn_about(z_axis, -0.35f))).move(middle);
}

Piece little_keep(int sides) {
    Piece tower = lathe({{0.34f, 0},
                         {0.29f, 0.6f},
                         {0.29f, 0.6f},
                         {0.38f, 0.66f},
                         {0.38f, 0.66f},
                         {0.38f, 0.76f},
                         {0.38f, 0.76f},
                         {0, 0.76f}},
                        sides);
    tower.add_around(rounded_box({0.17f, 0.16f, 0.1f}, 0.02f, 4).move({0, 0.82f, 0.32f}), 7)
        .paint(rgb(castle_grey));
    tower.add(capsule({0, 0.1f, 0.25f}, {0, 0.25f, 0.235f}, 0.115f, 0.115f, sides / 2)
                  .paint(rgb(walnut)));
    tower.add(capsule({0, 0.46f, 0.28f}, {0, 0.52f, 0.275f}, 0.035f, 0.035f, 8).paint(rgb(ink)));
    tower.add(capsule({0, 0.76f, 0}, {0, 1.2f, 0}, 0.014f, 0.014f, 6).paint(rgb(cream)));
    return tower.add(
        slab({{0, 1.03f}, {0.26f, 1.11f}, {0, 1.2f}}, 0.02f, 0.005f).paint(rgb(purple)));
}

Piece big_stone(int /*sides*/) {
    Random random(3);
    std::vector<Vec3> points;
    for (int corner = 0; corner < 14; ++corner) {
        const float up = static_cast<float>(corner) / 13;
        points.push_back(
            turn_by_yaw(golden_angle * static_cast<float>(corner)) *
            Vec3(random.between(0.95f, 1.2f) * (1 - 0.55f * up * up), 1.7f * up - 0.45f, 0));
    }
    return bevelled_hull(std::move(points), 0.08f).paint([](const Vertex& vertex) {
        return glm::mix(rgb(0x8a8884), rgb(0xbab3a8), progress(-0.2f, 1.2f, vertex.position.y));
    });
}

/// Its posts are the same from every side, so those of two walls that meet are one.
Piece masonry(int sides) {
    const auto stone = [sides](Vec3 size) {
        return sides > 12 ? rounded_box(size, 0.04f, 4) : box(size);
    };
    Random random(9);
    Piece wall = box({2.5f, 2, 0.36f}).move(y_axis).paint(rgb(0x5e5856));
    for (int course = 0; course < 4; ++course) {
        const std::vector<float> joins = course % 2 == 0
                                             ? std::vector{-1.2f, -0.4f, 0.4f, 1.2f}
                                             : std::vector{-1.2f, -0.8f, 0.0f, 0.8f, 1.2f};
        for (const auto [from, to] : joins | std::views::pairwise) {
            wall.add(stone({to - from - 0.03f, 0.48f, random.between(0.44f, 0.5f)})
                         .move({(from + to) / 2, 0.25f + 0.51f * static_cast<float>(course), 0})
                         .paint(rgb(castle_grey) * random.between(0.75f, 1.1f)));
        }
    }
    Piece end = stone({0.5f, 0.3f, 0.48f}).move({0.48f, 2.17f, 0}).paint(rgb(castle_grey));
    end.add(stone({0.64f, 2.7f, 0.64f}).move({1.5f, 1.05f, 0}).paint(rgb(0x968e8c)));
    end.add(stone({0.78f, 0.2f, 0.78f}).move({1.5f, 2.48f, 0}).paint(rgb(0xc9c1b8)));
    return wall.add_around(end, 2);
}

Piece cresset(int sides) {
    Piece stand = lathe({{0.22f, 0},
                         {0.2f, 0.06f},
                         {0.05f, 0.14f},
                         {0.04f, 1.12f},
                         {0.2f, 1.3f},
                         {0.22f, 1.4f},
                         {0.17f, 1.38f}},
                        sides / 2)
                      .paint(rgb(ink));
    return stand.add(torus(0.06f, 0.025f, sides / 2, 6)
                         .turn(facing_forward())
                         .move(y_axis * 0.7f)
                         .paint(rgb(gold)));
}

Piece embers(int sides) {
    return ellipsoid({0.17f, 0.08f, 0.17f}, sides / 2).move(y_axis * 1.38f).paint(rgb(orange));
}

} // namespace

Toy hill() {
    return {.parts = {{model_of(knoll, matt())}}};
}

Toy spade() {
    return {.parts = {{model_of(seaside_spade, gloss())}},
            .grip = Pose{y_axis * 0.8f, turn_about(z_axis, pi)}};
}

Toy globe() {
    return {.parts = {{model_of(little_world)}}};
}

Toy keep() {
    return {.parts = {{model_of(little_keep, matt())}}};
}

Toy tree() {
    return {.parts = {{leafy_tree_model(rgb(meadow_green))}}};
}

Toy fir_tree() {
    return {.parts = {{fir_model()}}};
}

Toy shrub() {
    return {.parts = {{bush_model()}}};
}

Toy boulder() {
    return {.parts = {{model_of(big_stone, matt())}}};
}

Toy castle_wall() {
    return {.parts = {{model_of(masonry, matt())}}};
}

Toy torch() {
    return {.parts = {{model_of(cresset)},
                      {.model = model_of(embers), .takes_paint = false, .is_bulb = true}},
            .bulb = y_axis * 1.8f};
}

} // namespace romp::workshop
