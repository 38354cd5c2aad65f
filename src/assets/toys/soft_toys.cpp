// The soft toys of workshop.hpp, as they are at rest, and the tool that makes others soft.
#include "assets/toys/workshop.hpp"

namespace romp::workshop {

using namespace sculpt;
using namespace paints;

namespace {

using Surface = std::function<Vec3(Vec2)>;

/// The part of a surface between two corners of its map, facing the way that X crossed with Y does.
Piece patch(const Surface& surface, Vec2 from, Vec2 to, glm::ivec2 steps) {
    constexpr float near = 1e-3f;
    Mesh mesh;
    for (int row = 0; row <= steps.y; ++row) {
        for (int column = 0; column <= steps.x; ++column) {
            const Vec2 at = glm::mix(from, to, Vec2(column, row) / Vec2(steps));
            const auto slope = [&](Vec2 way) { return surface(at + way) - surface(at - way); };
            mesh.vertices.push_back(
                {surface(at), glm::normalize(glm::cross(slope({near, 0}), slope({0, near})))});
            if (row > 0 && column > 0) {
                const auto last = static_cast<std::uint32_t>(mesh.vertices.size() - 1);
                const std::uint32_t above = last - static_cast<std::uint32_t>(steps.x) - 1;
                mesh.indices.append_range(
                    std::array{above - 1, above, last, above - 1, last, last - 1});
            }
        }
    }
    return Piece(std::move(mesh));
}

/// A surface whose map runs from -1 to 1, in squares of crisp colour.
Piece chequered(const Surface& surface, glm::ivec2 squares, glm::ivec2 steps,
                const std::function<Vec3(glm::ivec2)>& colour_of) {
    Piece all;
    const Vec2 size = 2.0f / Vec2(squares);
    for (int square = 0; square < squares.x * squares.y; ++square) {
        const glm::ivec2 at{square % squares.x, square / squares.x};
        const Vec2 corner = Vec2(at) * size - 1.0f;
        all.add(patch(surface, corner, corner + size, steps).paint(colour_of(at)));
    }
    return all;
}

/// Points round the edge of that map.
std::vector<Vec3> rim_of(const Surface& surface, int steps) {
    constexpr std::array<Vec2, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    std::vector<Vec3> points{surface(corners[0])};
    for (int step = 0; step < 4 * steps; ++step) {
        const float along = static_cast<float>(step % steps + 1) / static_cast<float>(steps);
        points.push_back(
            surface(glm::mix(corners.at(step / steps), corners.at(step / steps + 1), along)));
    }
    return points;
}

Piece cushion_cover(int sides) {
    constexpr float half_width = 0.56f;
    constexpr float half_height = 0.165f;
    // The map is closest toward the seam, where the cover curves most.
    const Surface top = [](Vec2 at) {
        const Vec2 out{sine(at.x * pi / 2), sine(at.y * pi / 2)};
        const Vec2 drawn_in = out * (0.9f + 0.1f * Vec2(out.y * out.y, out.x * out.x));
        const float plump = cosine(at.x * pi / 2) * cosine(at.y * pi / 2);
        const float dimple = 0.42f / (1 + 22 * glm::dot(out, out));
        return Vec3(drawn_in.x * half_width, half_height * plump * (1.75f - 0.6f * plump - dimple),
                    -drawn_in.y * half_width);
    };
    const int steps = sides > 16 ? 3 : 1;
    Piece half = chequered(top, {11, 1}, {steps, 11 * steps}, [](glm::ivec2 at) {
        return at.x % 2 == 0 ? rgb(0xffb3c8) : rgb(0xf25c8a);
    });
    half.add(ellipsoid({0.07f, 0.028f, 0.07f}, sides / 2)
                 .move(top({}) + y_axis * 0.012f)
                 .paint(rgb(yellow)));
    Piece cover = Piece().add_around(half, 2, z_axis);
    cover.add(cord(rim_of(top, 4 * steps), 0.02f, sides / 4).paint(rgb(cream)));
    const Piece bobble = ellipsoid(Vec3(0.062f), sides / 2).move(top({1, 1}) * 1.02f);
    return cover.add_around(Piece(bobble).paint(rgb(yellow)), 4).move(y_axis * half_height);
}

constexpr float jelly_height = 0.92f;

Piece jelly_mould(int sides) {
    constexpr float flutes = 12;
    const std::vector<Vec2> tiers{
        {0, 0},          {0.56f, 0},     {0.62f, 0.02f},        {0.645f, 0.09f}, {0.63f, 0.25f},
        {0.6f, 0.42f},   {0.57f, 0.5f},  {0.52f, 0.545f},       {0.5f, 0.58f},   {0.485f, 0.7f},
        {0.455f, 0.82f}, {0.41f, 0.89f}, {0.33f, jelly_height}, {0.16f, 0.91f},  {0, 0.9f}};
    const auto flute = [](Vec3 point) { return cosine(flutes * yaw_of(point)); };
    return lathe(tiers, 3 * sides)
        .bend([&](Vec3 point) {
            const float depth = 0.05f * progress(0.05f, 0.4f, glm::length(flat(point)));
            return point + flat(point) * (depth * (flute(point) - 0.5f));
        })
        // Light gathers in its ridges and toward its top, as if it shone through.
        .paint([&](const Vertex& vertex) {
            const float light = 0.55f * vertex.position.y / jelly_height +
                                0.2f * (1 + flute(vertex.position)) *
                                    progress(0.1f, 0.4f, glm::length(flat(vertex.position)));
            return glm::mix(rgb(0xd80f3c), rgb(0xff5a5f), light);
        });
}

Piece jelly_trimmings(int sides) {
    Piece whirl = ellipsoid({0.15f, 0.11f, 0.15f}, sides / 2).move({0, 0.06f, 0});
    whirl.add_around(capsule({0.17f, 0.02f, 0}, {0.03f, 0.12f, 0.05f}, 0.07f, 0.04f, sides / 3), 8);
    whirl.paint(rgb(cream));
    whirl.add(ellipsoid(Vec3(0.08f), sides / 2).move({0, 0.22f, 0}).paint(rgb(0xb5082c)));
    whirl.add(
        cord({{0, 0.28f, 0}, {0.015f, 0.35f, 0}, {0.06f, 0.4f, 0}}, 0.011f, 5).paint(rgb(green)));
    Piece all = whirl.move(y_axis * (jelly_height - 0.02f));

    for (const float side : {-1.0f, 1.0f}) {
        Piece eye = ellipsoid({0.072f, 0.088f, 0.035f}, sides / 2).paint(rgb(cream));
        eye.add(ellipsoid({0.04f, 0.05f, 0.018f}, sides / 2)
                    .move({-0.012f * side, 0.004f, 0.025f})
                    .paint(rgb(ink) * 0.4f));
        all.add(eye.turn(turn_about(x_axis, -0.15f))
                    .move({0, 0.7f, 0.468f})
                    .turn(turn_by_yaw(0.26f * side)));
    }
    return all.add(torus(0.11f, 0.02f, sides, 6, {1.12f * pi, 1.88f * pi})
                       .turn(turn_about(x_axis, -0.2f))
                       .move({0, 0.47f, 0.598f})
                       .paint(rgb(cream)));
}

constexpr float cloth_thickness = 0.014f;

Piece tablecloth(int sides) {
    const auto level = [](float height) -> Surface {
        return [height](Vec2 at) { return Vec3(at.x, height, -at.y); };
    };
    const Piece face = chequered(level(cloth_thickness / 2), {13, 13}, {2, 2}, [](glm::ivec2 at) {
        constexpr std::array threads{cream, 0x8fc4f2u, blue};
        return rgb(threads.at(at.x % 2 + at.y % 2));
    });
    return Piece()
        .add_around(face, 2, z_axis)
        .add(cord(rim_of(level(0), 26), 0.016f, sides / 5 + 2).paint(rgb(navy)))
        .move(y_axis * 0.05f);
}

Piece banner_pole(int sides) {
    Piece pole = capsule({0, 0.1f, 0}, {0, 2.3f, 0}, 0.04f, 0.04f, sides / 2).paint(rgb(pine));
    pole.add(disc(0.36f, 0.12f, 0.05f, sides).move({0, 0.06f, 0}).paint(rgb(teal)));
    pole.add(disc(0.15f, 0.12f, 0.045f, sides).move({0, 0.15f, 0}).paint(rgb(cream)));
    pole.add(ellipsoid(Vec3(0.085f), sides / 2).move({0, 2.38f, 0}).paint(rgb(gold)));
    for (const float height : {1.42f, 1.8f, 2.18f}) {
        pole.add(disc(0.054f, 0.045f, 0.015f, sides / 2).move({0, height, 0}).paint(rgb(gold)));
    }
    return pole;
}

Piece banner_cloth(int /*sides*/) {
    constexpr Vec2 half{0.65f, 0.42f};
    const Surface front = [half](Vec2 at) {
        // A swallow's tail is cut out of its far end.
        const float notch = 0.42f * (1 - std::abs(at.y)) * (at.x + 1) / 2;
        return Vec3(Vec2(at.x - notch, at.y) * half, cloth_thickness / 2);
    };
    Piece face = chequered(front, {1, 12}, {18, 1}, [](glm::ivec2 at) {
        const int in = std::min(at.y, 11 - at.y);
        return rgb(in == 0 ? yellow : in == 1 ? cream : purple);
    });
    face.add(badge_star(0.24f, 0.006f)
                 .move({-0.2f, -0.015f, cloth_thickness / 2 + 0.006f})
                 .paint(rgb(yellow)));
    return Piece(face).add(face.scale({1, 1, -1})).move({0.055f + half.x, 1.8f, 0});
}

Piece squisher_wand(int sides) {
    Piece wand = ellipsoid({0.25f, 0.17f, 0.25f}, sides).move({0, 0.14f, 0}).paint(rgb(lime));
    wand.add_around(
        ellipsoid({0.1f, 0.07f, 0.1f}, sides / 2).move({0, 0.06f, 0.22f}).paint(rgb(lime)), 6);
    for (const float side : {-0.085f, 0.085f}) {
        wand.add(ellipsoid({0.045f, 0.052f, 0.025f}, sides / 2)
                     .move({side, 0.19f, 0.215f})
                     .paint(rgb(cream)));
        wand.add(ellipsoid({0.024f, 0.028f, 0.014f}, sides / 2)
                     .move({side, 0.2f, 0.236f})
                     .paint(rgb(ink)));
    }
    wand.add(disc(0.19f, 0.06f, 0.025f, sides).move({0, 0.31f, 0}).paint(rgb(purple)));
    std::vector<Vec3> coils = helix(0.075f, 0.22f, 3.5f, sides / 2);
    wand.add(cord(coils, 0.018f, 6).move({0, 0.33f, 0}).paint(rgb(steel)));
    return wand.add(
        capsule({0, 0.6f, 0}, {0, 0.82f, 0}, 0.075f, 0.06f, sides / 2).paint(rgb(purple)));
}

} // namespace

Toy cushion() {
    return {.parts = {{model_of(cushion_cover, matt())}}};
}

Toy jelly() {
    return {
        .parts = {{model_of(jelly_mould, {.roughness = 0.14f, .emission = {0.1f, 0.004f, 0.012f}})},
                  {.model = model_of(jelly_trimmings, gloss()), .takes_paint = false}}};
}

Toy banner() {
    return {.parts = {{model_of(banner_cloth, matt())},
                      {.model = model_of(banner_pole), .takes_paint = false}}};
}

Toy cloth() {
    return {.parts = {{model_of(tablecloth, matt())}}};
}

Toy squisher() {
    return {.parts = {{model_of(squisher_wand, gloss())}}};
}

} // namespace romp::workshop
