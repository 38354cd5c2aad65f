// The toys of workshop.hpp that are switched: button, launcher, door, fan and lamp.
#include "assets/toys/workshop.hpp"

#include <cmath>

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

Piece button_base(int sides) {
    constexpr int pairs = 8;
    constexpr float width = pi / pairs;
    const std::vector<Vec2> skirt{{0.5f, 0}, {0.5f, 0.025f}, {0.485f, 0.045f}, {0.39f, 0.1f}};
    Piece base =
        Piece().add_around(lathe(skirt, sides, {0, width})
                               .paint(rgb(yellow))
                               .add(lathe(skirt, sides, {width, 2 * width}).paint(rgb(navy))),
                           pairs);
    return base.add(disc(0.39f, 0.07f, 0.03f, sides).move({0, 0.1f, 0}).paint(rgb(cream)));
}

Piece button_cap(int sides) {
    return lathe({{0.32f, 0.1f},
                  {0.32f, 0.2f},
                  {0.305f, 0.24f},
                  {0.26f, 0.27f},
                  {0.15f, 0.292f},
                  {0, 0.3f}},
                 sides)
        .paint(rgb(red));
}

float pressed(const Playing& playing) {
    const float seconds = playing.since("press");
    return seconds < 0.35f ? progress(-0.02f, 0.04f, seconds) : twang(seconds - 0.35f);
}

constexpr Vec3 paddle_hinge{0, 0.25f, 0.56f};
constexpr Vec3 spring_foot{0, 0.08f, -0.22f};

Piece launcher_base(int sides) {
    Piece base = rounded_box({1.2f, 0.1f, 1.3f}, 0.04f, sides / 2).move({0, 0.05f, 0});
    base.paint(rgb(purple));
    for (const float side : {-1.0f, 1.0f}) {
        Piece bracket =
            rounded_box({0.1f, 0.3f, 0.2f}, 0.045f, sides / 2).move({0.55f, 0.18f, 0.55f});
        bracket.paint(rgb(purple));
        bracket.add(
            stud(0.055f).turn(turn_by_yaw(pi / 2)).move({0.6f, 0.25f, 0.55f}).paint(rgb(cream)));
        bracket.add(
            disc(0.06f, 0.12f, 0.03f, sides / 2).move({0.38f, 0.15f, -0.52f}).paint(rgb(cream)));
        base.add(bracket.scale({side, 1, 1}));
    }
    return base;
}

Piece launcher_paddle(int sides) {
    Piece paddle = rounded_box({1, 0.09f, 1.26f}, 0.04f, sides / 2).move({0, 0.255f, 0});
    paddle.paint(rgb(yellow)).add(painted_arrow(0.9f, 0.66f).move({0, 0.3f, 0}).paint(rgb(red)));
    for (const Vec2 corner : {Vec2(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
        paddle.add(stud(0.035f)
                       .turn(turn_about(x_axis, -pi / 2))
                       .move({0.4f * corner.x, 0.3f, 0.52f * corner.y})
                       .paint(rgb(cream)));
    }
    return paddle;
}

Mat4 flipped(const Playing& playing, int /*joint*/) {
    const float seconds = playing.since("fire");
    const float angle = (0.72f + 0.2f * twang(seconds)) * progress(-0.01f, 0.08f, seconds) *
                        eased(0.85f, 0.4f, seconds);
    return pivoted(paddle_hinge, turn_about(x_axis, angle));
}

Piece door_leaf(int sides) {
    constexpr float left = 0.09f;
    constexpr float width = 1.2f;
    constexpr int planks = 5;
    const auto top_at = [](float x) {
        const float out = (x - left) / width * 2 - 1;
        return 1.5f + 0.5f * std::sqrt(std::max(1 - 0.92f * out * out, 0.0f));
    };
    Piece leaf;
    for (int plank = 0; plank < planks; ++plank) {
        const float from = left + width * static_cast<float>(plank) / planks;
        const float to = from + width / planks;
        std::vector<Vec2> outline{{from, 0.05f}, {to, 0.05f}};
        for (const float share : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
            outline.emplace_back(glm::mix(from, to, share), top_at(glm::mix(from, to, share)));
        }
        leaf.add(slab(outline, 0.1f, 0.016f).paint(rgb(blue) * (plank % 2 == 0 ? 1.0f : 0.86f)));
    }

    Piece fittings = torus(0.21f, 0.04f, sides, sides / 4).paint(rgb(cream));
    fittings.add(ellipsoid({0.21f, 0.21f, 0.015f}, sides / 2).paint(rgb(0xffe9a0)));
    fittings.add_around(capsule({}, {0, 0.2f, 0}, 0.022f, 0.022f, 6).paint(rgb(cream)), 4, z_axis);
    fittings.move({left + width / 2, 1.52f, 0.055f});
    for (const float height : {0.36f, 1.1f}) {
        fittings.add(slab({{0, -0.07f}, {0.56f, -0.04f}, {0.64f, 0}, {0.56f, 0.04f}, {0, 0.07f}},
                          0.035f, 0.01f)
                         .move({0, height, 0.058f})
                         .paint(rgb(gold)));
        for (const float along : {0.2f, 0.36f, 0.52f}) {
            fittings.add(stud(0.02f).move({along, height, 0.075f}).paint(rgb(cream)));
        }
    }
    fittings.add(
        ellipsoid({0.085f, 0.12f, 0.02f}, sides / 2).move({1.13f, 0.88f, 0.05f}).paint(rgb(gold)));
    fittings.add(ellipsoid(Vec3(0.065f), sides / 2).move({1.13f, 0.9f, 0.12f}).paint(rgb(yellow)));
    return leaf.add(fittings).add(fittings.scale({1, 1, -1}));
}

Piece door_post(int sides) {
    Piece post = lathe({{0.2f, 0},
                        {0.2f, 0.07f},
                        {0.17f, 0.11f},
                        {0.11f, 0.15f},
                        {0.09f, 0.22f},
                        {0.09f, 1.78f},
                        {0.125f, 1.81f},
                        {0.125f, 1.85f},
                        {0.05f, 1.89f}},
                       sides)
                     .paint(rgb(cream));
    for (const float height : {0.36f, 1.1f}) {
        post.add(disc(0.11f, 0.17f, 0.02f, sides).move({0, height, 0}).paint(rgb(gold)));
    }
    return post.add(ellipsoid(Vec3(0.11f), sides).move({0, 1.97f, 0}).paint(rgb(red)));
}

constexpr Vec3 fan_hub{0, 0.82f, 0.12f};
constexpr int fan_blades = 4;

Piece fan_stand(int sides) {
    Piece stand = lathe(
        {{0, 0}, {0.42f, 0}, {0.43f, 0.05f}, {0.39f, 0.1f}, {0.16f, 0.15f}, {0, 0.16f}}, sides);
    stand.add(capsule({0, 0.12f, -0.1f}, {0, 0.8f, -0.16f}, 0.085f, 0.06f, sides / 2));
    stand.add(ellipsoid({0.18f, 0.18f, 0.24f}, sides * 2 / 3).move({0, fan_hub.y, -0.13f}));
    stand.add(torus(0.52f, 0.04f, sides, sides / 4).move(fan_hub));
    stand.paint(rgb(teal));
    stand.add(
        ellipsoid({0.06f, 0.045f, 0.06f}, sides / 2).move({0, 0.135f, 0.26f}).paint(rgb(red)));

    const Piece rib = cord({{0, 0.08f, 0.2f},
                            {0, 0.27f, 0.185f},
                            {0, 0.43f, 0.13f},
                            {0, 0.52f, 0},
                            {0, 0.43f, -0.13f},
                            {0, 0.15f, -0.2f}},
                           0.011f, 5);
    Piece cage = Piece().add_around(rib, 10, z_axis);
    cage.add(disc(0.1f, 0.04f, 0.02f, sides / 2).turn(facing_forward()).move({0, 0, 0.2f}));
    return stand.add(cage.move(fan_hub).paint(rgb(cream)));
}

Piece fan_rotor(int sides) {
    Piece rotor = ellipsoid({0.1f, 0.1f, 0.13f}, sides / 2).paint(rgb(cream));
    float angle = pi / 4;
    for (const std::uint32_t colour : {red, yellow, blue, orange}) {
        rotor.add(ellipsoid({0.15f, 0.21f, 0.022f}, sides * 2 / 3)
                      .bend([](Vec3 point) { return point * Vec3(1 + 1.8f * point.y, 1, 1); })
                      .move({0, 0.26f, 0})
                      .turn(turn_about(z_axis, angle) * turn_by_yaw(0.55f))
                      .paint(rgb(colour)));
        angle += 2 * pi / fan_blades;
    }
    return rotor;
}

constexpr Vec3 lamp_bulb{0, 1.48f, 0};

Piece lamp_post(int sides) {
    Piece post = lathe({{0, 0},
                        {0.3f, 0},
                        {0.31f, 0.05f},
                        {0.27f, 0.1f},
                        {0.13f, 0.15f},
                        {0.09f, 0.26f},
                        {0.1f, 0.36f},
                        {0.055f, 0.44f},
                        {0.045f, 1.1f},
                        {0.07f, 1.17f},
                        {0.16f, 1.23f},
                        {0.18f, 1.29f},
                        {0, 1.29f}},
                       sides);
    post.add(lathe({{0, 1.64f},
                    {0.3f, 1.62f},
                    {0.32f, 1.65f},
                    {0.27f, 1.7f},
                    {0.13f, 1.79f},
                    {0.04f, 1.86f},
                    {0, 1.86f}},
                   sides));
    post.add_around(
        cord({{0, 1.27f, 0.15f}, {0, 1.36f, 0.225f}, {0, 1.48f, 0.255f}, {0, 1.63f, 0.23f}}, 0.014f,
             6)
            .turn(turn_by_yaw(pi / 4)),
        4);
    post.paint(rgb(red));
    for (const float height : {0.42f, 1.12f}) {
        post.add(disc(0.085f, 0.055f, 0.025f, sides / 2).move({0, height, 0}).paint(rgb(yellow)));
    }
    return post.add(ellipsoid(Vec3(0.06f), sides / 2).move({0, 1.89f, 0}).paint(rgb(yellow)));
}

} // namespace

Toy button() {
    return {.parts = {{.model = model_of(button_base), .takes_paint = false},
                      {model_of(button_cap, gloss()),
                       [](const Playing& playing, int) {
                           return Pose{}.matrix({1, 1 - 0.42f * pressed(playing), 1});
                       },
                       [](const Playing& playing) {
                           return Vec3(0.9f, 0.35f, 0.08f) *
                                  progress(0.6f, 0.2f, playing.since("press"));
                       }}}};
}

Toy launcher() {
    const auto coil = [](int sides) {
        return cord(helix(0.2f, 0.5f, 4, sides / 2), 0.035f, sides / 4).paint(rgb(red));
    };
    const auto stretched = [](const Playing& playing, int) {
        const Vec3 reach =
            Vec3(flipped(playing, 0) * Vec4(0, 0.22f, spring_foot.z, 1)) - spring_foot;
        return Pose{spring_foot, turn_between(y_axis, glm::normalize(reach))}.matrix(
            {1, glm::length(reach) / 0.5f, 1});
    };
    return {.parts = {{model_of(launcher_base)},
                      {model_of(launcher_paddle), flipped},
                      {model_of(coil, gloss()), stretched}}};
}

Toy door() {
    return {.parts = {{model_of(door_leaf)}, {.model = model_of(door_post), .takes_paint = false}}};
}

Toy fan() {
    const auto spinning = [](const Playing& playing, int) {
        constexpr float speed = 19;
        constexpr float coasting = 0.9f;
        // It starts from, and coasts to, the place where it was made.
        const float angle =
            playing.animation == "spin"
                ? speed * playing.seconds * playing.seconds / (playing.seconds + 0.3f)
                : -speed * coasting * std::exp(-playing.since("stop") / coasting);
        return Pose{fan_hub, turn_about(z_axis, -angle)}.matrix();
    };
    return {.parts = {
                {model_of(fan_stand, gloss())},
                {.model = model_of(fan_rotor, gloss()), .place = spinning, .takes_paint = false}}};
}

Toy lamp() {
    const auto globe = [](int sides) {
        return ellipsoid(Vec3(0.235f), sides).move(lamp_bulb).paint(rgb(0xd9d2bd));
    };
    return {.parts = {{model_of(lamp_post, gloss())},
                      {.model = model_of(globe, gloss()), .takes_paint = false, .is_bulb = true}},
            .bulb = lamp_bulb};
}

} // namespace romp::workshop
