// The car of workshop.hpp: a tin toy, whose wheels spin while it is driven.
#include "assets/toys/workshop.hpp"

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

constexpr float wheel_radius = 0.25f;

Piece coachwork(int sides) {
    Piece body = rounded_box({1.04f, 0.48f, 2}, 0.19f, sides / 2).move(y_axis * 0.42f);
    body.add(rounded_box({0.9f, 0.62f, 1.06f}, 0.2f, sides / 2).move({0, 0.8f, -0.17f}));
    for (const Vec3 arch : {Vec3(1, 0, 1), Vec3(-1, 0, 1), Vec3(1, 0, -1), Vec3(-1, 0, -1)}) {
        body.add(torus(0.3f, 0.06f, sides / 2, sides / 4, {0, pi})
                     .scale({1, 1, 1.9f})
                     .turn(turn_by_yaw(pi / 2))
                     .move(arch * Vec3(0.49f, 0, 0.6f) + y_axis * wheel_radius));
    }
    return body.paint(rgb(red));
}

Piece brightwork(int sides) {
    const Vec3 glass = rgb(0xaee4fa);
    Piece trim =
        rounded_box({0.66f, 0.27f, 1.085f}, 0.07f, sides / 4).move({0, 0.85f, -0.17f}).paint(glass);
    for (const float along : {0.02f, -0.36f}) {
        trim.add(rounded_box({0.925f, 0.26f, 0.32f}, 0.07f, sides / 4)
                     .move({0, 0.85f, along})
                     .paint(glass));
    }
    for (const float end : {-1.0f, 1.0f}) {
        trim.add(capsule({-0.44f, 0.27f, end}, {0.44f, 0.27f, end}, 0.07f, 0.07f, sides / 3)
                     .paint(rgb(steel)));
        for (const float side : {-0.3f, 0.3f}) {
            trim.add(ellipsoid(Vec3(0.1f, 0.1f, 0.06f) * (end > 0 ? 1 : 0.65f), sides / 3)
                         .move({side, 0.5f, 0.975f * end})
                         .paint(rgb(end > 0 ? 0xfff3b0 : orange)));
        }
    }
    for (const float bar : {0.39f, 0.45f, 0.51f}) {
        trim.add(capsule({-0.12f, bar, 0.995f}, {0.12f, bar, 0.995f}, 0.018f, 0.018f, 6)
                     .paint(rgb(steel)));
    }
    const Piece badge = badge_star(0.13f, 0.02f).paint(rgb(cream)).move({0, 0.45f, 0.52f});
    return trim.add(Piece().add_around(badge, 2).turn(turn_by_yaw(pi / 2)));
}

/// Two wheels, about the origin.
Piece axle(int sides) {
    Piece wheel = disc(wheel_radius, 0.2f, 0.07f, 3 * sides / 4).paint(rgb(ink));
    wheel.add(disc(0.14f, 0.22f, 0.02f, sides / 2).paint(rgb(cream)));
    wheel.add(box({0.24f, 0.228f, 0.05f}).paint(rgb(gold)));
    return Piece().add_around(wheel.turn(turn_about(z_axis, pi / 2)).move(x_axis * 0.47f), 2);
}

} // namespace

Toy car() {
    Toy toy{.parts = {{model_of(coachwork, {.roughness = 0.25f, .metallic = 0.15f})},
                      {.model = model_of(brightwork, gloss()), .takes_paint = false}}};
    const ModelRef wheels = model_of(axle, matt());
    for (const float along : {-0.6f, 0.6f}) {
        toy.parts.push_back(
            {.model = wheels,
             .place =
                 [along](const Playing& playing, int) {
                     const float spin = 14 * pi * eased(0, 2.5f, playing.since("drive"));
                     return Pose{{0, wheel_radius, along}, turn_about(x_axis, spin)}.matrix();
                 },
             .takes_paint = false});
    }
    return toy;
}

} // namespace romp::workshop
