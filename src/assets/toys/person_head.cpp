#include "assets/toys/person_head.hpp"

#include "assets/toys/paints.hpp"
#include "assets/toys/physique.hpp"

namespace romp {
namespace {

using namespace sculpt;

constexpr float radius = person_head_radius;

Piece mirrored(Piece left) {
    return left.add(Piece(left).scale({-1, 1, 1}));
}

Piece head(int sides) {
    Piece all = ellipsoid(Vec3(radius), sides * 3 / 2).shade([](const Vertex& vertex) {
        const Vec3 at{std::abs(vertex.position.x), vertex.position.y, vertex.position.z};
        const float blush = eased(0.085f, 0.025f, glm::distance(at, Vec3(0.145f, -0.07f, 0.185f)));
        return glm::mix(Vec3(1), Vec3(1, 0.56f, 0.56f), blush);
    });
    all.add(on_head(ellipsoid({0.036f, 0.03f, 0.034f}, sides / 2).paint({1, 0.8f, 0.76f}), 0, -10));
    return all.add(mirrored(
        on_head(ellipsoid({0.028f, 0.052f, 0.04f}, sides / 2).paint({1, 0.88f, 0.85f}), 88, -8)));
}

/// A second ball, set up and back, meets the head in a clean hairline.
Piece scalp(int sides) {
    return ellipsoid(Vec3(radius + 0.006f), sides * 5 / 4).move({0, 0.034f, -0.03f});
}

Piece lock(Vec3 radii, float left, float up, float lean_degrees, int sides) {
    return on_head(ellipsoid(radii, sides / 2).turn(turn_about(z_axis, from_degrees(lean_degrees))),
                   left, up);
}

Piece fringe(int sides) {
    return mirrored(lock({0.125f, 0.062f, 0.05f}, 30, 39, -24, sides));
}

Piece side_parting(int sides) {
    return scalp(sides)
        .add(lock({0.16f, 0.075f, 0.065f}, -14, 45, 16, sides))
        .add(lock({0.085f, 0.055f, 0.05f}, 44, 36, -42, sides))
        .add(mirrored(lock({0.04f, 0.075f, 0.03f}, 72, 12, 0, sides)));
}

Piece tufts(int sides) {
    Piece all = scalp(sides);
    const Piece tuft = capsule({}, {0, 0.045f, 0.075f}, 0.066f, 0.018f, sides / 2);
    for (const Vec2 at : {Vec2(-38, 42), Vec2(-12, 47), Vec2(15, 46), Vec2(42, 40), Vec2(-50, 66),
                          Vec2(5, 68), Vec2(60, 62), Vec2(170, 72)}) {
        all.add(on_head(tuft, at.x, at.y));
    }
    return all;
}

Piece curls(int sides) {
    Piece all = scalp(sides);
    constexpr int count = 64;
    for (int curl = 0; curl < count; ++curl) {
        const float up =
            to_degrees(std::asin(1 - 1.45f * (static_cast<float>(curl) + 0.5f) / count));
        const float left = to_degrees(wrap_angle(golden_angle * static_cast<float>(curl)));
        if (up > glm::mix(42.0f, -30.0f, progress(35, 140, std::abs(left)))) {
            const float light = 0.8f + 0.1f * static_cast<float>(curl % 3);
            all.add(on_head(ellipsoid(Vec3(0.078f), sides * 2 / 5).paint(Vec3(light)), left, up,
                            0.025f));
        }
    }
    return all;
}

Piece bob(int sides) {
    Piece all = scalp(sides).add(fringe(sides));
    all.add(mirrored(
        ellipsoid({0.085f, 0.185f, 0.16f}, sides * 2 / 3).move({0.215f, -0.035f, -0.035f})));
    return all.add(ellipsoid({0.245f, 0.2f, 0.16f}, sides).move({0, -0.03f, -0.125f}));
}

Piece bun(int sides) {
    return scalp(sides)
        .add(fringe(sides))
        .add(on_head(ellipsoid({0.11f, 0.11f, 0.095f}, sides * 2 / 3), 180, 70, 0.1f));
}

Piece bunches(int sides) {
    const Piece bunch =
        capsule({0.27f, 0.12f, -0.05f}, {0.345f, -0.06f, -0.05f}, 0.085f, 0.04f, sides * 2 / 3);
    return scalp(sides).add(fringe(sides)).add(mirrored(bunch));
}

Piece under_hat(int sides) {
    return ellipsoid(Vec3(radius), sides)
        .move({0, 0.012f, -0.026f})
        .add(mirrored(lock({0.05f, 0.075f, 0.035f}, 68, 12, 0, sides)));
}

/// Hats are made upright with their rim at height 0, then sat on the back of the head.
Piece worn(Piece hat) {
    return hat.move({0, 0.095f, 0}).turn(turn_about(x_axis, -0.26f));
}

Piece dome(float wide, float high, int sides) {
    std::vector<Vec2> profile{{wide - 0.03f, -0.005f}};
    const int rows = sides / 4;
    for (int row = 0; row <= rows; ++row) {
        const float angle = pi / 2 * static_cast<float>(row) / static_cast<float>(rows);
        profile.emplace_back(std::max(wide * cosine(angle), 0.0f), high * sine(angle));
    }
    return lathe(profile, sides);
}

Piece band(float wide, float thick, int sides) {
    return torus(wide, thick, sides, sides / 3).turn(turn_about(x_axis, pi / 2));
}

Piece cap(int sides) {
    return worn(dome(0.258f, 0.2f, sides));
}

Piece cap_peak(int sides) {
    return worn(ellipsoid({0.19f, 0.02f, 0.18f}, sides * 2 / 3)
                    .move({0, 0.01f, 0.215f})
                    .add(ellipsoid({0.03f, 0.02f, 0.03f}, sides / 3).move({0, 0.2f, 0})));
}

Piece beanie(int sides) {
    return worn(dome(0.25f, 0.235f, sides));
}

Piece beanie_trim(int sides) {
    return worn(band(0.238f, 0.042f, sides)
                    .move({0, 0.015f, 0})
                    .add(ellipsoid(Vec3(0.068f), sides / 2).move({0, 0.275f, 0})));
}

Piece sun_hat(int sides) {
    const Piece brim =
        lathe({{0.2f, -0.005f}, {0.35f, -0.022f}, {0.37f, -0.008f}, {0.35f, 0.006f}, {0.2f, 0.03f}},
              sides);
    return worn(dome(0.245f, 0.215f, sides).add(brim));
}

Piece sun_hat_ribbon(int sides) {
    return worn(band(0.228f, 0.026f, sides).scale({1, 1.5f, 1}).move({0, 0.05f, 0}));
}

Piece moustache(int sides) {
    return mirrored(lock({0.058f, 0.023f, 0.024f}, 11.5f, -18.5f, -10, sides));
}

Piece beard(int sides) {
    Piece half;
    for (const Vec2 at : {Vec2(68, -20), Vec2(56, -35), Vec2(38, -47), Vec2(14, -54)}) {
        half.add(on_head(ellipsoid({0.066f, 0.066f, 0.048f}, sides / 2), at.x, at.y));
    }
    return mirrored(half).add(moustache(sides));
}

Piece glasses(int sides) {
    Piece half = torus(0.07f, 0.0095f, sides, sides / 4 + 1)
                     .turn(turn_by_yaw(0.2f))
                     .move({0.09f, 0.018f, 0.252f});
    half.add(capsule({0, 0.03f, 0.266f}, {0.022f, 0.028f, 0.265f}, 0.009f, 0.009f, 5));
    half.add(capsule({0.158f, 0.025f, 0.236f}, {0.232f, 0.025f, 0.11f}, 0.008f, 0.008f, 5));
    half.add(capsule({0.232f, 0.025f, 0.11f}, {0.248f, 0.015f, 0}, 0.008f, 0.008f, 5));
    return mirrored(half);
}

ModelRef rigid(Piece (*make)(int), const Material& material = paints::varnish()) {
    return finish({make(24).part(material)}, {make(12).part(material)});
}

} // namespace

Piece on_head(Piece piece, float left, float up, float proud) {
    return piece.move(z_axis * (radius + proud))
        .turn(turn_by_yaw(from_degrees(left)) * turn_about(x_axis, from_degrees(-up)));
}

PersonHead PersonHead::make() {
    return {.head = rigid(romp::head),
            .hair = {rigid(side_parting), rigid(tufts), rigid(curls, paints::matt()), rigid(bob),
                     rigid(bun), rigid(bunches)},
            .hair_under_hat = rigid(under_hat),
            .hats = {{{rigid(cap), rigid(cap_peak)},
                      {rigid(beanie, paints::matt()), rigid(beanie_trim, paints::matt())},
                      {rigid(sun_hat, paints::matt()), rigid(sun_hat_ribbon)}}},
            .moustache = rigid(romp::moustache),
            .beard = rigid(romp::beard, paints::matt()),
            .glasses = rigid(romp::glasses, paints::gloss())};
}

} // namespace romp
