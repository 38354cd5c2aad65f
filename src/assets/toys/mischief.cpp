// The tools of workshop.hpp that do and undo harm: gun, match, sun wand and plaster.
#include "assets/toys/workshop.hpp"

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

/// A stick that hangs down and to the right of its tip, once the pointer has given it its lean.
Quat stick_turn() {
    return turn_about(z_axis, 1.15f);
}

Pose by_the_stick(float length) {
    return {stick_turn() * y_axis * -length, stick_turn()};
}

Piece pop_gun(int sides) {
    Piece gun =
        lathe({{0.05f, 0.08f}, {0.085f, 0}, {0.115f, 0.01f}, {0.11f, 0.04f}, {0.07f, 0.12f}}, sides)
            .paint(rgb(orange));
    gun.add(lathe({{0, 0.07f}, {0.055f, 0.07f}}, sides / 2).paint(rgb(ink)));
    gun.add(lathe({{0.065f, 0.1f}, {0.065f, 0.42f}}, sides).paint(rgb(steel)));
    for (const float along : {0.19f, 0.28f}) {
        gun.add(disc(0.092f, 0.045f, 0.02f, sides).move(y_axis * along).paint(rgb(yellow)));
    }
    gun.add(capsule(y_axis * 0.48f, y_axis * 0.7f, 0.135f, 0.12f, sides).paint(rgb(blue)));
    gun.add(capsule({0.08f, 0.66f, 0}, {0.38f, 0.78f, 0}, 0.075f, 0.09f, sides)
                .scale({1, 1, 0.8f})
                .paint(rgb(oak)));
    gun.add(torus(0.085f, 0.018f, sides / 2, 6).move({0.17f, 0.54f, 0}).paint(rgb(yellow)));
    gun.add(ellipsoid({0.04f, 0.07f, 0.025f}, sides / 2).move({-0.14f, 0.68f, 0}).paint(rgb(red)));
    return gun.add_around(badge_star(0.075f, 0.02f).move({0, 0.58f, 0.127f}).paint(rgb(yellow)), 2);
}

Piece matchstick(int sides) {
    Piece match =
        rounded_box({0.075f, 0.7f, 0.075f}, 0.015f, 4).move(y_axis * -0.42f).paint(rgb(pine));
    return match.add(capsule({}, y_axis * -0.1f, 0.09f, 0.07f, sides).paint(rgb(red)))
        .turn(stick_turn());
}

/// A teardrop that stands on the origin.
Piece tongue(int sides) {
    const auto drop = [&](float size, std::uint32_t colour) {
        return lathe({{0, 0},
                      {0.1f, 0.025f},
                      {0.165f, 0.1f},
                      {0.175f, 0.19f},
                      {0.13f, 0.31f},
                      {0.06f, 0.43f},
                      {0, 0.56f}},
                     sides)
            .bend([](Vec3 point) {
                return point + x_axis * (0.05f * sine(9 * point.y) * point.y / 0.56f);
            })
            .scale(Vec3(size, size, 0.6f * size))
            .paint(rgb(colour));
    };
    return drop(1, 0xff5a14).add_around(drop(0.62f, yellow).move({0, 0.03f, 0.06f}), 2);
}

Piece sun_face(int sides) {
    Piece sun = ellipsoid({0.2f, 0.2f, 0.1f}, sides).paint(rgb(yellow));
    for (const float side : {-1.0f, 1.0f}) {
        sun.add(ellipsoid({0.022f, 0.034f, 0.015f}, 8)
                    .move({0.07f * side, 0.04f, 0.088f})
                    .paint(rgb(ink)));
        sun.add(ellipsoid({0.035f, 0.024f, 0.012f}, 8)
                    .move({0.125f * side, -0.03f, 0.072f})
                    .paint(rgb(pink)));
    }
    return sun.add(torus(0.07f, 0.012f, sides / 2, 6, {1.15f * pi, 1.85f * pi})
                       .move({0, -0.01f, 0.092f})
                       .paint(rgb(ink)));
}

Piece sun_rays(int sides) {
    const Piece ray =
        capsule(y_axis * 0.2f, y_axis * 0.33f, 0.055f, 0.014f, sides / 3).scale({1, 1, 0.6f});
    return Piece().add_around(ray, 10, z_axis).paint(rgb(orange));
}

Piece sticking_plasters(int sides) {
    Piece strip =
        rounded_box({0.25f, 0.8f, 0.2f}, 0.1f, sides / 2).scale({1, 1, 0.2f}).paint(rgb(0xffbf8e));
    Piece cross = Piece(strip).turn(turn_about(z_axis, pi / 2)).shade([](const Vertex&) {
        return Vec3(0.85f);
    });
    for (const Vec2 hole : {Vec2(-1, 5), Vec2(1, 5), Vec2(0, 6.2f)}) {
        strip.add_around(stud(0.013f).move({0.05f * hole, 0.017f}).paint(rgb(oak)), 2, z_axis);
    }
    strip.add(rounded_box({0.2f, 0.26f, 0.06f}, 0.025f, 8).paint(rgb(cream)));
    for (const float side : {-1.0f, 1.0f}) {
        strip.add(capsule({0.032f * side, 0.03f, 0}, {0, -0.05f, 0}, 0.042f, 0.012f, sides / 3)
                      .scale({1, 1, 0.4f})
                      .move(z_axis * 0.03f)
                      .paint(rgb(red)));
    }
    return cross.add(strip.move(z_axis * 0.025f)).move(y_axis * 0.4f);
}

} // namespace

Toy gun() {
    // In the hand its butt hangs down, and its barrel points ahead.
    return {.parts = {{model_of(pop_gun, gloss())}},
            .grip =
                Pose{{0.26f, 0.73f, 0},
                     turn_about(z_axis, pi / 2) * turn_by_yaw(-pi / 2) * turn_about(x_axis, 0.6f)}};
}

Toy match() {
    const auto flicker = [](const Playing& playing, int) {
        const float leap = 0.08f * sine(17 * playing.clock) + 0.05f * sine(29 * playing.clock);
        return Pose{{}, turn_about(z_axis, 1.2f * leap + 0.6f)}.matrix({1 - leap, 1 + leap, 1});
    };
    return {.parts = {{model_of(matchstick)},
                      {.model = model_of(tongue, matt()),
                       .place = flicker,
                       .glow = [](const Playing&) { return Vec3(0.9f, 0.35f, 0.03f); },
                       .takes_paint = false}},
            .grip = by_the_stick(0.68f)};
}

Toy sun_wand() {
    const auto wand = [](int sides) {
        return capsule(y_axis * -0.15f, y_axis * -0.8f, 0.03f, 0.045f, sides / 2)
            .turn(stick_turn())
            .paint(rgb(purple));
    };
    const auto warm = [](const Playing&) { return Vec3(0.3f, 0.16f, 0.01f); };
    return {.parts = {{model_of(wand, gloss())},
                      {.model = model_of(sun_face, gloss()),
                       .place = [](const Playing&,
                                   int) { return Pose{{}, turn_about(z_axis, 0.6f)}.matrix(); },
                       .glow = warm,
                       .takes_paint = false},
                      {.model = model_of(sun_rays, gloss()),
                       .place =
                           [](const Playing& playing, int) {
                               return Pose{{}, turn_about(z_axis, playing.clock)}.matrix();
                           },
                       .glow = warm,
                       .takes_paint = false}},
            .grip = by_the_stick(0.7f)};
}

Toy plaster() {
    return {.parts = {{model_of(sticking_plasters, matt())}}};
}

} // namespace romp::workshop
