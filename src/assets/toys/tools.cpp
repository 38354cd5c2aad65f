// The tools of workshop.hpp: brush, rope, glue, hinge and wheel.
#include "assets/toys/workshop.hpp"

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

Piece brush_handle(int sides) {
    Piece brush = lathe({{0.14f, 0.38f},
                         {0.12f, 0.44f},
                         {0.055f, 0.52f},
                         {0.045f, 0.6f},
                         {0.07f, 0.76f},
                         {0.06f, 0.84f},
                         {0, 0.88f}},
                        sides)
                      .scale({1, 1, 0.6f})
                      .paint(rgb(oak));
    brush.add(rounded_box({0.33f, 0.13f, 0.13f}, 0.035f, sides / 2)
                  .move({0, 0.345f, 0})
                  .paint(rgb(steel)));
    for (const float side : {-0.09f, 0.0f, 0.09f}) {
        brush.add(stud(0.017f).move({side, 0.345f, 0.065f}).paint(rgb(gold)));
    }
    for (int tuft = -2; tuft <= 2; ++tuft) {
        const auto out = static_cast<float>(tuft);
        brush.add(
            capsule({0.055f * out, 0.3f, 0}, {0.066f * out, 0.13f, 0}, 0.048f, 0.052f, sides / 3)
                .paint(rgb(hemp) * (tuft % 2 == 0 ? 1.0f : 0.85f)));
    }
    return brush;
}

Piece brush_paint(int sides) {
    Piece wet;
    for (int tuft = -2; tuft <= 2; ++tuft) {
        const auto out = static_cast<float>(tuft);
        const float dipped = tuft % 2 == 0 ? 0.13f : 0.16f;
        wet.add(
            capsule({0.066f * out, dipped, 0}, {0.07f * out, 0.04f, 0}, 0.059f, 0.04f, sides / 2));
    }
    return wet.add(capsule({0.07f, 0.02f, 0}, {0.07f, -0.06f, 0}, 0.012f, 0.034f, sides / 2))
        .paint(rgb(0xff5c9d));
}

/// Three strands laid round a path.
Piece twisted(const std::vector<Vec3>& path, float radius, float twist, int sides) {
    Piece all;
    for (int strand = 0; strand < 3; ++strand) {
        std::vector<Vec3> points;
        for (std::size_t index = 0; index + 1 < path.size(); ++index) {
            const Vec3 ahead = glm::normalize(path[index + 1] - path[index]);
            const float angle =
                twist * static_cast<float>(index) + 2 * pi / 3 * static_cast<float>(strand);
            const Vec3 out = glm::normalize(glm::cross(ahead, z_axis));
            points.push_back(path[index] + turn_about(ahead, angle) * out * (0.5f * radius));
        }
        all.add(cord(points, 0.58f * radius, sides).paint(rgb(strand == 0 ? oak : hemp)));
    }
    return all;
}

Piece rope_coil(int sides) {
    // A loose end at the origin, and then round and round.
    std::vector<Vec3> path;
    for (int step = 0; step < 10; ++step) {
        const float along = static_cast<float>(step) / 10;
        path.emplace_back(0.3f * along * (2 - along), 0.42f * along * (0.4f + 0.6f * along), 0.06f);
    }
    for (int step = 0; step <= 80; ++step) {
        const float along = static_cast<float>(step) / 80;
        const Vec3 out = turn_about(z_axis, 4.3f * pi * along) * x_axis;
        path.push_back(Vec3(0, 0.42f, 0.06f - 0.1f * along) + out * (0.3f - 0.18f * along));
    }
    return twisted(path, 0.052f, 0.75f, sides / 5 + 1);
}

Piece glue_bottle(int sides) {
    const auto section = [&](const std::vector<Vec2>& profile, std::uint32_t colour) {
        return lathe(profile, sides).paint(rgb(colour));
    };
    Piece bottle = section({{0, 0.06f},
                            {0.018f, 0.07f},
                            {0.05f, 0.24f},
                            {0.095f, 0.25f},
                            {0.1f, 0.27f},
                            {0.1f, 0.33f}},
                           orange);
    Piece body = section({{0.09f, 0.32f}, {0.17f, 0.37f}, {0.2f, 0.44f}}, cream);
    body.add(section({{0.2f, 0.44f}, {0.205f, 0.45f}, {0.205f, 0.69f}, {0.2f, 0.7f}}, green));
    body.add(section({{0.2f, 0.7f}, {0.2f, 0.76f}, {0.17f, 0.8f}, {0, 0.8f}}, cream));
    bottle.add(body.scale({1, 1, 0.7f}));
    // A drop on the label, and another on its way out.
    bottle.add(capsule({0, 0.54f, 0}, {0, 0.65f, 0}, 0.06f, 0.008f, sides / 2)
                   .scale({1, 1, 0.35f})
                   .move({0, 0, 0.14f})
                   .paint(rgb(cream)));
    return bottle.add(
        capsule({0, 0, 0}, {0, 0.07f, 0}, 0.045f, 0.012f, sides / 2).paint(rgb(0xffffff)));
}

Piece hinge_leaf(int sides) {
    Piece leaf = slab({{0, 0.1f},
                       {0.2f, 0.03f},
                       {0.3f, 0.08f},
                       {0.35f, 0.3f},
                       {0.3f, 0.52f},
                       {0.2f, 0.57f},
                       {0, 0.5f}},
                      0.05f, 0.016f)
                     .paint(rgb(gold));
    for (const Vec2 screw : {Vec2(0.2f, 0.16f), {0.2f, 0.44f}}) {
        Piece head = ellipsoid({0.052f, 0.052f, 0.02f}, sides / 2).paint(rgb(cream));
        head.add(
            box({0.085f, 0.014f, 0.042f}).turn(turn_about(z_axis, 4 * screw.y)).paint(rgb(walnut)));
        leaf.add(head.move({screw, 0.025f}));
    }
    return leaf;
}

Piece hinge_whole(int sides) {
    const Piece leaf = hinge_leaf(sides).turn(turn_by_yaw(-0.3f));
    Piece all = Piece(leaf).add(Piece(leaf).scale({-1, 1, 1}));
    for (const float height : {0.155f, 0.3f, 0.445f}) {
        all.add(disc(0.065f, 0.14f, 0.02f, sides).move({0, height, 0.02f}).paint(rgb(yellow)));
    }
    for (const float height : {0.05f, 0.55f}) {
        all.add(ellipsoid(Vec3(0.05f), sides / 2).move({0, height, 0.02f}).paint(rgb(red)));
    }
    return all;
}

Piece wheel_whole(int sides) {
    constexpr float radius = 0.3f;
    const auto ring = [&](const std::vector<Vec2>& profile, std::uint32_t colour) {
        return lathe(profile, sides).paint(rgb(colour));
    };
    Piece side =
        ring({{0.29f, 0}, {0.29f, 0.045f}, {0.27f, 0.075f}, {0.22f, 0.08f}, {0.195f, 0.06f}}, ink);
    side.add(ring({{0.195f, 0.06f}, {0.185f, 0.075f}, {0.17f, 0.075f}, {0.16f, 0.04f}}, cream));
    side.add(ring({{0.16f, 0.04f}, {0, 0.04f}}, red));
    side.add_around(capsule({0, 0.05f, 0}, {0, 0.045f, 0.16f}, 0.03f, 0.02f, 6).paint(rgb(cream)),
                    5);
    side.add(ellipsoid({0.065f, 0.045f, 0.065f}, sides / 2).move({0, 0.06f, 0}).paint(rgb(yellow)));
    if (sides > 12) {
        side.add_around(rounded_box({0.06f, 0.07f, 0.045f}, 0.014f, 4)
                            .move({0, 0.042f, radius - 0.024f})
                            .paint(rgb(ink) * 1.5f),
                        16);
    }
    return Piece().add_around(side.turn(facing_forward()), 2).move({0, radius, 0});
}

} // namespace

Toy brush() {
    return {.parts = {{.model = model_of(brush_handle), .takes_paint = false},
                      {model_of(brush_paint, gloss())}}};
}

Toy rope() {
    return {.parts = {{model_of(rope_coil, matt())}}};
}

Toy glue() {
    return {.parts = {{model_of(glue_bottle, gloss())}}};
}

Toy hinge() {
    return {.parts = {{model_of(hinge_whole, gloss())}}};
}

Toy wheel() {
    return {.parts = {{model_of(wheel_whole)}}};
}

} // namespace romp::workshop
