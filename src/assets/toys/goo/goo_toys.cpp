#include "assets/toys/goo/goo_toys.hpp"

#include "assets/sculpt.hpp"
#include "assets/toys/paints.hpp"
#include "assets/toys/workshop.hpp"

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

constexpr Vec3 tap_hub{0, 1.98f, 0.42f};

Material brass() {
    return {.roughness = 0.3f, .metallic = 0.45f};
}

Piece tap_pipes() {
    std::vector<Vec3> bend{{0, 0.9f, 0}};
    const auto add_quarter = [&](Vec3 centre, float radius, float from) {
        for (int step = 0; step <= 5; ++step) {
            const float angle = from + pi / 2 * static_cast<float>(step) / 5;
            bend.push_back(centre + Vec3(0, sine(angle), -cosine(angle)) * radius);
        }
    };
    add_quarter({0, 1.5f, 0.2f}, 0.2f, 0);
    add_quarter({0, 1.46f, 0.76f}, 0.24f, pi / 2);
    Piece pipes = cord(bend, 0.095f, 14);
    pipes.add(lathe({{0, 0.03f},
                     {0.1f, 0.03f},
                     {0.105f, 0},
                     {0.135f, 0},
                     {0.145f, 0.03f},
                     {0.135f, 0.08f},
                     {0.09f, 0.14f}},
                    18)
                  .move({0, 1.34f, 1}));
    pipes.add(ellipsoid({0.15f, 0.15f, 0.17f}).move({0, 1.7f, tap_hub.z}));
    pipes.add(capsule({0, 1.7f, tap_hub.z}, tap_hub, 0.07f, 0.04f));
    pipes.add(disc(0.15f, 0.09f, 0.03f).move(y_axis * 1.03f));
    return pipes.paint(rgb(gold));
}

Piece tap_handle() {
    Piece handle = ellipsoid({0.075f, 0.06f, 0.075f});
    Piece spoke = capsule({}, {0, 0, 0.19f}, 0.03f, 0.03f);
    spoke.add(ellipsoid(Vec3(0.06f), 12).move({0, 0, 0.2f}));
    return handle.add_around(spoke, 4).paint(rgb(blue));
}

Piece tap_trim() {
    Piece trim = disc(0.42f, 0.14f, 0.05f, 24).move(y_axis * 0.07f).paint(rgb(navy));
    for (const float height : {0.3f, 0.78f}) {
        trim.add(disc(0.345f, 0.06f, 0.025f, 24).move(y_axis * height).paint(rgb(cream)));
    }
    // A drop, as a badge on each side.
    Piece badge = lathe({{0, -0.11f},
                         {0.06f, -0.095f},
                         {0.095f, -0.04f},
                         {0.085f, 0.02f},
                         {0.03f, 0.11f},
                         {0, 0.16f}},
                        14);
    return trim.add_around(badge.scale({1, 1, 0.35f}).move({0, 0.52f, 0.33f}).paint(rgb(cream)), 4);
}

} // namespace

Toy tap() {
    const Piece tank = disc(0.33f, 0.9f, 0.14f, 24).move(y_axis * 0.55f).paint(rgb(blue));
    const auto turning = [](const Playing& playing, int /*joint*/) {
        const float turned = pi * eased(0, 0.5f, playing.since("turn"));
        return Pose{tap_hub, turn_by_yaw(turned + pi / 4)}.matrix();
    };
    return {.parts = {{finish({tank.part(gloss())})},
                      {finish({tap_handle().part(gloss())}), turning},
                      {.model = finish({tap_pipes().part(brass()), tap_trim().part(gloss())}),
                       .takes_paint = false}}};
}

Toy tub() {
    Piece basin = rounded_box({1.7f, 0.1f, 1.3f}, 0.04f).move(y_axis * 0.05f);
    Piece rim;
    for (const float side : {-1.0f, 1.0f}) {
        basin.add(rounded_box({1.8f, 0.5f, 0.12f}, 0.05f).move({0, 0.25f, 0.64f * side}));
        basin.add(rounded_box({0.12f, 0.5f, 1.4f}, 0.05f).move({0.84f * side, 0.25f, 0}));
        rim.add(capsule({-0.84f, 0.48f, 0.64f * side}, {0.84f, 0.48f, 0.64f * side}, 0.08f, 0.08f));
        rim.add(capsule({0.84f * side, 0.48f, -0.64f}, {0.84f * side, 0.48f, 0.64f}, 0.08f, 0.08f));
        for (int spot = -2; spot <= 2; ++spot) {
            const Vec3 at(0.33f * static_cast<float>(spot), spot % 2 == 0 ? 0.17f : 0.27f,
                          0.7f * side);
            rim.add(ellipsoid({0.065f, 0.065f, 0.015f}, 12).move(at));
        }
    }
    return {
        .parts = {{.model = finish({basin.paint(rgb(cream)).part(gloss())}), .takes_paint = false},
                  {finish({rim.paint(rgb(teal)).part(gloss())})}}};
}

Toy candle() {
    Piece wax = lathe({{0, 0},
                       {0.34f, 0},
                       {0.36f, 0.03f},
                       {0.36f, 0.74f},
                       {0.345f, 0.79f},
                       {0.3f, 0.8f},
                       {0.22f, 0.77f},
                       {0, 0.76f}},
                      28);
    wax.paint(rgb(0xff8fb8));
    for (int run = 0; run < 9; ++run) {
        const Vec3 out = turn_by_yaw(2 * pi * static_cast<float>(run) / 9) * z_axis * 0.335f;
        const float length = 0.1f + 0.07f * static_cast<float>(run * 5 % 4);
        wax.add(capsule(out + y_axis * 0.75f, out + y_axis * (0.75f - length), 0.06f, 0.045f, 10)
                    .paint(rgb(0xffc4da)));
    }
    wax.add(cord({{0, 0.74f, 0}, {0, 0.87f, 0}, {0.025f, 0.93f, 0}}, 0.018f, 6).paint(rgb(ink)));
    return {.parts = {{finish({wax.part(varnish())})}}};
}

Toy chocolate() {
    Piece bar = rounded_box({0.96f, 0.3f, 0.64f}, 0.03f).move(y_axis * 0.15f).paint(rgb(0x632e14));
    const Piece square = bevelled_hull({{-0.15f, 0, -0.15f},
                                        {0.15f, 0, -0.15f},
                                        {-0.15f, 0, 0.15f},
                                        {0.15f, 0, 0.15f},
                                        {-0.115f, 0.12f, -0.115f},
                                        {0.115f, 0.12f, -0.115f},
                                        {-0.115f, 0.12f, 0.115f},
                                        {0.115f, 0.12f, 0.115f}},
                                       0.015f);
    for (const float x : {-0.31f, 0.0f, 0.31f}) {
        for (const float z : {-0.155f, 0.155f}) {
            bar.add(Piece(square).move({x, 0.28f, z}).paint(rgb(0x7c3e1d)));
        }
    }
    return {.parts = {{finish({bar.part({.roughness = 0.4f})})}}};
}

Toy ingots() {
    Piece bar = bevelled_hull({{-0.4f, 0, -0.16f},
                               {0.4f, 0, -0.16f},
                               {-0.4f, 0, 0.16f},
                               {0.4f, 0, 0.16f},
                               {-0.35f, 0.2f, -0.125f},
                               {0.35f, 0.2f, -0.125f},
                               {-0.35f, 0.2f, 0.125f},
                               {0.35f, 0.2f, 0.125f}},
                              0.02f);
    bar.paint(rgb(0xdfe5ee));
    bar.shade([](const Vertex& vertex) {
        return glm::mix(rgb(0x9fb4dc), Vec3(1), progress(0, 0.2f, vertex.position.y));
    });
    for (const float end : {-0.2f, 0.2f}) {
        bar.add(badge_star(0.075f, 0.02f)
                    .turn(turn_about(x_axis, -pi / 2))
                    .move({end, 0.2f, 0})
                    .paint(rgb(gold)));
    }
    Piece stack;
    for (const float side : {-1.0f, 1.0f}) {
        stack.add(Piece(bar).move({0, 0, 0.165f * side}));
        stack.add(Piece(bar)
                      .scale({0.8f, 1, 1.1f})
                      .turn(turn_by_yaw(pi / 2))
                      .move({0.19f * side, 0.2f, 0}));
    }
    // A strap and its buckle hold the stack together.
    Piece strap = rounded_box({0.09f, 0.225f, 0.67f}, 0.035f, 8).move(y_axis * 0.105f);
    strap.add(rounded_box({0.72f, 0.225f, 0.09f}, 0.04f, 8).move(y_axis * 0.3f)).paint(rgb(red));
    strap.add(
        rounded_box({0.14f, 0.12f, 0.03f}, 0.012f, 4).move({0, 0.1f, 0.335f}).paint(rgb(yellow)));
    return {.parts = {{finish(
                {stack.part({.roughness = 0.42f, .metallic = 0.6f}), strap.part(matt())})}}};
}

} // namespace romp::workshop
