// The toys of workshop.hpp that call animals: the whistle, and the flag that they gather at.
#include "assets/toys/workshop.hpp"

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

Piece whistle_body(int sides) {
    const Vec3 middle{0.12f, 0.24f, 0};
    Piece whistle = disc(0.24f, 0.26f, 0.06f, sides).turn(facing_forward()).move(middle);
    whistle.add(rounded_box({0.58f, 0.15f, 0.24f}, 0.04f, sides / 2).move({-0.15f, 0.405f, 0}))
        .paint(rgb(yellow));
    whistle.add(rounded_box({0.13f, 0.17f, 0.26f}, 0.045f, sides / 2)
                    .move({-0.4f, 0.405f, 0})
                    .paint(rgb(red)));
    whistle.add(rounded_box({0.11f, 0.05f, 0.17f}, 0.015f, 4).move({0, 0.462f, 0}).paint(rgb(ink)));
    Piece badge = disc(0.15f, 0.02f, 0.008f, sides).turn(facing_forward()).paint(rgb(red));
    badge.add(badge_star(0.115f, 0.03f).move({0, 0, 0.011f}).paint(rgb(cream)));
    whistle.add(Piece().add_around(badge.move({0, 0, 0.13f}), 2).move(middle));
    return whistle.add(
        torus(0.075f, 0.022f, sides, sides / 4).move({0.39f, 0.35f, 0}).paint(rgb(steel)));
}

constexpr int pennant_joints = 6;
constexpr Vec2 pennant_size{0.8f, 0.5f};
constexpr float pennant_middle = 1.2f;

Piece rally_pole(int sides) {
    Piece pole =
        lathe({{0.17f, 0}, {0.16f, 0.04f}, {0.08f, 0.09f}, {0, 0.12f}}, sides).paint(rgb(blue));
    pole.add(capsule({0, 0.05f, 0}, {0, 1.5f, 0}, 0.032f, 0.028f, sides / 2).paint(rgb(cream)));
    return pole.add(ellipsoid(Vec3(0.065f), sides / 2).move({0, 1.54f, 0}).paint(rgb(yellow)));
}

Piece pennant(int /*sides*/) {
    constexpr int strips = 10;
    constexpr float width = pennant_size.x / strips;
    Piece cloth;
    for (int strip = 0; strip < strips; ++strip) {
        cloth.add(box({width, pennant_size.y, 0.02f})
                      .move(x_axis * (width * (static_cast<float>(strip) + 0.5f)))
                      .paint(rgb(strip == 2 || strip == 3 ? cream : orange)));
    }
    return cloth
        .bend([](Vec3 at) {
            return Vec3(at.x, pennant_middle + at.y * (1 - 0.95f * at.x / pennant_size.x), at.z);
        })
        .bind_along(pennant_joints, [](Vec3 at) { return at.x / pennant_size.x; });
}

} // namespace

Toy whistle() {
    return {.parts = {{model_of(whistle_body, gloss())}}};
}

Toy rally_flag() {
    const auto fluttering = [](const Playing& playing, int joint) {
        const float along = static_cast<float>(joint) / (pennant_joints - 1);
        const float phase = 7 * playing.clock - 6 * along;
        const Vec3 shift = Vec3(-0.05f, 0.03f * sine(phase) - 0.05f * along, 0.12f * sine(phase));
        return Pose{shift * along}.matrix() * pivoted(x_axis * (pennant_size.x * along),
                                                      turn_by_yaw(0.7f * along * cosine(phase)));
    };
    return {.parts = {{.model = model_of(rally_pole, gloss()), .takes_paint = false},
                      {model_of(pennant, matt(), pennant_joints), fluttering}}};
}

} // namespace romp::workshop
