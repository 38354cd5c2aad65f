#include "assets/toys/hearing/echo_toys.hpp"

#include "assets/toys/paints.hpp"
#include "assets/toys/workshop.hpp"
#include "base/colour.hpp"
#include "base/random.hpp"

namespace romp::workshop {
namespace {

using namespace sculpt;
using namespace paints;

constexpr Vec3 bell_pivot{0, 1.06f, 0};

Piece bell_frame(int sides) {
    Piece side = rounded_box({0.17f, 0.11f, 0.6f}, 0.04f, sides / 4).move({0.45f, 0.055f, 0});
    side.paint(rgb(walnut));
    side.add(rounded_box({0.11f, 1.1f, 0.13f}, 0.035f, sides / 4)
                 .move({0.45f, 0.6f, 0})
                 .paint(rgb(red)));
    side.add(ellipsoid(Vec3(0.085f), sides / 2).move({0.45f, 1.2f, 0}).paint(rgb(cream)));
    return Piece().add_around(side, 2).add(
        capsule({-0.45f, 1.06f, 0}, {0.45f, 1.06f, 0}, 0.045f, 0.045f, sides / 2).paint(rgb(oak)));
}

Piece bell_body(int sides) {
    Piece body = lathe({{0, 0.7f},
                        {0.17f, 0.62f},
                        {0.27f, 0.4f},
                        {0.32f, 0.385f},
                        {0.345f, 0.42f},
                        {0.31f, 0.48f},
                        {0.255f, 0.58f},
                        {0.225f, 0.72f},
                        {0.205f, 0.84f},
                        {0.15f, 0.93f},
                        {0.07f, 0.97f},
                        {0, 0.975f}},
                       sides)
                     .paint(rgb(yellow));
    body.add(torus(0.275f, 0.016f, sides, 6)
                 .turn(facing_forward())
                 .move(0.54f * y_axis)
                 .paint(rgb(gold)));
    body.add(torus(0.08f, 0.03f, sides / 2, 8)
                 .turn(turn_by_yaw(pi / 2))
                 .move(1.04f * y_axis)
                 .paint(rgb(gold)));
    return body.add(badge_star(0.085f, 0.025f)
                        .turn(turn_about(x_axis, -0.19f))
                        .move({0, 0.73f, 0.222f})
                        .paint(rgb(red)));
}

Piece bell_clapper(int sides) {
    return capsule(0.7f * y_axis, 0.38f * y_axis, 0.02f, 0.02f, 6)
        .add(ellipsoid(Vec3(0.075f), sides / 2).move(0.35f * y_axis))
        .paint(rgb(walnut));
}

/// In radians.
float bell_swing(float seconds) {
    return seconds > 0 && seconds < 3 ? 0.8f * std::exp(-1.8f * seconds) * sine(11.2f * seconds)
                                      : 0;
}

/// A box with its corners knocked off, and perhaps a cap of turf.
Piece crag(Vec3 centre, Vec3 size, Random& random, bool is_mossy = false) {
    std::vector<Vec3> points;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 side = Vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0f - 1.0f;
        for (int axis = 0; axis < 3; ++axis) {
            Vec3 point = side * glm::max(size / 2.0f - random.between(0.2f, 0.6f), size / 5.0f);
            point[axis] = side[axis] * size[axis] / 2 * random.between(0.9f, 1.05f);
            points.push_back(point);
        }
    }
    const Vec3 stone = glm::mix(rgb(0x8a7fb0), rgb(0xdcae8a), random.between(0, 1));
    Piece rock = bevelled_hull(points, 0.07f).paint([=](const Vertex& vertex) {
        return stone * (0.62f + 0.38f * progress(-0.5f, 0.4f, vertex.position.y / size.y));
    });
    if (is_mossy) {
        std::erase_if(points, [&](Vec3 point) { return point.y < 0.1f * size.y; });
        for (Vec3& point : points) {
            point =
                Vec3(0.93f * point.x, std::max(point.y, 0.36f * size.y) + 0.06f, 0.93f * point.z);
        }
        rock.add(bevelled_hull(std::move(points), 0.07f).paint(rgb(0x6cbf45)));
    }
    return rock.turn(turn_by_yaw(random.between(-0.08f, 0.08f))).move(centre);
}

Piece toadstool(Vec3 foot, float height, int sides) {
    Piece whole = capsule({}, y_axis * 0.7f, 0.19f, 0.14f, sides / 2).paint(rgb(cream));
    whole.add(lathe({{0, 0.62f}, {0.5f, 0.62f}, {0.47f, 0.8f}, {0.28f, 0.96f}, {0, 1}}, sides)
                  .paint(rgb(red)));
    whole.add_around(ellipsoid(Vec3(0.08f), 6).move({0, 0.86f, 0.36f}).paint(rgb(cream)), 5);
    return whole.scale(Vec3(height)).move(foot);
}

/// Ivy over the mouth, teeth inside it, and whatever has seeded itself on top.
Piece cave_growth(int sides) {
    Random random(9);
    Piece growth;
    for (const auto& [across, length] :
         {std::pair{-1.55f, 9}, {-1.2f, 6}, {-0.8f, 4}, {0.95f, 4}, {1.35f, 8}}) {
        for (int leaf = 0; leaf < length; ++leaf) {
            const float height = 3.1f - 0.19f * static_cast<float>(leaf);
            growth.add(ellipsoid({0.13f, 0.15f, 0.05f}, 8)
                           .turn(turn_about(z_axis, leaf % 2 == 0 ? 0.6f : -0.6f))
                           .move({across + (leaf % 2 == 0 ? 0.07f : -0.07f), height,
                                  3.1f - 0.55f * eased(1, 4, height)})
                           .paint(glm::mix(rgb(0x3f9a3c), rgb(0x8fd04e), random.between(0, 1))));
        }
    }
    for (const auto& [at, length] : {std::pair{Vec2(-0.55f, 1.9f), 0.95f},
                                     {{0.1f, 1.6f}, 0.8f},
                                     {{0.6f, 1.8f}, 1.05f},
                                     {{-0.2f, -0.6f}, 1.1f}}) {
        growth.add(
            capsule({at.x, 2.75f, at.y}, {at.x, 2.75f - length, at.y}, 0.19f, 0.03f, sides / 2)
                .paint(rgb(0xd9c2ae)));
    }
    for (const auto& [foot, size] : {std::pair{Vec3(-1.6f, 3.45f, 1.1f), 0.5f},
                                     {{-1.05f, 3.7f, 1.25f}, 0.36f},
                                     {{1.7f, 3.4f, 1.4f}, 0.4f}}) {
        growth.add(ellipsoid({size, 0.8f * size, size}, sides).move(foot).paint(rgb(0x4fae43)));
        growth.add(Piece()
                       .add_around(ellipsoid(Vec3(0.06f), 6)
                                       .move({0, 0.45f * size, 0.84f * size})
                                       .paint(rgb(pink)),
                                   5)
                       .move(foot));
    }
    return growth.add(toadstool({1.55f, 0, 3.2f}, 0.7f, sides))
        .add(toadstool({2, 0, 3.3f}, 0.42f, sides))
        .add(toadstool({0.3f, 3.38f, 1.95f}, 0.45f, sides));
}

/// It is a part of its own, so that the lawn's flowers know to keep from under it.
Piece cave_floor(int /*sides*/) {
    return rounded_box({5, 0.1f, 5.4f}, 0.04f, 4).move({0, 0.01f, 0.1f}).paint(rgb(0xc9a77e));
}

Piece cave_rocks(int /*sides*/) {
    Random random(5);
    const Vec3 dark = rgb(0x5e5868);
    Piece cave;
    // No sky shows through the chinks.
    cave.add(box({5, 2.7f, 0.2f}).move({0, 1.35f, -2.45f}).paint(dark));
    cave.add(box({5, 0.2f, 5}).move({0, 2.8f, 0}).paint(dark));
    for (const float side : {-1.0f, 1.0f}) {
        cave.add(box({0.2f, 2.7f, 5}).move({2.45f * side, 1.35f, 0}).paint(dark));
        cave.add(box({1.1f, 2.7f, 0.2f}).move({1.95f * side, 1.35f, 2.4f}).paint(dark));
        cave.add(crag({1.88f * side, 0.6f, 2.5f}, {1.75f, 1.6f, 1}, random));
        cave.add(crag({1.8f * side, 1.9f, 2.48f}, {1.65f, 1.5f, 0.9f}, random));
        cave.add(crag({2.75f * side, 0.2f, 2.9f}, {0.75f, 0.6f, 0.6f}, random, true));
    }
    for (const float along : {-1.75f, 0.0f, 1.75f}) {
        for (const float low : {1.0f, 0.0f}) {
            const float height = 2.05f - 1.45f * low;
            const float deep = 0.75f + 0.3f * low;
            const float out = 2.2f + deep / 2;
            cave.add(crag({along, height, -out}, {2.1f, 1.7f, deep}, random, true));
            cave.add(crag({-out, height, along}, {deep, 1.7f, 2.1f}, random, true));
            cave.add(crag({out, height, along}, {deep, 1.7f, 2.1f}, random, true));
        }
    }
    cave.add(crag({0, 2.62f, 2.5f}, {3.6f, 1.15f, 1.1f}, random, true));
    for (const Vec2 quarter : {Vec2(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
        cave.add(crag({1.35f * quarter.x, 2.98f, 1.3f * quarter.y}, {3, 0.8f, 3}, random, true));
    }
    cave.add(crag({-0.3f, 3.4f, 0.1f}, {3.2f, 0.8f, 3.1f}, random, true));
    // It leans in toward its top, as a mound does.
    const auto leaning = [](Vec3 at) {
        const Vec3 beyond = flat(at - glm::clamp(at, -1.2f, 1.2f));
        return at - beyond * (0.3f * eased(1, 4, at.y));
    };
    return cave.add(crag({0.9f, 3.48f, 0.7f}, {1.4f, 0.9f, 1.3f}, random, true)).bend(leaning);
}

Piece cave_crystals(int /*sides*/) {
    Piece crystals;
    for (const auto& [foot, colour] : {std::pair{Vec3(-1.3f, 0, -1.95f), teal},
                                       {{1.1f, 0, -2}, purple},
                                       {{1.95f, 0, -0.4f}, pink},
                                       {{-1.75f, 0, 3.05f}, purple}}) {
        for (const Vec2 lean : {Vec2(0, 0.8f), {0.55f, 0.55f}, {-0.6f, 0.45f}}) {
            crystals.add(
                lathe({{0.08f, 0}, {0.12f, 0.7f * lean.y}, {0.12f, 0.7f * lean.y}, {0, lean.y}}, 6)
                    .turn(turn_about(z_axis, lean.x))
                    .move(foot)
                    .paint(rgb(colour)));
        }
    }
    return crystals;
}

} // namespace

Toy bell() {
    const auto swinging = [](float lag) {
        return [lag](const Playing& playing, int) {
            return pivoted(bell_pivot, turn_about(x_axis, bell_swing(playing.since("ring") - lag)));
        };
    };
    return {.parts = {
                {model_of(bell_frame)},
                {.model = model_of(bell_body, gloss()), .place = swinging(0), .takes_paint = false},
                {.model = model_of(bell_clapper), .place = swinging(0.04f), .takes_paint = false}}};
}

Toy cave() {
    const auto glowing = [](const Playing& playing) {
        return Vec3(0.16f, 0.14f, 0.26f) * (1 + 0.3f * sine(2 * playing.clock));
    };
    return {.parts = {{model_of(cave_rocks, matt())},
                      {model_of(cave_floor, matt())},
                      {.model = model_of(cave_growth, matt()), .takes_paint = false},
                      {.model = model_of(cave_crystals, gloss()),
                       .glow = glowing,
                       .takes_paint = false}},
            .bulb = Vec3(0, 1.9f, 0.3f)};
}

} // namespace romp::workshop
