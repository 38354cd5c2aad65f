#include "assets/toys/wayfinding.hpp"

#include "assets/toys/workshop.hpp"

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

Piece signboard(std::uint32_t colour) {
    Piece board = slab({{-0.26f, -0.1f}, {0.24f, -0.1f}, {0.38f, 0}, {0.24f, 0.1f}, {-0.26f, 0.1f}},
                       0.06f, 0.015f)
                      .paint(rgb(colour));
    for (const float x : {-0.14f, 0.02f, 0.18f}) {
        board.add(Piece()
                      .add_around(stud(0.035f).move({0, 0, 0.03f}).paint(rgb(cream)), 2)
                      .move(x_axis * x));
    }
    return board;
}

Piece signpost_whole(int sides) {
    Piece post = capsule({0, 0.02f, 0}, {0, 0.86f, 0}, 0.03f, 0.05f, sides / 2).paint(rgb(oak));
    post.add(ellipsoid(Vec3(0.07f), sides / 2).move({0, 0.92f, 0}).paint(rgb(yellow)));
    post.add(signboard(red).turn(turn_about(z_axis, 0.1f)).move({0.03f, 0.72f, 0.06f}));
    return post.add(signboard(blue).turn(turn_about(z_axis, pi + 0.08f)).move({0, 0.47f, 0.06f}));
}

Piece jump_pad_whole(int sides) {
    Piece pad = disc(0.48f, 0.05f, 0.02f, 2 * sides).move({0, 0.025f, 0}).paint(rgb(teal));
    pad.add(disc(0.39f, 0.02f, 0.008f, 2 * sides).move({0, 0.052f, 0}).paint(rgb(cream)));
    return pad.add(painted_arrow(0.6f, 0.42f).move({0, 0.062f, 0}).paint(rgb(orange)));
}

Piece ladder_whole(int sides) {
    constexpr int rungs = 7;
    constexpr float half_width = 0.3f;
    Piece ladder;
    for (const float x : {-half_width, half_width}) {
        ladder.add(rounded_box({0.09f, 2.3f, 0.09f}, 0.03f, sides / 2)
                       .move({x, 1.15f, 0})
                       .paint(rgb(red)));
        ladder.add(ellipsoid(Vec3(0.07f), sides / 2).move({x, 2.33f, 0}).paint(rgb(yellow)));
    }
    for (int rung = 1; rung <= rungs; ++rung) {
        const float y = 2.0f * static_cast<float>(rung) / rungs;
        ladder.add(capsule({-half_width, y, 0}, {half_width, y, 0}, 0.04f, 0.04f, sides / 2)
                       .paint(rgb(pine)));
    }
    return ladder;
}

} // namespace

Toy signpost() {
    return {.parts = {{model_of(signpost_whole)}}};
}

Toy jump_pad() {
    return {.parts = {{model_of(jump_pad_whole, gloss())}}};
}

Toy ladder() {
    return {.parts = {{model_of(ladder_whole)}}};
}

} // namespace romp::workshop
