// The atlases of tiles.hpp. The built-in tiles are painted here, and each joins up with itself.
#include "assets/sculpt.hpp"
#include "base/colour.hpp"
#include "base/random.hpp"
#include "terrain/noise.hpp"
#include "terrain/relief.hpp"
#include "terrain/tiles.hpp"

#include <cstring>

namespace romp::tiles {
namespace {

/// In pixels. The margins are a quarter of the square, as shaders/terrain.frag expects.
constexpr int square_side = 256;
constexpr int picture_side = 192;

/// Of points that are strewn one to a square, `count` squares across a tile.
struct Pebble {
    Vec2 offset{9};    ///< From the nearest, in squares.
    float to_edge = 0; ///< About how far it is to where another is as near.
    float luck = 0;
};

Pebble nearest_pebble(Vec2 at, int count, std::uint32_t seed) {
    const Vec2 place = at * static_cast<float>(count);
    const glm::ivec2 home = glm::floor(place);
    Pebble nearest;
    float second = 9;
    GridRange{home - 1, home + 1}.each([&](glm::ivec2 square) {
        Random random(luck_at((square + count) % count, seed));
        const Vec2 offset =
            place - Vec2(square) - Vec2{random.between(0.15f, 0.85f), random.between(0.15f, 0.85f)};
        second = std::min(second, std::max(glm::length(offset), glm::length(nearest.offset)));
        if (glm::length(offset) < glm::length(nearest.offset)) {
            nearest = {offset, 0, random.between(0, 1)};
        }
    });
    nearest.to_edge = (second - glm::length(nearest.offset)) / 2;
    return nearest;
}

Vec3 dirt_at(Vec2 at) {
    const Vec3 earth =
        glm::mix(rgb(0x9a6436), rgb(0xb07a44), 0.5f + 0.45f * layered_noise(at * 4.0f, 1, 3, 4));
    const Pebble pebble = nearest_pebble(at, 11, 2);
    const float radius = pebble.luck > 0.55f ? 0.45f * (pebble.luck - 0.4f) : -1;
    const auto inside = [&](Vec2 shift) {
        return eased(radius + 0.05f, radius - 0.03f,
                     glm::length((pebble.offset - shift) * Vec2(0.8f, 1.1f)));
    };
    return glm::mix(earth * (1 - 0.3f * inside({0.05f, -0.07f})), rgb(0xcfa572), inside({}));
}

Vec3 stone_at(Vec2 at) {
    const Pebble slab = nearest_pebble(at, 5, 3);
    const Vec3 face =
        glm::mix(rgb(0x9a9894), rgb(0xb8b0a4), slab.luck) *
        (0.86f + 0.14f * eased(0, 0.16f, slab.to_edge) + 0.05f * noise_at(at * 24.0f, 4, 24));
    return glm::mix(rgb(0x6c6660), face, eased(0.008f, 0.04f, slab.to_edge));
}

Vec3 sand_at(Vec2 at) {
    const float ripple = sine(2 * pi * (7 * at.y + 2 * at.x + 0.7f * noise_at(at * 3.0f, 5, 3)));
    return glm::mix(rgb(0xdcb872), rgb(0xeacb88),
                    0.5f + 0.3f * ripple + 0.3f * noise_at(at * 64.0f, 6, 64));
}

Vec3 water_at(Vec2 at) {
    const Vec2 swirl{noise_at(at * 5.0f, 7, 5), noise_at(at * 5.0f, 8, 5)};
    const Pebble ripple = nearest_pebble(glm::fract(at + 0.05f * swirl), 4, 9);
    return glm::mix(glm::mix(rgb(0x2494d4), rgb(0x35aade), eased(0.3f, 0, ripple.to_edge)),
                    rgb(0x8fd8f0), 0.6f * eased(0.035f, 0.005f, ripple.to_edge));
}

Vec3 built_in_colour(int tile, Vec2 at) {
    constexpr std::array painters{dirt_at, stone_at, sand_at, water_at};
    // The shader grows the grass itself.
    return tile >= dirt && tile <= water ? painters.at(tile - 1)(at) : rgb(0x7fb83a);
}

/// `from` gives the four bytes at a pixel of a tile's picture.
Image laid_out(int columns, int rows, const auto& from) {
    constexpr int margin = (square_side - picture_side) / 2;
    Image atlas{columns * square_side, rows * square_side};
    atlas.rgba.resize(std::size_t{4} * atlas.width * atlas.height);
    std::uint8_t* to = atlas.rgba.data();
    GridRange{{0, 0}, {atlas.width - 1, atlas.height - 1}}.each([&](glm::ivec2 pixel) {
        const glm::ivec2 within = (pixel % square_side - margin + picture_side) % picture_side;
        std::memcpy(std::exchange(to, to + 4), from(pixel / square_side, within), 4);
    });
    return atlas;
}

} // namespace

Image built_in_atlas() {
    const glm::ivec2 tiles{built_in_layout.columns, built_in_layout.rows};
    Image picture{tiles.x * picture_side, tiles.y * picture_side};
    GridRange{{0, 0}, tiles * picture_side - 1}.each([&](glm::ivec2 pixel) {
        const glm::ivec2 tile = pixel / picture_side;
        picture.rgba.append_range(sculpt::srgb_bytes(built_in_colour(
            tile.y * tiles.x + tile.x, Vec2(pixel % picture_side) / float{picture_side})));
    });
    return padded_atlas(picture, tiles.x, tiles.y);
}

Image padded_atlas(const Image& picture, int columns, int rows) {
    if (picture.width / columns >= 2 * picture_side && picture.height / rows >= 2 * picture_side) {
        return padded_atlas(halved(picture), columns, rows);
    }
    const glm::ivec2 size{picture.width, picture.height};
    return laid_out(columns, rows, [&](glm::ivec2 tile, glm::ivec2 within) {
        const glm::ivec2 pixel = (2 * (tile * picture_side + within) + 1) * size /
                                 (2 * picture_side * glm::ivec2(columns, rows));
        return &picture.rgba[4 * (static_cast<std::size_t>(pixel.y) * size.x + pixel.x)];
    });
}

} // namespace romp::tiles
