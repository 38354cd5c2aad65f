// The toys of workshop.hpp that are played with as they are: trampoline, balloon, bomb and ramp.
#include "assets/toys/workshop.hpp"

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

constexpr float mat_height = 0.37f;
constexpr float mat_radius = 0.72f;
constexpr float mat_sag = 0.02f;

Piece trampoline_frame(int sides) {
    constexpr int cushions = 6;
    const std::vector<Vec2> padding{
        {0.7f, 0.33f},   {0.74f, 0.28f}, {0.86f, 0.28f}, {0.9f, 0.32f},   {0.9f, 0.37f},
        {0.86f, 0.415f}, {0.8f, 0.425f}, {0.73f, 0.41f}, {0.695f, 0.37f}, {0.7f, 0.33f}};
    constexpr float width = pi / cushions;
    Piece sixth = lathe(padding, sides + 4, {0, width}).paint(rgb(blue));
    sixth.add(lathe(padding, sides + 4, {width, 2 * width}).paint(rgb(yellow)));
    const Vec3 foot{0, 0.05f, 0.82f};
    sixth.add(capsule(foot, {0, 0.3f, 0.78f}, 0.036f, 0.042f, sides / 3).paint(rgb(cream)));
    sixth.add(ellipsoid({0.07f, 0.05f, 0.07f}, sides / 2).move(foot).paint(rgb(red)));
    return Piece().add_around(sixth, cushions);
}

/// A shallow bowl that hangs from y = 0, so that stretching it along Y deepens it.
Piece trampoline_mat(int sides) {
    const auto at = [](float share) {
        return Vec2(mat_radius * share, -mat_sag * (1 - share * share));
    };
    const auto band = [&](float from, float to, std::uint32_t colour) {
        return lathe({at(from), at((from + to) / 2), at(to)}, sides).paint(rgb(colour));
    };
    return band(1, 0.64f, navy)
        .add(band(0.64f, 0.54f, cream))
        .add(band(0.54f, 0.3f, navy))
        .add(band(0.3f, 0.22f, cream))
        .add(band(0.22f, 0, red));
}

constexpr int string_joints = 6;
constexpr float string_length = 0.85f;

Piece balloon_skin(int sides) {
    // A ball, drawn in toward its knot.
    Piece skin = ellipsoid({0.4f, 0.46f, 0.4f}, sides).bend([](Vec3 point) {
        const float girth = 0.96f + 0.36f * point.y;
        return Vec3(point.x * girth, point.y + 0.52f, point.z * girth);
    });
    skin.add(lathe({{0, 0}, {0.05f, 0}, {0.058f, 0.02f}, {0.025f, 0.055f}, {0.07f, 0.09f}}, 12));
    // A light red, so that any other paint comes out bright over it.
    skin.paint(rgb(0xff6655));
    // A painted gleam, so that it shines whichever way the sun is.
    const Piece gleam = ellipsoid({0.04f, 0.085f, 0.012f}, 12)
                            .turn(turn_about(z_axis, -0.35f))
                            .move({0, 0, 0.418f})
                            .turn(turn_by_yaw(-0.55f) * turn_about(x_axis, -0.55f));
    return skin.add(Piece(gleam).move({0, 0.535f, 0}).paint(rgb(cream)));
}

Piece balloon_string(int /*sides*/) {
    std::vector<Vec3> points;
    for (int step = 0; step <= 20; ++step) {
        const float along = static_cast<float>(step) / 20;
        points.push_back(turn_by_yaw(14 * along) * Vec3(0, -string_length, 0.035f) * along);
    }
    return cord(points, 0.011f, 5).paint(rgb(cream)).bind_along(string_joints, [](Vec3 point) {
        return -point.y / string_length;
    });
}

constexpr Vec3 bomb_middle{0, 0.32f, 0};
constexpr Vec3 fuse_root{0, 0.68f, 0};
constexpr Vec3 fuse_tip{0.17f, 0.87f, 0};
constexpr float fuse_seconds = 2;

Piece bomb_shell(int sides) {
    Piece face;
    for (const float side : {-1.0f, 1.0f}) {
        Piece eye = ellipsoid({0.062f, 0.078f, 0.025f}, sides / 2).paint(rgb(cream));
        eye.add(ellipsoid({0.032f, 0.04f, 0.014f}, sides / 2)
                    .move({-0.01f * side, 0.012f, 0.017f})
                    .paint(rgb(ink) * 0.4f));
        const Piece cheek = ellipsoid({0.042f, 0.026f, 0.008f}, sides / 3).paint(rgb(pink));
        face.add(
            eye.move({0, 0, 0.308f}).turn(turn_by_yaw(0.29f * side) * turn_about(x_axis, -0.3f)));
        face.add(Piece(cheek).move({0, 0, 0.316f}).turn(turn_by_yaw(0.55f * side)));
    }
    face.add(torus(0.07f, 0.012f, sides, 6, {1.15f * pi, 1.85f * pi})
                 .move({0, 0.02f, 0.314f})
                 .paint(rgb(cream)));
    Piece shell = ellipsoid(Vec3(0.32f), sides).paint(rgb(0x3a4170)).add(face).move(bomb_middle);
    shell.add(disc(0.1f, 0.1f, 0.025f, sides).move({0, 0.645f, 0}).paint(rgb(gold)));
    return shell.add(disc(0.13f, 0.04f, 0.02f, sides).move({0, 0.615f, 0}).paint(rgb(gold)));
}

Piece bomb_fuse(int sides) {
    return cord({fuse_root, {0.005f, 0.76f, 0}, {0.04f, 0.83f, 0}, {0.1f, 0.87f, 0}, fuse_tip},
                0.024f, sides / 4)
        .paint(rgb(hemp));
}

/// A lit bomb throbs, faster and harder as its fuse burns down.
float throb(const Playing& playing) {
    const float seconds = playing.since("fizz");
    return playing.animation != "fizz"
               ? 0
               : progress(-1, fuse_seconds, seconds) *
                     (0.5f - 0.5f * cosine(seconds * (9 + 7 * std::min(seconds, fuse_seconds))));
}

Mat4 swollen(const Playing& playing) {
    return pivoted(bomb_middle, unturned, Vec3(1 + 0.2f * throb(playing)));
}

Mat4 burnt_down(const Playing& playing) {
    const float burnt =
        playing.animation == "fizz" ? progress(0, fuse_seconds, playing.seconds) : 0;
    return swollen(playing) * pivoted(fuse_root, unturned, Vec3(1 - 0.85f * burnt));
}

Piece ramp_body(int sides) {
    constexpr float half_length = 1.3f;
    constexpr float height = 1;
    constexpr int planks = 9;
    const float slope = arc_tangent(height, 2 * half_length);
    const float run = glm::length(Vec2(height, 2 * half_length));

    // The deck is made level, and then tipped.
    Piece deck;
    for (int plank = 0; plank < planks; ++plank) {
        const float along = (static_cast<float>(plank) + 0.5f) / planks - 0.5f;
        deck.add(rounded_box({1.2f, 0.05f, run / planks - 0.008f}, 0.014f, 4)
                     .move({0, -0.025f, along * run})
                     .paint(rgb(pine) * (plank % 2 == 0 ? Vec3(1) : Vec3(0.92f, 0.85f, 0.76f))));
    }
    deck.add(painted_arrow(1.3f, 0.62f).paint(rgb(red)));
    for (const float side : {-0.64f, 0.64f}) {
        deck.add(rounded_box({0.13f, 0.17f, run}, 0.055f, sides / 2)
                     .move({side, 0.045f, 0})
                     .paint(rgb(red)));
    }
    deck.turn(turn_about(x_axis, slope)).move({0, height / 2, 0});

    Piece wedge = slab({{-half_length + 0.12f, 0}, {half_length, 0}, {half_length, height - 0.05f}},
                       1.34f, 0.02f)
                      .paint(rgb(teal));
    for (const float side : {-1.0f, 1.0f}) {
        for (const Vec3 spot :
             {Vec3(0.9f, 0.38f, 0.24f), {0.28f, 0.26f, 0.15f}, {-0.2f, 0.17f, 0.09f}}) {
            wedge.add(badge_star(spot.z, 0.03f)
                          .move({spot.x, spot.y, 0.671f})
                          .scale({1, 1, side})
                          .paint(rgb(cream)));
        }
    }
    return deck.add(wedge.turn(turn_by_yaw(pi / 2)));
}

} // namespace

Toy trampoline() {
    const auto flexed = [](const Playing& playing, int) {
        const float depth = 1 + 14 * std::abs(twang(playing.since("bounce")));
        return Pose{{0, mat_height, 0}}.matrix({1, depth, 1});
    };
    const auto squashed = [](const Playing& playing, int) {
        const float squash = twang(playing.since("bounce"));
        return Pose{}.matrix({1 + 0.05f * squash, 1 - 0.14f * squash, 1 + 0.05f * squash});
    };
    return {.parts = {{model_of(trampoline_frame, gloss()), squashed},
                      {model_of(trampoline_mat, {.roughness = 0.7f, .two_sided = true}), flexed}}};
}

Toy balloon() {
    const auto swaying = [](const Playing& playing, int joint) {
        const auto down = static_cast<float>(joint);
        const float phase = 2.6f * playing.clock - 0.9f * down;
        // A real rope takes its place.
        return playing.roped
                   ? Pose{{0, 0.3f, 0}}.matrix(Vec3(0.01f))
                   : Pose{Vec3(sine(phase), 0, cosine(0.7f * phase)) * (0.016f * down)}.matrix();
    };
    return {.parts = {{model_of(balloon_skin, {.roughness = 0.22f})},
                      {.model = model_of(balloon_string, matt(), string_joints),
                       .place = swaying,
                       .takes_paint = false}},
            .has_string = true};
}

Toy bomb() {
    const auto spark = [](int) {
        const Piece ray = capsule({}, {0, 0.13f, 0}, 0.03f, 0.006f, 6);
        return Piece().add_around(ray, 7, z_axis).add_around(ray, 5, x_axis).paint(rgb(yellow));
    };
    const auto sparking = [](const Playing& playing, int) {
        const float size = playing.animation == "fizz" ? 1 + 0.35f * sine(47 * playing.clock) : 0;
        return Pose{burnt_down(playing) * Vec4(fuse_tip, 1),
                    turn_about(glm::normalize(Vec3(1, 2, 3)), 31 * playing.clock)}
            .matrix(Vec3(size));
    };
    return {.parts = {
                {model_of(bomb_shell, gloss()),
                 [](const Playing& playing, int) { return swollen(playing); },
                 [](const Playing& playing) { return Vec3(1.3f, 0.12f, 0.02f) * throb(playing); }},
                {.model = model_of(bomb_fuse, matt()),
                 .place = [](const Playing& playing, int) { return burnt_down(playing); },
                 .takes_paint = false},
                {model_of(spark), sparking, [](const Playing&) { return Vec3(1.6f, 0.9f, 0.15f); },
                 false}}};
}

Toy ramp() {
    return {.parts = {{model_of(ramp_body)}}};
}

} // namespace romp::workshop
