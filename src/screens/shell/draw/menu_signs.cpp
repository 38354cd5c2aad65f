#include "screens/shell/draw/menu_signs.hpp"

#include "assets/sculpt.hpp"
#include "assets/toys/paints.hpp"
#include "base/colour.hpp"

namespace romp::menu {
namespace {

using namespace sculpt;
using namespace paints;

Piece brick(Vec3 size, Vec3 at, std::uint32_t paint, float rounding = 0.04f) {
    return rounded_box(size, rounding).move(at).paint(rgb(paint));
}

/// A disc that faces +Z.
Piece round_face(float radius, float depth, Vec3 at, std::uint32_t paint) {
    return disc(radius, depth, std::min(depth, radius) * 0.35f, 28)
        .turn(turn_about(x_axis, pi / 2))
        .move(at)
        .paint(rgb(paint));
}

Piece aeroplane() {
    Piece plane = capsule({0.3f, 0, 0}, {-0.5f, 0.06f, 0}, 0.2f, 0.07f, 20).paint(rgb(red));
    plane.add(ellipsoid({0.17f, 0.14f, 0.13f}).move({0.12f, 0.16f, 0}).paint(rgb(0xbfe8ff)));
    plane.add(brick({0.32f, 0.06f, 1.3f}, {0.1f, -0.05f, 0}, yellow, 0.03f));
    plane.add(brick({0.16f, 0.04f, 0.5f}, {-0.48f, 0.08f, 0}, yellow, 0.02f));
    plane.add(capsule({-0.44f, 0.1f, 0}, {-0.55f, 0.33f, 0}, 0.1f, 0.06f)
                  .scale({1, 1, 0.4f})
                  .paint(rgb(blue)));
    plane.add(ellipsoid({0.025f, 0.33f, 0.07f})
                  .turn(turn_about(x_axis, -0.6f))
                  .move({0.52f, 0, 0})
                  .paint(rgb(cream)));
    plane.add(ellipsoid(Vec3(0.075f)).move({0.53f, 0, 0}).paint(rgb(blue)));
    for (const float side : {-0.2f, 0.2f}) {
        plane.add(round_face(0.09f, 0.07f, {0.22f, -0.27f, side}, ink));
        plane.add(capsule({0.2f, -0.1f, side / 2}, {0.22f, -0.26f, side}, 0.02f, 0.02f)
                      .paint(rgb(steel)));
    }
    return plane.turn(turn_about(z_axis, 0.3f) * turn_about(x_axis, 0.3f) * turn_by_yaw(-0.65f));
}

Piece gear(float radius, int teeth, std::uint32_t paint) {
    Piece wheel = round_face(radius, 0.16f, {}, paint);
    wheel.add_around(brick({0.15f, 0.2f, 0.16f}, {0, radius + 0.02f, 0}, paint), teeth, z_axis);
    return wheel.add(round_face(radius * 0.42f, 0.22f, {}, cream));
}

Piece gears() {
    return gear(0.33f, 8, purple)
        .move({-0.16f, -0.14f, 0})
        .add(gear(0.19f, 6, orange).turn(turn_about(z_axis, 0.3f)).move({0.33f, 0.27f, 0}));
}

Piece shelf() {
    Piece all = brick({1.2f, 0.1f, 0.45f}, {0, -0.05f, 0}, oak);
    const auto box_of = [](float width, float height, std::uint32_t paint) {
        return brick({width, height, 0.36f}, {0, height / 2, 0}, paint, 0.03f)
            .add(brick({width * 0.7f, 0.07f, 0.38f}, {0, height - 0.13f, 0}, cream, 0.02f))
            .add(round_face(width * 0.27f, 0.03f, {0, height * 0.38f, 0.18f}, cream));
    };
    all.add(box_of(0.24f, 0.8f, red).move({-0.42f, 0, 0}));
    all.add(box_of(0.2f, 0.66f, yellow).move({-0.19f, 0, 0}));
    all.add(box_of(0.22f, 0.74f, blue).move({0.03f, 0, 0}));
    return all.add(
        box_of(0.2f, 0.68f, green).turn(turn_about(z_axis, 0.3f)).move({0.43f, 0.03f, 0}));
}

Piece gift() {
    Piece all = brick({0.8f, 0.6f, 0.8f}, {0, 0.3f, 0}, teal);
    all.add(brick({0.9f, 0.18f, 0.9f}, {0, 0.64f, 0}, teal));
    for (const Quat way : {unturned, turn_by_yaw(pi / 2)}) {
        all.add(brick({0.17f, 0.6f, 0.83f}, {0, 0.29f, 0}, red, 0.02f).turn(way));
        all.add(brick({0.17f, 0.21f, 0.93f}, {0, 0.64f, 0}, red, 0.03f).turn(way));
    }
    for (const float side : {-1.0f, 1.0f}) {
        all.add(torus(0.12f, 0.055f)
                    .scale({1.35f, 0.9f, 1.5f})
                    .turn(turn_about(z_axis, 0.5f * side))
                    .move({0.19f * side, 0.87f, 0})
                    .paint(rgb(red)));
    }
    return all.add(ellipsoid(Vec3(0.09f)).move({0, 0.79f, 0.03f}).paint(rgb(red)))
        .turn(turn_about(x_axis, 0.2f) * turn_by_yaw(0.5f));
}

Piece padlock() {
    Piece all = brick({0.8f, 0.62f, 0.3f}, {}, gold, 0.11f);
    all.add(torus(0.24f, 0.07f, 28, 10, {0, pi}).move({0, 0.42f, 0}).paint(rgb(steel)));
    for (const float side : {-0.24f, 0.24f}) {
        all.add(capsule({side, 0.2f, 0}, {side, 0.42f, 0}, 0.07f, 0.07f).paint(rgb(steel)));
    }
    all.add(round_face(0.09f, 0.04f, {0, 0.05f, 0.15f}, ink));
    return all.add(brick({0.08f, 0.2f, 0.04f}, {0, -0.08f, 0.15f}, ink, 0.018f));
}

Piece sun() {
    Piece all = ellipsoid({0.36f, 0.36f, 0.2f}, 24).paint(rgb(yellow));
    all.add_around(capsule({0, 0.45f, 0}, {0, 0.6f, 0}, 0.075f, 0.04f).paint(rgb(orange)), 9,
                   z_axis);
    for (const float side : {-0.12f, 0.12f}) {
        all.add(ellipsoid({0.04f, 0.06f, 0.03f}).move({side, 0.07f, 0.18f}).paint(rgb(ink)));
    }
    return all.add(torus(0.14f, 0.025f, 24, 8, {1.15f * pi, 1.85f * pi})
                       .move({0, -0.02f, 0.18f})
                       .paint(rgb(ink)));
}

Piece notes() {
    Piece all = capsule({-0.14f, 0.36f, 0}, {0.4f, 0.48f, 0}, 0.1f, 0.1f);
    for (const Vec3 head : {Vec3(-0.3f, -0.38f, 0), Vec3(0.28f, -0.26f, 0)}) {
        all.add(ellipsoid({0.2f, 0.16f, 0.13f}).turn(turn_about(z_axis, 0.4f)).move(head));
        all.add(capsule(head + Vec3(0.13f, 0.03f, 0), head + Vec3(0.13f, 0.72f, 0), 0.06f, 0.06f));
    }
    return all.paint(rgb(blue));
}

Piece pad_painted(std::uint32_t case_paint) {
    Piece all = brick({0.9f, 0.46f, 0.22f}, {}, case_paint, 0.1f);
    for (const float side : {-1.0f, 1.0f}) {
        all.add(capsule({0.33f * side, 0.01f, 0}, {0.44f * side, -0.26f, 0}, 0.23f, 0.16f, 20)
                    .scale({1, 1, 0.55f})
                    .paint(rgb(case_paint)));
    }
    all.add(brick({0.27f, 0.09f, 0.08f}, {-0.31f, 0.02f, 0.12f}, cream, 0.025f));
    all.add(brick({0.09f, 0.27f, 0.08f}, {-0.31f, 0.02f, 0.12f}, cream, 0.025f));
    Vec3 place{0, 0.105f, 0};
    for (const std::uint32_t paint : {yellow, teal, green, red}) {
        all.add(ellipsoid(Vec3(0.06f)).move(place + Vec3(0.31f, 0.02f, 0.12f)).paint(rgb(paint)));
        place = {-place.y, place.x, 0};
    }
    return all;
}

Piece game_pad() {
    return pad_painted(navy).turn(turn_about(z_axis, 0.2f));
}

Piece two_pads() {
    return pad_painted(blue)
        .turn(turn_about(z_axis, -0.25f))
        .move({0.2f, 0.28f, -0.15f})
        .add(pad_painted(red).turn(turn_about(z_axis, 0.22f)).move({-0.16f, -0.24f, 0.15f}));
}

Piece house() {
    Piece all = brick({0.86f, 0.66f, 0.7f}, {0, 0.33f, 0}, cream);
    all.add(slab({{-0.42f, 0.6f}, {0.42f, 0.6f}, {0, 1}}, 0.68f, 0.02f).paint(rgb(cream)));
    for (const float side : {-1.0f, 1.0f}) {
        all.add(brick({0.78f, 0.12f, 0.86f}, {}, red)
                    .turn(turn_about(z_axis, -0.74f * side))
                    .move({0.25f * side, 0.83f, 0}));
    }
    all.add(brick({0.15f, 0.34f, 0.15f}, {0.28f, 1, -0.1f}, orange, 0.025f));
    all.add(brick({0.24f, 0.42f, 0.06f}, {-0.17f, 0.21f, 0.35f}, blue, 0.028f));
    all.add(brick({0.22f, 0.22f, 0.05f}, {0.2f, 0.36f, 0.35f}, yellow, 0.024f));
    all.add(round_face(0.08f, 0.05f, {0, 0.74f, 0.34f}, teal));
    return all.turn(turn_by_yaw(-0.3f));
}

Piece speech_bubble() {
    Piece all = brick({1.1f, 0.72f, 0.3f}, {}, 0xffffff, 0.145f);
    all.add(
        slab({{-0.36f, -0.25f}, {-0.4f, -0.62f}, {0, -0.25f}}, 0.2f, 0.05f).paint(rgb(0xffffff)));
    float x = -0.28f;
    for (const std::uint32_t paint : {red, yellow, blue}) {
        all.add(ellipsoid(Vec3(0.1f)).move({x, 0, 0.14f}).paint(rgb(paint)));
        x += 0.28f;
    }
    return all.turn(turn_about(z_axis, 0.12f));
}

Piece arrow_of(float size, std::uint32_t paint) {
    return slab({size * Vec2(-0.4f, -0.5f), size * Vec2(0.5f, 0), size * Vec2(-0.4f, 0.5f)}, 0.26f,
                0.09f)
        .paint(rgb(paint));
}

Piece arrow_keys() {
    const auto cap = [](Vec3 at, float angle, std::uint32_t paint) {
        return brick({0.42f, 0.42f, 0.2f}, at, paint, 0.08f)
            .add(arrow_of(1, cream)
                     .scale(Vec3(0.22f))
                     .turn(turn_about(z_axis, angle))
                     .move(at + 0.11f * z_axis));
    };
    return cap({0, 0.45f, 0}, pi / 2, red)
        .add(cap({-0.45f, 0, 0}, pi, blue))
        .add(cap({}, -pi / 2, orange))
        .add(cap({0.45f, 0, 0}, 0, green))
        .turn(turn_about(z_axis, 0.15f) * turn_about(x_axis, -0.3f));
}

/// The strokes of R, O, M and P, about the origin.
Piece letter_strokes(int index) {
    constexpr float thickness = 0.068f;
    const auto stroke = [](Vec2 from, Vec2 to) {
        return capsule({from, 0}, {to, 0}, thickness, thickness);
    };
    if (index == 1) {
        return torus(0.21f, thickness, 36, 12).scale({0.95f, 1.13f, 1});
    }
    if (index == 2) {
        return stroke({-0.22f, -0.23f}, {-0.2f, 0.23f})
            .add(stroke({-0.2f, 0.23f}, {0, -0.08f}))
            .add(stroke({0, -0.08f}, {0.2f, 0.23f}))
            .add(stroke({0.2f, 0.23f}, {0.22f, -0.23f}));
    }
    Piece letter = stroke({-0.14f, -0.24f}, {-0.14f, 0.24f});
    letter.add(stroke({-0.14f, 0.24f}, {0.02f, 0.24f}))
        .add(stroke({-0.14f, -0.04f}, {0.02f, -0.04f}));
    letter.add(torus(0.14f, thickness, 28, 12, {-pi / 2, pi / 2}).move({0.02f, 0.1f, 0}));
    return index == 0 ? letter.add(stroke({0.02f, -0.05f}, {0.17f, -0.24f})) : letter;
}

Piece letter_cube(int index) {
    constexpr std::array fronts{red, blue, orange, purple};
    constexpr std::array sides{blue, yellow, green, teal};
    Piece cube = brick(Vec3(1), {}, pine, 0.09f);
    const auto panel = [](std::uint32_t paint) {
        return brick({0.82f, 0.82f, 0.1f}, {0, 0, 0.47f}, paint, 0.048f);
    };
    cube.add_around(
        panel(fronts.at(index)).add(letter_strokes(index).move({0, 0, 0.52f}).paint(rgb(0xffffff))),
        2);
    const Piece spot = round_face(0.18f, 0.07f, {0, 0, 0.52f}, cream);
    cube.add_around(panel(sides.at(index)).add(spot).turn(turn_by_yaw(pi / 2)), 2);
    return cube.add(panel(sides.at((index + 1) % 4)).turn(turn_about(x_axis, -pi / 2)));
}

} // namespace

ModelRef sign_named(std::string_view name) {
    constexpr auto makers = std::to_array<std::pair<std::string_view, Piece (*)()>>({
        {"fly", aeroplane},
        {"gears", gears},
        {"shelf", shelf},
        {"gift", gift},
        {"padlock", padlock},
        {"sun", sun},
        {"notes", notes},
        {"pad", game_pad},
        {"pads", two_pads},
        {"house", house},
        {"bubble", speech_bubble},
        {"keys", arrow_keys},
        {"play", [] { return arrow_of(1, green).turn(turn_by_yaw(-0.25f)); }},
        {"skip", [] { return arrow_of(0.8f, teal).add(arrow_of(0.8f, blue).move({0.5f, 0, 0})); }},
        {"letter",
         [] {
             return letter_cube(0).turn(turn_about(z_axis, 0.14f) * turn_about(x_axis, 0.15f) *
                                        turn_by_yaw(-0.28f));
         }},
    });
    for (const auto& [known, make] : makers) {
        if (known == name) {
            return finish({make().part(varnish())});
        }
    }
    return nullptr;
}

ModelRef letter_block(int index) {
    return finish({letter_cube(index).move({0, 0.5f, 0}).part(varnish())});
}

ModelRef pointing_glove() {
    Piece glove = ellipsoid({0.27f, 0.27f, 0.16f}, 20).move({0.14f, -0.72f, 0});
    glove.add(capsule({0.01f, -0.55f, 0}, {0, -0.08f, 0}, 0.092f, 0.085f, 16));
    for (const Vec3 knuckle : {Vec3(0.16f, -0.45f, 0), Vec3(0.3f, -0.51f, 0)}) {
        glove.add(capsule(knuckle, knuckle + Vec3(0, -0.13f, 0.08f), 0.09f, 0.088f));
    }
    glove.add(capsule({0, -0.8f, 0.05f}, {-0.2f, -0.6f, 0.08f}, 0.105f, 0.085f))
        .paint(rgb(0xffffff));
    glove.add(torus(0.16f, 0.085f, 24, 10)
                  .turn(turn_about(x_axis, pi / 2))
                  .scale({1, 1.1f, 0.7f})
                  .move({0.14f, -1, 0})
                  .paint(rgb(red)));
    return finish({glove.turn(turn_about(z_axis, 0.42f)).part(varnish())});
}

} // namespace romp::menu
