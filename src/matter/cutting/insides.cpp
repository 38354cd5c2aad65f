#include "matter/cutting/insides.hpp"

#include "assets/sculpt.hpp"
#include "base/random.hpp"

namespace romp::cutting {
namespace {

constexpr int grain_side = 64;
constexpr float grain_metres = 0.5f;

ImageRef painted(const auto& shade_at) {
    Image image{grain_side, grain_side};
    for (int y = 0; y < grain_side; ++y) {
        for (int x = 0; x < grain_side; ++x) {
            image.rgba.append_range(sculpt::srgb_bytes(shade_at(Vec2(x, y) / float{grain_side})));
        }
    }
    return std::make_shared<Image>(std::move(image));
}

Vec3 fibres_at(Vec2 at) {
    const Vec2 angle = 2 * pi * at;
    const float rings = sine(11 * angle.y + 0.9f * sine(angle.x) + 1.7f * sine(3 * angle.y));
    const float tone = 1 - 0.16f * eased(0.1f, 1, rings);
    return {tone, tone * tone, tone * tone * tone};
}

/// Short stalks that lie every which way, with shade between them.
ImageRef tangle() {
    constexpr int stalks = 150;
    constexpr int stalk_length = 22;
    Random random(3);
    std::vector<float> tones(std::size_t{grain_side} * grain_side, 0.45f);
    for (int stalk = 0; stalk < stalks; ++stalk) {
        const Vec2 start{random.between(0, grain_side), random.between(0, grain_side)};
        const float angle = random.between(0, pi);
        const float tone = random.between(0.7f, 1);
        for (int along = 0; along < 2 * stalk_length; ++along) {
            const glm::ivec2 at =
                start + Vec2(grain_side) +
                Vec2(cosine(angle), sine(angle)) * (0.5f * static_cast<float>(along));
            tones[at.y % grain_side * grain_side + at.x % grain_side] = tone;
        }
    }
    return painted([&](Vec2 at) {
        const glm::ivec2 pixel = at * float{grain_side};
        const float tone = tones[pixel.y * grain_side + pixel.x];
        return Vec3(std::sqrt(tone), tone, tone * tone);
    });
}

ImageRef grit() {
    Random random(7);
    return painted([&](Vec2 /*at*/) {
        return Vec3(random.chance(0.07f) ? random.between(0.5f, 0.75f) : random.between(0.86f, 1));
    });
}

} // namespace

Material inside_material(Substance substance, Vec3 colour) {
    using enum Substance;
    // They are never changed, and every piece shares them.
    static const ImageRef fibres = painted(fibres_at);
    static const ImageRef specks = grit();

    Material material{.colour = {colour, 1}, .roughness = 0.85f};
    material.takes_paint = false;
    if (substance == wood) {
        material.texture.picture = fibres;
    } else if (substance == straw) {
        static const ImageRef stalks = tangle();
        material.texture.picture = stalks;
    } else if (substance == stone || substance == dirt || substance == ceramic) {
        material.texture.picture = specks;
    } else if (substance == glass || substance == ice) {
        material.colour = {glm::mix(colour, Vec3(0.75f, 1, 0.95f), 0.6f), 1};
        material.roughness = 0.15f;
        material.emission = Vec3(material.colour) * 0.18f;
    } else {
        material.roughness = 0.45f;
        material.metallic = substance == metal ? 0.7f : 0;
    }
    return material;
}

void lay_grain(Mesh& mesh, int axis) {
    const int second = (axis + 1) % 3;
    const int third = (axis + 2) % 3;
    for (Vertex& vertex : mesh.vertices) {
        const Vec3 at = vertex.position / grain_metres;
        const Vec3 facing = glm::abs(vertex.normal);
        const bool is_end = facing[axis] > std::max(facing[second], facing[third]);
        vertex.uv = {at[is_end ? third : axis],
                     at[!is_end && facing[second] > facing[third] ? third : second]};
    }
}

} // namespace romp::cutting
