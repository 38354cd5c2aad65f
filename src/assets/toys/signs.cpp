#include "assets/toys/signs.hpp"

#include "assets/sculpt.hpp"
#include "assets/toys/paints.hpp"

namespace romp {
namespace {

using namespace sculpt;

/// Points along +Y from the origin.
Piece arrow_head(float radius, float length) {
    return lathe({{0, 0},
                  {radius * 0.85f, 0},
                  {radius, length * 0.08f},
                  {radius * 0.9f, length * 0.2f},
                  {radius * 0.14f, length * 0.95f},
                  {0, length}},
                 20)
        .scale({1, 1, 0.55f});
}

Piece curled_arrow() {
    constexpr float radius = 0.36f;
    constexpr float tip_angle = 0.62f * pi;
    return torus(radius, 0.105f, 32, 12, {-0.55f * pi, tip_angle})
        .add(arrow_head(0.27f, 0.38f)
                 .move({radius, 0, 0})
                 .turn(turn_about(z_axis, tip_angle - 0.08f)));
}

} // namespace

ModelRef glove_model() {
    Piece glove = ellipsoid({0.29f, 0.28f, 0.15f}, 20);
    for (const Vec3 tip : {Vec3(-0.25f, 0.5f, 0.06f), Vec3(-0.04f, 0.58f, 0.06f),
                           Vec3(0.18f, 0.53f, 0.06f), Vec3(0.37f, 0.36f, 0.06f)}) {
        glove.add(capsule({tip.x * 0.58f, 0.12f, 0}, tip, 0.088f, 0.092f));
    }
    glove.add(capsule({-0.15f, -0.08f, 0.04f}, {-0.47f, 0.12f, 0.1f}, 0.11f, 0.095f));
    glove.paint(rgb(0xffffff));
    const Piece cuff = torus(0.17f, 0.085f, 24, 10)
                           .turn(turn_about(x_axis, pi / 2))
                           .scale({1, 1.1f, 0.7f})
                           .move({0, -0.3f, 0})
                           .paint(rgb(paints::red));
    return finish({glove.add(cuff).turn(turn_about(z_axis, 0.2f)).part(paints::varnish())});
}

ModelRef broom_model() {
    Piece broom = capsule({0, 0.1f, 0}, {0, 0.78f, 0}, 0.05f, 0.056f).paint(rgb(paints::oak));
    for (int bristle = -3; bristle <= 3; ++bristle) {
        const auto out = static_cast<float>(bristle);
        broom.add(capsule({0.03f * out, 0.05f, 0},
                          {0.092f * out, 0.012f * out * out - 0.44f, 0.02f}, 0.075f, 0.058f, 10)
                      .paint(rgb(bristle % 2 == 0 ? paints::yellow : paints::gold)));
    }
    broom.add(
        rounded_box({0.38f, 0.16f, 0.21f}, 0.07f).move({0, 0.07f, 0}).paint(rgb(paints::red)));
    return finish({broom.turn(turn_about(z_axis, -0.62f)).part(paints::varnish())});
}

ModelRef up_arrow_model() {
    Piece arrow =
        capsule({0, -0.4f, 0}, {0, 0.1f, 0}, 0.13f, 0.13f, 16).add(arrow_head(0.36f, 0.5f));
    return finish({arrow.paint(rgb(paints::green)).part(paints::gloss())});
}

ModelRef undo_arrow_model() {
    return finish({curled_arrow().paint(rgb(paints::orange)).part(paints::gloss())});
}

ModelRef magnifier_model() {
    Piece frame = torus(0.31f, 0.062f, 36, 12).paint(rgb(paints::gold));
    frame.add(capsule({0, -0.36f, 0}, {0, -0.46f, 0}, 0.06f, 0.06f).paint(rgb(paints::gold)));
    frame.add(capsule({0, -0.5f, 0}, {0, -0.78f, 0}, 0.08f, 0.095f, 16).paint(rgb(paints::red)));
    // An eye looks out through the glass.
    Piece glass = ellipsoid({0.31f, 0.31f, 0.03f}, 28).paint(rgb(0xffffff));
    glass.add(ellipsoid({0.17f, 0.17f, 0.05f}, 24).move({0, 0, 0.02f}).paint(rgb(paints::blue)));
    glass.add(ellipsoid({0.1f, 0.1f, 0.04f}, 20).move({0, 0, 0.05f}).paint(rgb(paints::ink)));
    glass.add(ellipsoid(Vec3(0.04f)).move({0.01f, 0.085f, 0.08f}));
    return finish({frame.add(glass).turn(turn_about(z_axis, 0.75f)).part(paints::gloss())});
}

ModelRef rewind_model() {
    constexpr float radius = 0.42f;
    constexpr float tip_angle = 0.82f * pi;
    Piece clock = torus(radius, 0.085f, 36, 12, {-0.72f * pi, tip_angle});
    clock.add(arrow_head(0.21f, 0.3f).move({radius, 0, 0}).turn(turn_about(z_axis, tip_angle)));
    clock.paint(rgb(paints::purple));
    clock.add(ellipsoid({0.38f, 0.38f, 0.04f}, 28).move({0, 0, -0.04f}).paint(rgb(0xffffff)));
    for (const Vec3 tip : {Vec3(0, 0.22f, 0.02f), Vec3(0.14f, -0.09f, 0.02f)}) {
        clock.add(capsule({0, 0, 0.02f}, tip, 0.042f, 0.036f).paint(rgb(paints::ink)));
    }
    return finish({clock.part(paints::gloss())});
}

ModelRef building_model() {
    const auto brick = [](Vec3 size, Vec3 at, std::uint32_t paint) {
        return rounded_box(size, 0.04f).move(at).paint(rgb(paint));
    };
    Piece house = brick({0.3f, 0.36f, 0.4f}, {-0.27f, -0.32f, 0}, paints::blue);
    house.add(brick({0.3f, 0.36f, 0.4f}, {0.27f, -0.32f, 0}, paints::green));
    house.add(brick({0.86f, 0.24f, 0.4f}, {0, -0.01f, 0}, paints::yellow));
    house.add(lathe({{0, 0}, {0.5f, 0}, {0.53f, 0.04f}, {0.04f, 0.42f}, {0, 0.43f}}, 24)
                  .scale({1, 1, 0.55f})
                  .move({0, 0.12f, 0})
                  .paint(rgb(paints::red)));
    return finish({house.turn(turn_by_yaw(0.4f)).part(paints::gloss())});
}

ModelRef play_sign_model() {
    Piece sign =
        disc(0.5f, 0.16f, 0.07f, 36).turn(turn_about(x_axis, pi / 2)).paint(rgb(paints::green));
    sign.add(slab({{-0.16f, -0.27f}, {0.3f, 0}, {-0.16f, 0.27f}}, 0.26f, 0.04f));
    return finish({sign.part(paints::gloss())});
}

ModelRef stop_sign_model() {
    Piece sign =
        disc(0.5f, 0.16f, 0.07f, 36).turn(turn_about(x_axis, pi / 2)).paint(rgb(paints::red));
    return finish({sign.add(rounded_box({0.42f, 0.42f, 0.26f}, 0.05f)).part(paints::gloss())});
}

ModelRef redo_arrow_model() {
    return finish(
        {curled_arrow().scale({-1, 1, 1}).paint(rgb(paints::blue)).part(paints::gloss())});
}

} // namespace romp
