// The toys of workshop.hpp that turn a lawn into a game: the start, lava, the timer and the
// checkpoint.
#include "assets/toys/workshop.hpp"
#include "base/colour.hpp"

namespace romp::workshop {
namespace {

using namespace sculpt;
using namespace paints;

Piece start_pad(int sides) {
    Piece pad = disc(0.8f, 0.07f, 0.03f, sides + 16).move({0, 0.035f, 0}).paint(rgb(green));
    pad.add(torus(0.76f, 0.055f, sides + 16, sides / 3)
                .turn(facing_forward())
                .move({0, 0.06f, 0})
                .paint(rgb(cream)));
    return pad.add(painted_arrow(1.0f, 0.72f).move({0, 0.07f, 0}).paint(rgb(0xffffff)));
}

/// On a post at one side of the pad. They show from every side, since the pad turns by itself.
Piece start_lights(int sides) {
    Piece lights = capsule({}, {0, 0.7f, 0}, 0.04f, 0.04f, sides / 2).paint(rgb(cream));
    lights.add(rounded_box({0.22f, 0.6f, 0.22f}, 0.05f).move({0, 0.92f, 0}).paint(rgb(ink)));
    lights.add(lathe({{0.17f, 1.2f}, {0.17f, 1.23f}, {0, 1.34f}}, sides / 2).paint(rgb(green)));
    float height = 1.09f;
    for (const std::uint32_t paint : {red, yellow, lime}) {
        lights.add_around(
            ellipsoid({0.07f, 0.07f, 0.04f}, sides / 2).move({0, height, 0.1f}).paint(rgb(paint)),
            4);
        height -= 0.17f;
    }
    return lights.move({0.72f, 0.05f, 0});
}

constexpr float pool_radius = 1;

/// Not quite round.
float shore_at(float angle) {
    return pool_radius * (1 + 0.05f * sine(3 * angle + 1) + 0.04f * sine(5 * angle));
}

Piece lava_pool(int sides) {
    return lathe({{1, 0},
                  {0.97f, 0.05f},
                  {0.8f, 0.07f},
                  {0.6f, 0.07f},
                  {0.4f, 0.07f},
                  {0.2f, 0.07f},
                  {0, 0.07f}},
                 sides + 16)
        .bend([](Vec3 point) {
            const float shore = shore_at(arc_tangent(point.x, point.z));
            return point * Vec3(shore, 1, shore);
        })
        .paint([](const Vertex& vertex) {
            const Vec3 at = vertex.position;
            const float swirl = 0.22f * sine(7 * at.x + 3 * sine(5 * at.z));
            return glm::mix(rgb(0xffb010), rgb(0xe01e08),
                            progress(0.05f, 0.85f, glm::length(at) + swirl));
        });
}

Piece lava_shore(int sides) {
    constexpr int rocks = 17;
    Piece shore;
    for (int rock = 0; rock < rocks; ++rock) {
        const auto place = static_cast<float>(rock);
        const float angle = 2 * pi * place / rocks;
        const float size = 1 + 0.25f * sine(place * golden_angle);
        shore.add(ellipsoid(Vec3(0.2f, 0.1f, 0.12f) * size, sides / 3 + 2)
                      .move({0, 0.03f, shore_at(angle)})
                      .turn(turn_by_yaw(angle))
                      .paint(rgb(rock % 2 == 0 ? 0x4a3a3f : 0x352a31)));
    }
    return shore;
}

constexpr Vec3 dial_centre{0, 0.72f, 0};

Piece timer_case(int sides) {
    Piece watch = disc(0.52f, 0.26f, 0.1f, sides + 16).paint(rgb(blue));
    watch.add(disc(0.43f, 0.29f, 0.012f, sides + 16).paint(rgb(cream)));
    watch.add_around(box({0.035f, 0.3f, 0.08f}).move({0, 0, 0.35f}).paint(rgb(navy)), 12);
    watch.turn(facing_forward());
    const Piece knob = capsule({0, 0.5f, 0}, {0, 0.6f, 0}, 0.04f, 0.04f, sides / 2)
                           .add(disc(0.11f, 0.09f, 0.03f, sides).move({0, 0.65f, 0}))
                           .paint(rgb(yellow));
    watch.add(knob).add(Piece(knob).scale(Vec3(0.92f)).turn(turn_about(z_axis, -0.75f)));
    for (const float side : {-1.0f, 1.0f}) {
        watch.add(
            capsule({0.22f * side, -0.42f, 0}, {0.36f * side, -0.63f, 0}, 0.05f, 0.09f, sides / 2)
                .paint(rgb(yellow)));
    }
    return watch.move(dial_centre);
}

Piece timer_hand(int sides) {
    Piece hand = capsule({0, -0.07f, 0.16f}, {0, 0.3f, 0.16f}, 0.04f, 0.02f, sides / 2);
    hand.add(ellipsoid({0.06f, 0.06f, 0.04f}, sides / 2).move({0, 0, 0.17f}));
    return Piece(hand).add(hand.scale({1, 1, -1})).paint(rgb(red));
}

Piece checkpoint_post(int sides) {
    Piece post = torus(0.72f, 0.05f, sides + 16, sides / 3).turn(facing_forward()).paint(rgb(teal));
    Piece pole =
        lathe({{0.16f, 0}, {0.14f, 0.06f}, {0.05f, 0.16f}, {0, 0.16f}}, sides).paint(rgb(teal));
    pole.add(capsule({0, 0.1f, 0}, {0, 1.55f, 0}, 0.035f, 0.03f, sides / 2).paint(rgb(cream)));
    pole.add(ellipsoid(Vec3(0.07f), sides / 2).move({0, 1.6f, 0}).paint(rgb(yellow)));
    return post.add(pole.move({-0.72f, 0, 0}));
}

Piece checkpoint_pennant(int /*sides*/) {
    Piece pennant = slab({{0, -0.24f}, {0.7f, 0}, {0, 0.24f}}, 0.035f, 0.012f).paint(rgb(teal));
    const Piece star = badge_star(0.12f, 0.03f).move({0.2f, 0, 0.016f}).paint(rgb(0xffffff));
    return pennant.add(star).add(Piece(star).scale({1, 1, -1}));
}

} // namespace

Toy start() {
    return {.parts = {{model_of(start_pad, gloss())}, {model_of(start_lights, gloss())}}};
}

Toy lava() {
    const auto glowing = [](const Playing& playing) {
        return Vec3(0.5f, 0.1f, 0) * (1 + 0.25f * sine(2.2f * playing.clock));
    };
    Toy toy{.parts = {{model_of(lava_pool, matt()), {}, glowing},
                      {.model = model_of(lava_shore, matt()), .takes_paint = false}}};
    const ModelRef bubble = model_of(
        [](int sides) { return ellipsoid(Vec3(0.15f), sides / 2 + 2).paint(rgb(0xff8a14)); },
        gloss());
    constexpr int bubbles = 5;
    for (int index = 0; index < bubbles; ++index) {
        // Each swells and bursts, and comes up again somewhere else.
        const auto swelling = [index](const Playing& playing, int) {
            const float turn = 0.6f * playing.clock + (static_cast<float>(index) + 0.5f) / bubbles;
            const float which = std::floor(turn) * bubbles + static_cast<float>(index);
            const float age = turn - std::floor(turn);
            const Vec3 spot = turn_by_yaw(std::fmod(which * golden_angle, 2 * pi)) *
                              Vec3(0, 0.06f, 0.42f + 0.22f * sine(which));
            return Pose{spot}.matrix(Vec3(0.05f + eased(0, 0.9f, age) * progress(1, 0.95f, age)));
        };
        toy.parts.push_back({bubble, swelling, glowing});
    }
    return toy;
}

Toy timer() {
    const auto ticking = [](const Playing& playing, int) {
        const float whole = std::floor(playing.clock);
        const float marks = std::fmod(whole, 12.0f) + 2 - twang(playing.clock - whole);
        return Pose{dial_centre, turn_about(z_axis, -marks * pi / 6)}.matrix();
    };
    return {.parts = {
                {model_of(timer_case, gloss())},
                {.model = model_of(timer_hand, gloss()), .place = ticking, .takes_paint = false}}};
}

Toy checkpoint() {
    const auto hoisted = [](const Playing& playing, int) {
        const bool is_up = playing.animation == "cheer";
        const float height =
            is_up ? 1.28f - 0.7f * twang(playing.seconds) * progress(0.5f, 0, playing.seconds)
                  : 0.58f;
        return Pose{{-0.72f, height, 0},
                    turn_by_yaw((is_up ? 0.3f : 0.08f) * sine(4 * playing.clock))}
            .matrix();
    };
    const auto lit = [](const Playing& playing) {
        return playing.animation == "cheer" ? Vec3(0.1f, 0.35f, 0.3f) : Vec3();
    };
    return {.parts = {{model_of(checkpoint_post, gloss())},
                      {model_of(checkpoint_pennant), hoisted, lit}}};
}

} // namespace romp::workshop
