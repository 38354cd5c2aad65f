#include "assets/toys/seaside/seaside_toys.hpp"

#include "assets/toys/workshop.hpp"
#include "base/colour.hpp"

namespace romp::workshop {
namespace {

using namespace sculpt;
using namespace paints;

constexpr std::uint32_t lagoon = 0x35c4ee;

Piece duck_body(int sides) {
    Piece duck = ellipsoid({0.27f, 0.19f, 0.34f}, sides).move(y_axis * 0.19f);
    duck.add(capsule({0, 0.22f, -0.18f}, {0, 0.39f, -0.37f}, 0.14f, 0.035f, sides / 2));
    duck.add(ellipsoid(Vec3(0.17f), sides).move({0, 0.47f, 0.15f})).paint(rgb(yellow));
    for (const float side : {-1.0f, 1.0f}) {
        duck.add(ellipsoid({0.05f, 0.1f, 0.19f}, sides / 2)
                     .turn(turn_about(x_axis, 0.3f))
                     .move({0.24f * side, 0.25f, -0.03f})
                     .paint(rgb(0xffb51c)));
    }
    return duck;
}

Piece duck_face(int sides) {
    Piece face =
        ellipsoid({0.095f, 0.035f, 0.1f}, sides / 2).move({0, 0.44f, 0.32f}).paint(rgb(orange));
    for (const float side : {-1.0f, 1.0f}) {
        face.add(ellipsoid({0.026f, 0.036f, 0.026f}, 8)
                     .move({0.09f * side, 0.53f, 0.27f})
                     .paint(rgb(ink)));
        face.add(ellipsoid(Vec3(0.009f), 6).move({0.095f * side, 0.545f, 0.292f}));
    }
    return face;
}

Piece pond_on_a_plate(int sides) {
    Piece all = disc(0.56f, 0.14f, 0.06f, sides).move(y_axis * 0.07f).paint(rgb(0x6cbf3e));
    all.add(disc(0.49f, 0.04f, 0.018f, sides).move(y_axis * 0.135f).paint(rgb(hemp)));
    all.add(disc(0.43f, 0.04f, 0.015f, sides).move(y_axis * 0.145f).paint(rgb(lagoon)));
    all.add(disc(0.11f, 0.016f, 0.006f, sides / 2).move({0.22f, 0.17f, 0.2f}).paint(rgb(green)));
    all.add(ellipsoid({0.05f, 0.04f, 0.05f}, 8).move({0.22f, 0.2f, 0.2f}).paint(rgb(pink)));
    for (const Vec3 tip :
         {Vec3(0.3f, 0.74f, -0.36f), {0.47f, 0.6f, -0.24f}, {0.14f, 0.58f, -0.44f}}) {
        const Vec3 root{0.8f * tip.x + 0.04f, 0.12f, tip.z};
        all.add(capsule(root, tip, 0.018f, 0.012f, 6).paint(rgb(green)));
        all.add(capsule(glm::mix(root, tip, 0.72f), glm::mix(root, tip, 0.92f), 0.038f, 0.038f, 8)
                    .paint(rgb(walnut)));
    }
    Piece duckling = duck_body(sides / 2 + 4).add(duck_face(sides / 2 + 4));
    all.add(duckling.scale(Vec3(0.52f)).turn(turn_by_yaw(0.9f)).move({-0.12f, 0.13f, -0.02f}));
    // It leans forward, so that the water shows from the front.
    return all.turn(turn_about(x_axis, 0.4f)).move(y_axis * 0.21f);
}

Piece breaker(int sides) {
    constexpr int steps = 12;
    Piece all = ellipsoid({0.58f, 0.15f, 0.26f}, sides).move(y_axis * 0.15f).paint(rgb(blue));
    // A spiral that thins as it curls over, with foam along the top.
    const auto along = [](int step) {
        const float share = static_cast<float>(step) / steps;
        const float angle = 1.18f * pi - 1.42f * pi * share;
        const float radius = glm::mix(0.4f, 0.17f, share);
        return Vec4(0.12f + radius * cosine(angle), 0.46f + radius * sine(angle), 0,
                    glm::mix(0.22f, 0.055f, share));
    };
    for (int step = 0; step < steps; ++step) {
        const Vec4 from = along(step);
        const Vec4 to = along(step + 1);
        all.add(capsule(Vec3(from), Vec3(to), from.w, to.w, sides / 2 + 4)
                    .paint([](const Vertex& vertex) {
                        return glm::mix(rgb(blue), rgb(lagoon),
                                        eased(0.2f, 0.7f, vertex.position.y));
                    }));
        if (step >= steps / 2) {
            const Vec3 outward = glm::normalize(Vec3(to) - Vec3(0.12f, 0.46f, 0));
            all.add(ellipsoid({0.085f, 0.085f, to.w + 0.045f}, sides / 2)
                        .move(Vec3(to) + outward * (0.55f * to.w)));
        }
    }
    for (const Vec3 drop : {Vec3(0.5f, 0.62f, 0.045f), {0.47f, 0.8f, 0.035f}}) {
        all.add(ellipsoid(Vec3(drop.z), 8).move({drop.x, drop.y, 0}).paint(rgb(lagoon)));
    }
    return all;
}

Piece foam_slab(int sides) {
    Piece all =
        rounded_box({1.1f, 0.15f, 1.5f}, 0.07f, sides / 2).move(y_axis * 0.225f).paint(rgb(pink));
    all.add(
        rounded_box({1.1f, 0.15f, 1.5f}, 0.07f, sides / 2).move(y_axis * 0.075f).paint(rgb(pink)));
    return all;
}

Piece foam_trim(int sides) {
    Piece all = rounded_box({1.08f, 0.08f, 1.48f}, 0.035f, sides / 2)
                    .move(y_axis * 0.15f)
                    .paint(rgb(cream));
    for (int row = -1; row <= 1; ++row) {
        for (const float side : {-0.25f, 0.25f}) {
            const Vec3 spot{side, 0.3f, 0.44f * static_cast<float>(row)};
            all.add(disc(0.12f, 0.016f, 0.006f, sides / 2 + 4).move(spot).paint(rgb(cream)));
        }
    }
    return all;
}

Piece iron_anchor(int sides) {
    Piece all = capsule({0, 0.1f, 0}, {0, 0.8f, 0}, 0.075f, 0.06f, sides / 2);
    all.add(torus(0.1f, 0.04f, sides, 8).move(y_axis * 0.92f));
    all.add(torus(0.42f, 0.07f, sides, 8, {1.1f * pi, 1.9f * pi}).move(y_axis * 0.49f));
    all.add(capsule({-0.22f, 0.7f, 0}, {0.22f, 0.7f, 0}, 0.05f, 0.05f, sides / 2));
    for (const float side : {-1.0f, 1.0f}) {
        all.add(ellipsoid(Vec3(0.07f), sides / 2).move({0.24f * side, 0.7f, 0}));
        all.add(slab({{-0.14f, 0}, {0.14f, 0}, {0, 0.22f}}, 0.13f, 0.03f)
                    .turn(turn_about(z_axis, -0.35f * side))
                    .move({0.39f * side, 0.32f, 0}));
    }
    return all.paint(rgb(0x56607e));
}

} // namespace

Toy lily_pond() {
    return {.parts = {{model_of(pond_on_a_plate, gloss())}}};
}

Toy curling_wave() {
    const auto surging = [](const Playing& playing, int) {
        return pivoted({}, turn_about(z_axis, 0.06f * sine(3 * playing.clock)));
    };
    return {.parts = {{model_of(breaker, gloss()), surging}}};
}

Toy swimming_float() {
    return {.parts = {{model_of(foam_slab, matt())},
                      {.model = model_of(foam_trim, matt()), .takes_paint = false}}};
}

Toy rubber_duck() {
    return {.parts = {{model_of(duck_body, gloss())},
                      {.model = model_of(duck_face, gloss()), .takes_paint = false}}};
}

Toy anchor() {
    return {.parts = {{model_of(iron_anchor, gloss())}}};
}

} // namespace romp::workshop
