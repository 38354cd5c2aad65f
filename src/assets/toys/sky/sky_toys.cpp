#include "assets/toys/sky/sky_toys.hpp"

#include "assets/toys/paints.hpp"
#include "assets/toys/workshop.hpp"
#include "base/colour.hpp"

namespace romp::workshop {
namespace {

using namespace sculpt;
using namespace paints;

constexpr Vec3 sky_toy_middle{0, 0.48f, 0};

Piece smile(float radius, int sides) {
    return torus(radius, 0.013f, sides / 2, 6, {1.15f * pi, 1.85f * pi}).paint(rgb(ink));
}

/// Two eyes, two cheeks and a smile, about the origin.
Piece happy_face(int sides) {
    Piece face = smile(0.085f, sides).move({0, -0.01f, 0});
    for (const float side : {-1.0f, 1.0f}) {
        face.add(ellipsoid({0.026f, 0.042f, 0.02f}, 10)
                     .move({0.095f * side, 0.055f, -0.005f})
                     .paint(rgb(ink)));
        face.add(
            ellipsoid({0.009f, 0.011f, 0.008f}, 6).move({0.095f * side + 0.008f, 0.072f, 0.012f}));
        face.add(ellipsoid({0.044f, 0.03f, 0.016f}, 10)
                     .move({0.165f * side, -0.035f, -0.02f})
                     .paint(rgb(pink)));
    }
    return face;
}

Piece sun_head(int sides) {
    Piece head = ellipsoid({0.29f, 0.29f, 0.12f}, sides + 4).paint([](const Vertex& vertex) {
        return glm::mix(rgb(gold), rgb(0xffdd45), eased(0.3f, 0.9f, vertex.normal.z));
    });
    return head.add(happy_face(sides).move({0, 0, 0.115f})).move(sky_toy_middle);
}

Piece sun_beams(int sides) {
    Piece pair =
        capsule({0, 0.27f, 0}, {0, 0.46f, 0}, 0.085f, 0.028f, sides / 2).paint(rgb(orange));
    pair.add(capsule({0, 0.28f, 0}, {0, 0.39f, 0}, 0.055f, 0.022f, sides / 2)
                 .turn(turn_about(z_axis, pi / 8))
                 .paint(rgb(yellow)));
    return Piece().add_around(pair.scale({1, 1, 0.6f}), 8, z_axis).move(sky_toy_middle);
}

Piece crescent(int sides) {
    // A spindle, wrapped round until its tips face to the right.
    std::vector<Vec2> profile;
    for (int step = 0; step <= sides; ++step) {
        const float along = static_cast<float>(step) / static_cast<float>(sides);
        const float bulge = step == 0 || step == sides ? 0 : 0.018f + 0.16f * sine(pi * along);
        profile.emplace_back(bulge, along - 0.5f);
    }
    Piece moon = lathe(profile, sides / 2 + 4).bend([](Vec3 at) {
        const float angle = 1.42f * pi * at.y;
        const float out = 0.41f - 0.16f * cosine(pi * at.y) - at.x;
        return Vec3(-out * cosine(angle), out * sine(angle), 0.6f * at.z);
    });
    moon.paint(rgb(0xfff0b0));
    moon.add(smile(0.05f, sides).move({-0.24f, 0.1f, 0.1f}));
    moon.add(smile(0.06f, sides).turn(turn_about(z_axis, 0.5f)).move({-0.19f, -0.07f, 0.098f}));
    moon.add(
        ellipsoid({0.046f, 0.034f, 0.016f}, 10).move({-0.3f, -0.03f, 0.095f}).paint(rgb(pink)));
    moon.add(
        ellipsoid({0.055f, 0.042f, 0.045f}, sides / 2).move({-0.07f, 0, 0}).paint(rgb(0xfff0b0)));
    // It is a piece of the night, so that it shows on a pale card.
    moon.add(disc(0.47f, 0.05f, 0.02f, sides + 8)
                 .turn(facing_forward())
                 .move({0, 0, -0.07f})
                 .paint(rgb(navy)));
    return moon.move(sky_toy_middle);
}

Piece moons_stars(int /*sides*/) {
    Piece stars;
    for (const Vec3 star :
         {Vec3(0.17f, 0.06f, 0.125f), {0.35f, -0.08f, 0.06f}, {0.15f, -0.17f, 0.05f}}) {
        stars.add(badge_star(star.z, 0.4f * star.z).move({star.x, star.y, -0.04f}));
    }
    return stars.move(sky_toy_middle).paint(rgb(yellow));
}

Piece rain_cloud_body(int sides) {
    Piece cloud;
    for (const Vec3 lump : {Vec3(-0.3f, 0.56f, 0.17f),
                            {-0.13f, 0.72f, 0.19f},
                            {0.12f, 0.74f, 0.22f},
                            {0.32f, 0.57f, 0.17f}}) {
        cloud.add(ellipsoid({lump.z, lump.z, 0.7f * lump.z}, sides).move({lump.x, lump.y, 0}));
    }
    cloud.add(ellipsoid({0.36f, 0.2f, 0.19f}, sides).move({0, 0.58f, 0}));
    cloud.paint([](const Vertex& vertex) {
        return glm::mix(rgb(0x6f8fc4), rgb(0xd5e4fa), eased(0.38f, 0.85f, vertex.position.y));
    });
    return cloud.add(happy_face(sides).scale(Vec3(0.9f)).move({0, 0.6f, 0.19f}));
}

Piece raindrop(int sides) {
    return capsule({}, {0, 0.11f, 0}, 0.055f, 0.008f, sides / 2).paint(rgb(blue));
}

} // namespace

Toy sun() {
    const auto turning = [](const Playing& playing, int) {
        return pivoted(sky_toy_middle, turn_about(z_axis, -0.6f * playing.clock));
    };
    const auto shining = [](const Playing&) { return Vec3(0.2f, 0.11f, 0); };
    return {.parts = {{.model = model_of(sun_head, gloss()), .glow = shining},
                      {model_of(sun_beams, gloss()), turning, shining}}};
}

Toy moon() {
    const auto twinkling = [](const Playing& playing) {
        return Vec3(0.5f, 0.35f, 0.05f) * (1 + 0.6f * sine(4 * playing.clock));
    };
    return {
        .parts = {{.model = model_of(crescent), .glow = [](const Playing&) { return Vec3(0.06f); }},
                  {.model = model_of(moons_stars, gloss()), .glow = twinkling}}};
}

Toy rain_cloud() {
    Toy toy{.parts = {{model_of(rain_cloud_body, matt())}}};
    const ModelRef drop = model_of(raindrop, gloss());
    for (const Vec2 start : {Vec2(-0.27f, 0.35f), {-0.09f, 0.75f}, {0.1f, 0.3f}, {0.28f, 0.62f}}) {
        const auto falling = [start](const Playing& playing, int) {
            const float fallen = glm::fract(start.y + 1.1f * playing.clock);
            return Pose{{start.x, 0.4f - 0.42f * fallen, 0.04f}}.matrix(
                Vec3(eased(1.02f, 0.8f, fallen)));
        };
        toy.parts.push_back({drop, falling});
    }
    return toy;
}

} // namespace romp::workshop
