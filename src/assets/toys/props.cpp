#include "assets/toys/props.hpp"

#include "assets/sculpt.hpp"
#include "assets/toys/paints.hpp"
#include "base/random.hpp"

namespace romp {

using namespace sculpt;
using namespace paints;

namespace {

/// The profile of a ball between two latitudes.
std::vector<Vec2> ball_profile(float radius, Arc latitudes, int steps) {
    std::vector<Vec2> profile;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        const float angle = glm::mix(latitudes.from, latitudes.to, share);
        profile.emplace_back(radius * cosine(angle), radius * sine(angle));
    }
    return profile;
}

/// A patch of a ball about the origin. Patches meet with crisp paint and no seam in the shading.
Piece ball_patch(float radius, Arc latitudes, Arc longitudes, int sides) {
    const float share = (latitudes.to - latitudes.from) / (2 * pi);
    const int steps = std::max(1, static_cast<int>(std::lround(share * static_cast<float>(sides))));
    Mesh mesh = lathe(ball_profile(radius, latitudes, steps), sides, longitudes).mesh();
    for (Vertex& vertex : mesh.vertices) {
        vertex.normal = vertex.position / radius;
    }
    return Piece(std::move(mesh));
}

Piece beach_ball(int sides) {
    constexpr float radius = 0.3f;
    constexpr float cap = from_degrees(74);
    Piece ball;
    float from = 0;
    for (const std::uint32_t colour : {red, cream, blue, yellow, cream, green}) {
        ball.add(ball_patch(radius, {-cap, cap}, {from, from + pi / 3}, sides).paint(rgb(colour)));
        from += pi / 3;
    }
    ball.add(ball_patch(radius, {cap, pi / 2}, {}, sides).paint(rgb(cream)));
    ball.add(ball_patch(radius, {-pi / 2, -cap}, {}, sides).paint(rgb(cream)));
    return ball.turn(turn_about(glm::normalize(Vec3(1, 0, -0.8f)), 0.6f)).move(y_axis * radius);
}

Piece throw_ball(int sides) {
    constexpr float radius = 0.22f;
    struct Band {
        float to_degrees;
        std::uint32_t colour;
    };
    Piece ball;
    float from = -pi / 2;
    for (const Band band : {Band{-20, navy}, {-13, cream}, {13, red}, {20, cream}, {90, navy}}) {
        const float to = from_degrees(band.to_degrees);
        ball.add(ball_patch(radius, {from, to}, {}, sides).paint(rgb(band.colour)));
        from = to;
    }
    return ball.turn(turn_about(glm::normalize(Vec3(0.5f, 0, 1)), 0.5f)).move(y_axis * radius);
}

Piece cone(int sides) {
    const auto side_at = [](float height) {
        return Vec2(glm::mix(0.2f, 0.04f, progress(0.06f, 0.7f, height)), height);
    };
    const auto band = [&](float from, float to, std::uint32_t colour) {
        return lathe({side_at(from), side_at(to)}, sides).paint(rgb(colour));
    };
    Piece piece = rounded_box({0.5f, 0.06f, 0.5f}, 0.028f, sides / 2).move(y_axis * 0.03f);
    piece.paint(rgb(orange) * 0.85f);
    piece.add(lathe({{0.222f, 0.058f}, {0.204f, 0.066f}, side_at(0.09f), side_at(0.22f)}, sides)
                  .paint(rgb(orange)));
    piece.add(band(0.22f, 0.33f, cream)).add(band(0.33f, 0.43f, orange));
    piece.add(band(0.43f, 0.53f, cream));
    return piece.add(
        lathe({side_at(0.53f), side_at(0.67f), {0.039f, 0.69f}, {0.024f, 0.7f}, {0, 0.7f}}, sides)
            .paint(rgb(orange)));
}

Piece bat(int sides) {
    const auto section = [&](const std::vector<Vec2>& profile, std::uint32_t colour) {
        return lathe(profile, sides).paint(rgb(colour));
    };
    Piece piece = ellipsoid({0.062f, 0.036f, 0.062f}, sides).move(y_axis * 0.036f).paint(rgb(red));
    std::vector<Vec2> grip;
    for (int turn = 0; turn <= 14; ++turn) {
        grip.emplace_back(turn % 2 == 0 ? 0.036f : 0.042f,
                          0.06f + 0.02f * static_cast<float>(turn));
    }
    piece.add(section(grip, blue));
    piece.add(section({{0.036f, 0.34f}, {0.04f, 0.44f}, {0.052f, 0.56f}, {0.072f, 0.72f}}, pine));
    piece.add(section({{0.072f, 0.72f}, {0.077f, 0.77f}}, red));
    piece.add(section({{0.077f, 0.77f}, {0.081f, 0.82f}}, cream));
    piece.add(section({{0.081f, 0.82f}, {0.088f, 0.94f}, {0.09f, 1.04f}}, red));
    piece.add(section({{0.09f, 1.04f}, {0.09f, 1.09f}}, cream));
    std::vector<Vec2> tip{{0.09f, 1.09f}};
    for (const Vec2 point : ball_profile(0.09f, {0, pi / 2}, sides / 4)) {
        tip.push_back(point + Vec2(0, 1.16f));
    }
    return piece.add(section(tip, red));
}

Piece star(int sides) {
    // A cushion, pinched in five places.
    const auto pinch = [](Vec3 point) {
        const float from_point = std::abs(wrap_angle(5 * arc_tangent(point.x, point.y))) / pi;
        const float rounded = glm::mix(from_point, eased(0, 1, from_point), 0.7f);
        return Vec3(Vec2(point) / (1 + 0.75f * rounded), point.z);
    };
    return lathe(ball_profile(0.52f, {-pi / 2, pi / 2}, sides / 5), sides)
        .scale({1, 0.3f, 1})
        .turn(turn_about(x_axis, -pi / 2))
        .bend(pinch)
        .paint(rgb(yellow));
}

Piece puff(int sides) {
    Random random(3);
    Piece cloud = ellipsoid(Vec3(0.36f), sides);
    for (const Vec3 axis : {x_axis, y_axis, z_axis, -x_axis, -y_axis, -z_axis}) {
        const float radius = random.between(0.2f, 0.28f);
        const Vec3 askew = Vec3(axis.y, axis.z, axis.x) * random.between(-0.14f, 0.14f);
        cloud.add(ellipsoid(Vec3(radius), sides).move(axis * (0.5f - radius) + askew));
    }
    return cloud.trim([](const Vertex& vertex) { return glm::length(vertex.position) < 0.32f; });
}

} // namespace

ModelRef ball_model() {
    return finish({beach_ball(36).part(gloss())}, {beach_ball(18).part(gloss())});
}

ModelRef throw_ball_model() {
    const Material polished{.roughness = 0.2f};
    return finish({throw_ball(32).part(polished)}, {throw_ball(14).part(polished)});
}

ModelRef cone_model() {
    return finish({cone(28).part(gloss())}, {cone(12).part(gloss())});
}

ModelRef bat_model() {
    return finish({bat(24).part(gloss())}, {bat(8).part(gloss())});
}

ModelRef star_model() {
    return finish({star(60).part(gloss())}, {star(20).part(gloss())});
}

ModelRef puff_model() {
    return finish({puff(14).part(matt())}, {puff(8).part(matt())});
}

ModelRef ring_model() {
    // Raised a little, so that it doesn't fight with the lawn.
    const Piece ring = lathe({{1, 0}, {0.985f, 0.012f}, {0.895f, 0.012f}, {0.88f, 0}}, 48);
    return finish({ring.part(matt())});
}

} // namespace romp
