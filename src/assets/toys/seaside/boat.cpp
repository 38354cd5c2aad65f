// The boat of seaside_toys.hpp: a wooden tug, whose flag flutters and whose screw turns.
#include "assets/toys/seaside/seaside_toys.hpp"
#include "assets/toys/workshop.hpp"
#include "base/colour.hpp"

namespace romp::workshop {
namespace {

using namespace sculpt;
using namespace paints;

constexpr Vec3 boat_screw{0, 0.13f, -1.2f};
constexpr Vec3 boat_masthead{0, 1.92f, 0.32f};

/// Draws what was spun about Y, with a radius of 1, out into a hull that sweeps up to its bow.
Vec3 hull_shaped(Vec3 at) {
    const float bow = eased(-0.1f, 1.25f, at.z);
    return {0.74f * at.x * (1 - 0.42f * bow), at.y * (1 + 0.42f * bow * bow), 1.36f * at.z};
}

Piece boat_hull(int sides) {
    return lathe({{0.88f, 0.3f}, {0.96f, 0.46f}, {1, 0.66f}, {0.9f, 0.66f}, {0.88f, 0.52f}},
                 sides + 12)
        .bend(hull_shaped)
        .paint(rgb(red));
}

Piece boat_planks(int sides) {
    const int round = sides + 12;
    Piece all =
        lathe({{0, 0}, {0.5f, 0.01f}, {0.72f, 0.09f}, {0.85f, 0.24f}}, round).paint(rgb(navy));
    all.add(lathe({{0.85f, 0.24f}, {0.9f, 0.25f}, {0.925f, 0.33f}, {0.89f, 0.35f}}, round)
                .paint(rgb(cream)));
    all.add(lathe({{0.89f, 0.53f}, {0, 0.53f}}, round).paint(rgb(pine)));
    all.add(lathe({{0.99f, 0.62f},
                   {1.05f, 0.65f},
                   {1.04f, 0.71f},
                   {0.95f, 0.74f},
                   {0.87f, 0.71f},
                   {0.87f, 0.63f}},
                  round)
                .paint(rgb(oak)));
    return all.bend(hull_shaped);
}

Piece porthole(int sides) {
    return torus(0.1f, 0.026f, sides / 2 + 2, 6)
        .paint(rgb(yellow))
        .add(ellipsoid({0.1f, 0.1f, 0.02f}, sides / 2).paint(rgb(0x8fdcff)));
}

Piece life_ring(int sides) {
    Piece ring = torus(0.15f, 0.055f, sides, 8).paint(rgb(cream));
    return ring.add_around(torus(0.15f, 0.06f, sides, 8, {0.6f, 0.8f}).paint(rgb(orange)), 4,
                           z_axis);
}

Piece wheelhouse(int sides) {
    Piece all = rounded_box({0.78f, 0.74f, 0.78f}, 0.1f, sides / 2)
                    .move({0, 0.9f, 0.25f})
                    .paint(rgb(cream));
    all.add(rounded_box({0.96f, 0.12f, 0.98f}, 0.055f, sides / 2)
                .move({0, 1.31f, 0.27f})
                .paint(rgb(blue)));
    for (const float side : {-1.0f, 1.0f}) {
        const Quat outward = turn_by_yaw(side * pi / 2);
        all.add(porthole(sides).move({0.17f * side, 1.03f, 0.64f}));
        all.add(porthole(sides).turn(outward).move({0.39f * side, 1.03f, 0.28f}));
        all.add(
            life_ring(sides).turn(turn_by_yaw(side * 1.72f)).move({0.74f * side, 0.52f, -0.4f}));
    }
    all.add(capsule({0, 1.35f, boat_masthead.z}, boat_masthead, 0.025f, 0.02f, 6).paint(rgb(oak)));
    all.add(ellipsoid(Vec3(0.045f), 8).move(boat_masthead).paint(rgb(yellow)));
    all.add(disc(0.07f, 0.2f, 0.03f, sides / 2).move({0, 0.72f, 0.92f}).paint(rgb(walnut)));

    Piece funnel = disc(0.2f, 1.05f, 0.04f, sides).move(y_axis * 0.52f).paint(rgb(yellow));
    funnel.add(disc(0.21f, 0.14f, 0.02f, sides).move(y_axis * 0.76f).paint(rgb(red)));
    funnel.add(disc(0.22f, 0.14f, 0.04f, sides).move(y_axis * 1.02f).paint(rgb(ink)));
    return all.add(funnel.turn(turn_about(x_axis, -0.1f)).move({0, 0.52f, -0.38f}));
}

Piece pennant(int /*sides*/) {
    return slab({{0, -0.11f}, {0.38f, 0}, {0, 0.11f}}, 0.025f, 0.008f).paint(rgb(red));
}

Piece screw(int sides) {
    const Piece blade =
        ellipsoid({0.05f, 0.08f, 0.015f}, sides / 3).turn(turn_by_yaw(0.5f)).move(y_axis * 0.08f);
    return Piece()
        .add_around(blade, 3, z_axis)
        .add(capsule({}, z_axis * 0.3f, 0.035f, 0.02f, 6))
        .paint(rgb(gold));
}

} // namespace

Toy boat() {
    const auto fluttering = [](const Playing& playing, int) {
        const float yaw = pi / 2 + 0.25f * sine(7 * playing.clock);
        return Pose{boat_masthead - y_axis * 0.17f, turn_by_yaw(yaw)}.matrix();
    };
    const auto turning = [](const Playing& playing, int) {
        const float turn = playing.animation == "sail" ? wrap_angle(25 * playing.seconds) : 0;
        return Pose{boat_screw, turn_about(z_axis, turn)}.matrix();
    };
    return {.parts = {{model_of(boat_hull, gloss())},
                      {.model = model_of(boat_planks), .takes_paint = false},
                      {.model = model_of(wheelhouse), .takes_paint = false},
                      {.model = model_of(pennant), .place = fluttering},
                      {.model = model_of(screw, gloss()), .place = turning, .takes_paint = false}}};
}

} // namespace romp::workshop
