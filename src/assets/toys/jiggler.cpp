#include "assets/toys/jiggler.hpp"

#include "assets/toys/paints.hpp"
#include "assets/toys/workshop.hpp"

namespace romp::workshop {
namespace {

using namespace sculpt;

constexpr Vec3 jiggler_neck{0, 0.42f, 0};

Piece jiggler_box(int sides) {
    Piece base = rounded_box({0.3f, 0.22f, 0.3f}, 0.04f, sides / 2)
                     .move({0, 0.11f, 0})
                     .paint(rgb(paints::teal));
    return base.add(cord(helix(0.075f, 0.24f, 3.5f, sides / 2), 0.02f, 6)
                        .move({0, 0.21f, 0})
                        .paint(rgb(paints::yellow)));
}

Piece jiggler_head(int sides) {
    const Vec3 fur = rgb(0xff8fb8);
    Piece half = ellipsoid({0.05f, 0.06f, 0.025f}, sides / 2)
                     .move({0.085f, 0.04f, 0.175f})
                     .paint(rgb(paints::cream));
    half.add(ellipsoid({0.027f, 0.033f, 0.014f}, sides / 2)
                 .move({0.08f, 0.04f, 0.196f})
                 .paint(rgb(paints::ink)));
    Piece ball = ellipsoid({0.23f, 0.2f, 0.2f}, sides).paint(fur);
    ball.add(half).add(Piece(half).scale({-1, 1, 1}));
    ball.add(torus(0.07f, 0.013f, sides, 6, {1.15f * pi, 1.85f * pi})
                 .move({0, -0.02f, 0.186f})
                 .paint(rgb(paints::ink)));
    // One ear is up, and the other has flopped.
    for (const float flop : {-0.25f, 0.95f}) {
        Piece ear = ellipsoid({0.075f, 0.19f, 0.04f}, sides * 2 / 3).paint(fur);
        ear.add(ellipsoid({0.042f, 0.13f, 0.025f}, sides * 2 / 3)
                    .move(z_axis * 0.024f)
                    .paint(rgb(paints::cream)));
        ball.add(ear.move(y_axis * 0.17f)
                     .bend([flop](Vec3 at) { return turn_about(z_axis, -4 * flop * at.y) * at; })
                     .move({flop > 0 ? 0.09f : -0.09f, 0.15f, 0}));
    }
    return ball.move(jiggler_neck + y_axis * 0.2f);
}

} // namespace

Toy jiggler() {
    const auto nodding = [](const Playing& playing, int /*joint*/) {
        return pivoted(jiggler_neck, turn_about(z_axis, 0.2f * sine(11 * playing.clock)));
    };
    return {.parts = {{model_of(jiggler_box, paints::gloss())},
                      {model_of(jiggler_head, paints::gloss()), nodding}}};
}

} // namespace romp::workshop
