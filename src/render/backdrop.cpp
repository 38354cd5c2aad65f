#include "render/backdrop.hpp"

#include "assets/sculpt.hpp"
#include "base/random.hpp"

#include <cmath>

namespace romp {

using namespace sculpt;

namespace {

/// Short strokes of lighter and darker paint. Mid-grey leaves the lawn's colour as it is.
Image grass_tile() {
    constexpr int side = 512;
    constexpr int blades = 15000;
    std::vector<float> tones(std::size_t{side} * side, 0.42f);
    Random random(5);
    for (int blade = 0; blade < blades; ++blade) {
        const Vec2 root{random.between(0, side), random.between(0, side)};
        const float lean = random.between(-0.7f, 0.7f);
        const Vec2 along{sine(lean), -cosine(lean)};
        const float length = random.between(9, 18);
        const float tone = random.between(0.3f, 0.72f);
        const glm::ivec2 low = glm::floor(glm::min(root, root + along * length) - 2.0f);
        const glm::ivec2 high = glm::ceil(glm::max(root, root + along * length) + 2.0f);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const Vec2 offset = Vec2(x, y) - root;
                // Most of the box is too far to one side for the blade to reach.
                if (std::abs(offset.x * along.y - offset.y * along.x) > 2.4f) {
                    continue;
                }
                const float up = progress(0, length, glm::dot(offset, along));
                const float outside = glm::distance(offset, along * up * length) - 1.6f * (1 - up);
                float& pixel = tones[(y + side) % side * side + (x + side) % side];
                pixel = glm::mix(pixel, tone + 0.3f * (up - 0.4f),
                                 progress(0.7f, -0.3f, outside) * progress(0, 0.2f, up));
            }
        }
    }
    Image tile{side, side};
    for (const float tone : tones) {
        const auto grey = static_cast<std::uint8_t>(std::lround(tone * 255));
        tile.rgba.append_range(std::array<std::uint8_t, 4>{grey, grey, grey, 255});
    }
    return tile;
}

/// About 2 across and 1 tall, with a flattened underside, facing +Z.
Piece cloud(Random& random) {
    Piece lumps;
    const int count = 4 + random.below(3);
    for (int lump = 0; lump < count; ++lump) {
        const float along = 2 * static_cast<float>(lump) / static_cast<float>(count - 1) - 1;
        const float radius = (0.56f - 0.3f * along * along) * random.between(0.75f, 1.15f);
        lumps.add(ellipsoid({radius * 1.15f, radius, radius}, 16)
                      .turn(turn_about(x_axis, pi / 2))
                      .move({along, radius * 0.55f, random.between(-0.1f, 0.1f)}));
    }
    lumps.bend(
        [](Vec3 at) { return Vec3(at.x, at.y * (0.3f + 0.7f * eased(-0.2f, 0.3f, at.y)), at.z); });
    lumps.trim([](const Vertex& vertex) { return vertex.normal.z < -0.1f; });
    return lumps.paint([](const Vertex& vertex) {
        const float lit = eased(-0.45f, 0.45f, vertex.position.y + 0.3f * vertex.normal.y - 0.1f);
        return glm::mix(Vec3(0.6f, 0.74f, 0.93f), Vec3(1, 0.99f, 0.96f), lit);
    });
}

ModelRef lawn_model() {
    // Rings, since one huge triangle would lose precision near the eye.
    const Piece disc = lathe({{6000, 0}, {200, 0}, {0, 0}}, 5);
    return finish({disc.part({.texture = {std::make_shared<Image>(grass_tile())}})});
}

ModelRef sky_model() {
    return finish({lathe({{0, -1}, {1, 0}, {0, 1}}, 5).part()});
}

ModelRef clouds_model() {
    struct Ring {
        int count;
        float lowest_degrees;
        float highest_degrees;
        float size_degrees;
    };
    constexpr float distance = 2500;
    Random random(11);
    Piece all;
    for (const Ring ring : {Ring{19, 2.2f, 4.2f, 2.3f}, {11, 8, 15, 4.6f}, {6, 22, 36, 7}}) {
        for (int index = 0; index < ring.count; ++index) {
            const float slot = static_cast<float>(index) + random.between(0, 0.6f);
            const float elevation = random.between(ring.lowest_degrees, ring.highest_degrees);
            const float size = from_degrees(ring.size_degrees) * random.between(0.65f, 1.2f);
            const Quat turn = turn_by_yaw(2 * pi * slot / static_cast<float>(ring.count)) *
                              turn_about(x_axis, from_degrees(elevation));
            const Vec3 middle = -z_axis * distance;
            Mesh mesh = cloud(random).scale(Vec3(size * distance)).move(middle).turn(turn).mesh();
            for (Vertex& vertex : mesh.vertices) {
                vertex.normal = turn * middle;
            }
            all.add(Piece(std::move(mesh)));
        }
    }
    return finish({all.part()});
}

} // namespace

std::shared_future<Backdrop> Backdrop::begin_making() {
    return std::async(std::launch::async,
                      [] { return Backdrop{lawn_model(), sky_model(), clouds_model()}; });
}

} // namespace romp
