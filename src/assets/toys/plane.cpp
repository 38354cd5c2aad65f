// The plane of workshop.hpp: a wooden biplane with a pilot, whose propeller spins while it flies.
#include "assets/toys/workshop.hpp"
#include "base/colour.hpp"

namespace romp::workshop {
namespace {

using namespace sculpt;
using namespace paints;

constexpr Vec3 plane_nose{0, 0.72f, 1.2f};

Piece fuselage(int sides) {
    Piece body = lathe({{0, -2.5f},
                        {0.1f, -2.45f},
                        {0.26f, -1.7f},
                        {0.39f, -0.95f},
                        {0.42f, -0.45f},
                        {0.38f, -0.15f},
                        {0.25f, -0.02f},
                        {0, 0}},
                       sides)
                     .turn(facing_forward())
                     .move(plane_nose);
    body.add(slab({{0.75f, 0.8f}, {1.3f, 0.78f}, {1.38f, 1.35f}, {1.25f, 1.45f}, {1.08f, 1.38f}},
                  0.08f, 0.03f)
                 .turn(turn_by_yaw(pi / 2)));
    return body.paint(rgb(red));
}

Piece wings_and_wheels(int sides) {
    Piece all;
    for (const Vec3 middle : {Vec3(0, 0.46f, 0.3f), Vec3(0, 1.3f, 0.48f)}) {
        all.add(rounded_box({3, 0.1f, 0.68f}, 0.05f, sides / 2).move(middle).paint(rgb(yellow)));
    }
    all.add(rounded_box({1.2f, 0.07f, 0.38f}, 0.035f, sides / 2)
                .move({0, 0.78f, -1.1f})
                .paint(rgb(yellow)));
    for (const float side : {-1.0f, 1.0f}) {
        for (const float along : {0.15f, 0.5f}) {
            all.add(capsule({1.1f * side, 0.48f, along}, {1.1f * side, 1.28f, along + 0.15f}, 0.03f,
                            0.03f, sides / 4)
                        .paint(rgb(oak)));
        }
        Piece roundel = disc(0.22f, 0.02f, 0.008f, sides / 2).paint(rgb(blue));
        roundel.add(disc(0.11f, 0.03f, 0.008f, sides / 2).paint(rgb(cream)));
        all.add(roundel.move({1.05f * side, 1.35f, 0.48f}));
        Piece wheel = disc(0.2f, 0.13f, 0.05f, sides / 2).paint(rgb(ink));
        wheel.add(disc(0.1f, 0.15f, 0.02f, sides / 2).paint(rgb(cream)));
        all.add(wheel.turn(turn_about(z_axis, pi / 2)).move({0.45f * side, 0.2f, 0.6f}));
    }
    all.add(
        capsule({0, 0.66f, -1.05f}, {0, 0.07f, -1.2f}, 0.03f, 0.06f, sides / 4).paint(rgb(oak)));
    return all.add(
        torus(0.36f, 0.05f, sides, sides / 4).move(plane_nose - z_axis * 0.18f).paint(rgb(steel)));
}

Piece pilot(int sides) {
    Piece head = ellipsoid(Vec3(0.2f), sides / 2).paint(rgb(0xf2b98c));
    head.add(ellipsoid(Vec3(0.205f), sides / 2).move({0, 0.035f, -0.035f}).paint(rgb(walnut)));
    for (const float side : {-0.075f, 0.075f}) {
        head.add(ellipsoid({0.065f, 0.06f, 0.04f}, 8).move({side, 0.04f, 0.175f}).paint(rgb(teal)));
    }
    head.add(torus(0.2f, 0.06f, sides / 2, 6)
                 .turn(facing_forward())
                 .move(y_axis * -0.17f)
                 .paint(rgb(cream)));
    head.add(
        cord({{0.1f, -0.16f, -0.15f}, {0.2f, -0.1f, -0.4f}, {0.18f, -0.02f, -0.62f}}, 0.045f, 6)
            .paint(rgb(cream)));
    return head.move({0, 1.27f, -0.15f});
}

Piece propeller(int sides) {
    Piece blades;
    blades.add_around(
        ellipsoid({0.08f, 0.32f, 0.025f}, sides / 2).turn(turn_by_yaw(0.4f)).move(y_axis * 0.32f),
        2, z_axis);
    return blades.paint(rgb(pine)).add(
        ellipsoid({0.11f, 0.11f, 0.15f}, sides / 2).paint(rgb(blue)));
}

} // namespace

Toy plane() {
    const auto spinning = [](const Playing& playing, int) {
        const float turn = playing.animation == "fly" ? wrap_angle(37 * playing.seconds) : 0.6f;
        return Pose{plane_nose + z_axis * 0.05f, turn_about(z_axis, turn)}.matrix();
    };
    return {.parts = {{model_of(fuselage, gloss())},
                      {.model = model_of(wings_and_wheels), .takes_paint = false},
                      {.model = model_of(pilot, matt()), .takes_paint = false},
                      {.model = model_of(propeller), .place = spinning, .takes_paint = false}}};
}

} // namespace romp::workshop
