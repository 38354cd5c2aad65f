// The barrel of props.hpp: staves, two lids and painted hoops.
#include "assets/sculpt.hpp"
#include "assets/toys/paints.hpp"
#include "assets/toys/props.hpp"
#include "base/random.hpp"

namespace romp {

using namespace sculpt;
using namespace paints;

namespace {

// Heights are from the belly, until the barrel is stood on the ground.
constexpr float half_height = 0.475f;
constexpr float belly_radius = 0.38f;
constexpr float end_radius = 0.31f;
constexpr float lid_radius = 0.27f;
constexpr float lid_height = half_height - 0.035f;
constexpr int staves = 12;
constexpr Vec3 crevice{0.42f, 0.28f, 0.18f};

enum class Detail : bool { simple, full };

Vec2 side_at(float height, float proud = 0) {
    const float share = height / half_height;
    return {glm::mix(belly_radius, end_radius, share * share) + proud, height};
}

/// No two boards are quite the same colour.
Vec3 board_colour(std::uint32_t wood, int board) {
    const float tone = Random(board).between(0.92f, 1) - (board % 2 == 0 ? 0 : 0.09f);
    return rgb(wood) * Vec3(tone, tone * tone, tone * tone * tone);
}

Piece with_mirror_image(Piece upper) {
    return upper.add(Piece(upper).scale({1, -1, 1}));
}

Piece body(Detail detail) {
    const std::vector<Vec2> profile =
        detail == Detail::simple
            ? std::vector{side_at(-half_height), side_at(-0.27f), side_at(0), side_at(0.27f),
                          side_at(half_height)}
            : std::vector{side_at(-0.455f), side_at(-0.27f), side_at(-0.13f), side_at(0),
                          side_at(0.13f),   side_at(0.27f),  side_at(0.455f)};
    const std::vector<Vec2> lip{side_at(0.455f),
                                {end_radius - 0.008f, half_height},
                                {lid_radius + 0.012f, half_height},
                                {lid_radius, lid_height}};
    constexpr float width = 2 * pi / staves;
    constexpr float groove = 0.035f;
    Piece all;
    for (int index = 0; index < staves; ++index) {
        const auto strip = [&](int sides, Arc arc) {
            return lathe(profile, sides, arc).add(with_mirror_image(lathe(lip, sides, arc)));
        };
        const Vec3 colour = board_colour(oak, index);
        const Piece stave = detail == Detail::simple
                                ? lathe(profile, staves, {0, width}).paint(colour)
                                : strip(2 * staves, {groove, width})
                                      .paint(colour)
                                      .add(strip(1, {0, groove}).paint(colour * crevice));
        all.add(Piece(stave).turn(turn_by_yaw(width * static_cast<float>(index))));
    }
    return all;
}

Piece lid(Detail detail) {
    if (detail == Detail::simple) {
        const Vec2 inner{lid_radius, half_height};
        return lathe({side_at(half_height), inner}, staves)
            .paint(rgb(oak))
            .add(lathe({inner, {0, half_height}}, staves).paint(rgb(pine) * 0.9f));
    }
    constexpr float gap = 0.005f;
    constexpr float reach = lid_radius + 0.025f;
    constexpr int boards = 4;
    Piece all = lathe({{reach, lid_height - gap}, {0, lid_height - gap}}, staves);
    all.paint(rgb(oak) * crevice);
    for (int board = 0; board < boards; ++board) {
        const float from = reach * (2 * static_cast<float>(board) / boards - 1);
        const float to = from + 2 * reach / boards;
        // A disc, squashed between the board's two edges.
        Mesh disc = lathe({{reach, lid_height}, {0, lid_height}}, 2 * staves).mesh();
        for (Vertex& vertex : disc.vertices) {
            Vec3& at = vertex.position;
            at.z = std::clamp(at.z, from + gap, to - gap);
            const float half_chord = std::sqrt(reach * reach - at.z * at.z);
            at.x = std::clamp(at.x, -half_chord, half_chord);
        }
        all.add(Piece(std::move(disc)).paint(board_colour(pine, board)));
    }
    return all;
}

Piece hoop(Detail detail) {
    constexpr float low = 0.225f;
    constexpr float high = 0.325f;
    if (detail == Detail::simple) {
        return lathe({side_at(low, 0.01f), side_at(high, 0.01f)}, staves).paint(rgb(blue));
    }
    Piece band = lathe({side_at(low, -0.004f), side_at(low + 0.012f, 0.014f),
                        side_at(high - 0.012f, 0.014f), side_at(high, -0.004f)},
                       3 * staves);
    band.paint(rgb(blue));
    const Vec2 seat = side_at((low + high) / 2, 0.012f);
    Piece rivet = lathe({{0.017f, 0}, {0.011f, 0.009f}, {0, 0.012f}}, 6).paint(rgb(cream));
    rivet.turn(turn_about(x_axis, pi / 2)).move({0, seat.y, seat.x});
    constexpr int rivets = 8;
    for (int index = 0; index < rivets; ++index) {
        band.add(rivet.turn(turn_by_yaw(2 * pi / rivets)));
    }
    return band;
}

Model::Part barrel(Detail detail) {
    return body(detail)
        .add(with_mirror_image(lid(detail).add(hoop(detail))))
        .move(y_axis * half_height)
        .part(varnish());
}

} // namespace

ModelRef barrel_model() {
    return finish({barrel(Detail::full)}, {barrel(Detail::simple)});
}

} // namespace romp
