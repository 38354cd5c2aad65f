// The built things of garden_pieces.hpp.
#include "assets/sculpt.hpp"
#include "assets/toys/garden_pieces.hpp"
#include "assets/toys/paints.hpp"

namespace romp {

using namespace sculpt;
using namespace paints;

namespace {

Piece block(Vec3 size, Vec3 centre, std::uint32_t colour) {
    return rounded_box(size, std::min({size.x, size.y, size.z}) * 0.25f, 4)
        .move(centre)
        .paint(rgb(colour));
}

/// Flat, facing +Z, centred.
Piece panel(float width, float height) {
    return polygon({{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}})
        .scale({width / 2, height / 2, 1});
}

/// Flat, facing +Z, standing on y = 0, with a round top.
Piece arch(float width, float height, int steps) {
    const float radius = width / 2;
    std::vector<Vec3> corners{{-radius, 0, 0}, {radius, 0, 0}};
    for (int step = 0; step <= steps; ++step) {
        const float angle = pi * static_cast<float>(step) / static_cast<float>(steps);
        corners.emplace_back(radius * cosine(angle), height - radius + radius * sine(angle), 0);
    }
    return polygon(corners);
}

constexpr float cottage_front = 2;

/// One in each of the cottage's windows.
Piece windows(const Piece& one) {
    Piece all = Piece(one).scale(Vec3(0.75f)).move({0, 3.1f, cottage_front + 0.02f});
    for (const float side : {-1.0f, 1.0f}) {
        all.add(Piece(one).move({side * 1.55f, 1.5f, cottage_front + 0.02f}));
        all.add(Piece(one).move({0, 1.5f, 2.52f}).turn(turn_by_yaw(side * pi / 2)));
    }
    return all;
}

} // namespace

ModelRef fence_model(float length) {
    constexpr int gaps = 6;
    Piece run;
    for (int index = 0; index < gaps; ++index) {
        const float x = length * (static_cast<float>(index) / gaps - 0.5f);
        run.add((index == 0 ? arch(0.36f, 1.25f, 3) : arch(0.28f, 1.05f, 2)).move({x, 0, 0.04f}));
    }
    run.paint(rgb(cream));
    for (const float height : {0.3f, 0.7f}) {
        run.add(panel(length, 0.12f).move({0, height, 0.01f}).paint(rgb(cream) * 0.72f));
    }
    // Each side is lit as if it leant back, so that the fence is white all the way round.
    Mesh front = run.mesh();
    for (Vertex& vertex : front.vertices) {
        vertex.normal = glm::normalize(Vec3(0, 1, 0.7f));
    }
    return finish({Piece(front).add(Piece(front).scale({1, 1, -1})).part(matt())});
}

ModelRef cottage_model() {
    constexpr float front = cottage_front;
    Piece house = box({5, 2.6f, 2 * front}).move(y_axis * 1.3f);
    Piece gable = polygon({{-2.5f, 2.6f, front}, {2.5f, 2.6f, front}, {0, 4.5f, front}});
    house.add(gable).add(Piece(gable).turn(turn_by_yaw(pi))).paint(rgb(0xffe08f));

    const Piece slope = block({3.9f, 0.36f, 4.8f}, {1.8f, 0, 0}, red)
                            .turn(turn_about(z_axis, -0.65f))
                            .move(y_axis * 4.6f);
    house.add(slope).add(Piece(slope).scale({-1, 1, 1}));
    house.add(block({0.7f, 1.5f, 0.7f}, {1.4f, 4.3f, 0}, cream));

    house.add(arch(1.35f, 2.05f, 6).move(z_axis * (front + 0.02f)).paint(rgb(cream)));
    house.add(arch(1.05f, 1.9f, 6).move(z_axis * (front + 0.04f)).paint(rgb(blue)));
    house.add(windows(panel(1.1f, 1.1f).paint(rgb(cream))));
    return finish({house.part(varnish())});
}

ModelRef cottage_panes_model() {
    Piece panes;
    for (const Vec2 pane : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
        panes.add(panel(0.38f, 0.38f).move({pane * 0.24f, 0.02f}).paint(rgb(blue)));
    }
    return finish({windows(panes).part(varnish())});
}

ModelRef windmill_model() {
    constexpr int sides = 12;
    Piece mill = lathe({{1.7f, 0}, {1.1f, 4.2f}}, sides).paint(rgb(cream));
    mill.add(lathe({{1.1f, 4.1f}, {1.4f, 4.2f}, {1.15f, 5}, {0.6f, 5.6f}, {0, 5.8f}}, sides)
                 .paint(rgb(blue)));
    mill.add(
        arch(0.9f, 1.6f, 6).turn(turn_about(x_axis, -0.14f)).move(z_axis * 1.73f).paint(rgb(red)));

    const Vec3 hub{0, 4.6f, 1.65f};
    mill.add(capsule(hub - z_axis * 0.6f, hub, 0.3f, 0.3f, 6).paint(rgb(yellow)));
    Piece sail = box({0.16f, 3, 0.12f}).move(y_axis * 1.5f).paint(rgb(walnut));
    sail.add(box({0.85f, 2.2f, 0.06f}).move({0.5f, 1.9f, 0}).paint(rgb(red)));
    sail.turn(turn_about(z_axis, 0.6f));
    for (int quarter = 0; quarter < 4; ++quarter) {
        mill.add(Piece(sail.turn(turn_about(z_axis, pi / 2))).move(hub));
    }
    return finish({mill.part(varnish())});
}

} // namespace romp
