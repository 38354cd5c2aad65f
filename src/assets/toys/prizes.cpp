// The toys of workshop.hpp that are there to be reached: the coin and the goal.
#include "assets/toys/workshop.hpp"

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

Piece coin_disc(int sides) {
    Piece side =
        lathe({{0.33f, 0}, {0.33f, 0.035f}, {0.31f, 0.055f}, {0.275f, 0.055f}, {0.255f, 0.03f}},
              sides)
            .paint(rgb(yellow));
    side.add(lathe({{0.255f, 0.03f}, {0, 0.03f}}, sides).paint(rgb(gold)));
    side.turn(facing_forward());
    side.add(badge_star(0.21f, 0.055f).move({0, 0, 0.031f}).paint(rgb(0xffe27a)));
    return Piece().add_around(side, 2);
}

constexpr int flag_joints = 7;
constexpr Vec2 flag_size{0.96f, 0.64f};
constexpr float flag_top = 2.1f;

Piece goal_post(int sides) {
    // A chequered ring marks the ground that counts.
    constexpr int pairs = 8;
    constexpr float width = pi / pairs;
    const std::vector<Vec2> kerb{{0.8f, 0}, {0.785f, 0.035f}, {0.655f, 0.035f}, {0.64f, 0}};
    Piece post =
        Piece().add_around(lathe(kerb, sides + 16, {0, width})
                               .paint(rgb(cream))
                               .add(lathe(kerb, sides + 16, {width, 2 * width}).paint(rgb(red))),
                           pairs);
    post.add(lathe({{0.2f, 0}, {0.19f, 0.05f}, {0.11f, 0.11f}, {0.06f, 0.2f}, {0, 0.2f}}, sides)
                 .paint(rgb(red)));
    post.add(capsule({0, 0.1f, 0}, {0, 2.16f, 0}, 0.042f, 0.036f, sides / 2).paint(rgb(cream)));
    for (const float height : {flag_top - 0.05f, flag_top - flag_size.y + 0.05f}) {
        post.add(disc(0.055f, 0.05f, 0.02f, sides / 2).move({0, height, 0}).paint(rgb(gold)));
    }
    return post.add(ellipsoid(Vec3(0.085f), sides / 2).move({0, 2.23f, 0}).paint(rgb(yellow)));
}

Piece goal_flag(int /*sides*/) {
    constexpr int columns = 6;
    constexpr int rows = 4;
    constexpr Vec2 square = flag_size / Vec2(columns, rows);
    Piece flag;
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row) {
            const Vec2 centre = (Vec2(column, -row) + Vec2(0.5f, -0.5f)) * square;
            flag.add(box({square, 0.02f})
                         .move({centre.x, centre.y + flag_top, 0})
                         .paint(rgb((column + row) % 2 == 0 ? red : cream)));
        }
    }
    return flag.bind_along(flag_joints, [](Vec3 point) { return point.x / flag_size.x; });
}

} // namespace

Toy coin() {
    const auto spinning = [](const Playing& playing, int) {
        const float time = playing.clock;
        // It lingers on its face, and hurries past its edge.
        const float angle = 2.4f * time - 0.35f * sine(4.8f * time);
        return Pose{{0, 0.5f + 0.05f * sine(3 * time), 0}, turn_by_yaw(angle)}.matrix();
    };
    return {.parts = {{model_of(coin_disc, {.roughness = 0.3f, .metallic = 0.15f}), spinning,
                       [](const Playing&) { return Vec3(0.22f, 0.13f, 0); }}}};
}

Toy goal() {
    const auto swaying = [](const Playing& playing, int) {
        return Pose{}.matrix({1, 1 + 0.14f * twang(playing.since("cheer")), 1});
    };
    const auto waving = [swaying](const Playing& playing, int joint) {
        const float along = static_cast<float>(joint) / (flag_joints - 1);
        const float excited = progress(2.5f, 1, playing.since("cheer"));
        const float phase = 4.5f * playing.clock - 6.5f * along;
        const float wave = glm::mix(sine(phase), 1.8f * sine(phase + 9 * playing.seconds), excited);
        const Vec3 rest{flag_size.x * along, 0, 0};
        const Vec3 shift = Vec3(-0.06f, 0.035f * wave - 0.07f * along, 0.13f * wave) * along;
        // Each column turns with the cloth's slope, so that the light ripples over it.
        return swaying(playing, 0) * Pose{shift}.matrix() *
               pivoted(rest, turn_by_yaw(0.8f * along * cosine(phase)));
    };
    return {.parts = {{model_of(goal_post, gloss()), swaying},
                      {model_of(goal_flag, matt(), flag_joints), waving}}};
}

} // namespace romp::workshop
