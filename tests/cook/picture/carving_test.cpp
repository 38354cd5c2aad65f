// The parts of the picture's cooker that need no tools.
#include "assets/sculpt.hpp"
#include "cook/picture/carving/carving.hpp"
#include "cook/picture/scenery/visibility.hpp"
#include "cook/picture/video_memory.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace romp::cook::picture {
namespace {

std::uint16_t entry_at(const Indexed& picture, glm::ivec2 at) {
    return picture.palette.at(
        std::to_integer<std::size_t>(picture.texels.at(at.y * picture.width + at.x)));
}

std::vector<Triangle> wall_between(Vec3 low, Vec3 high) {
    Sculpture wall;
    wall.add(std::array{sculpt::box(high - low).move((low + high) / 2.0f).part()}, {});
    return wall.triangles();
}

} // namespace

TEST(ConsoleTextures, FewColoursAreKeptAsTheyAreAndBlackIsNotAHole) {
    const std::array colours{Vec4(1, 0, 0, 1), Vec4(0, 0, 0, 1), Vec4(0, 0, 1, 1),
                             Vec4(1, 1, 1, 0)};
    const Indexed picture = quantised(
        painted(4, 1, [&](Vec2 at) { return colours.at(static_cast<std::size_t>(at.x)); }));
    EXPECT_LE(picture.palette.size(), Indexed::few_colours);
    const std::array<std::uint16_t, 4> wanted{0x801f, 0x8000, 0xfc00, 0};
    for (int x = 0; x < 4; ++x) {
        EXPECT_EQ(entry_at(picture, {x, 0}), wanted.at(x));
    }
}

TEST(ConsoleTextures, ManyColoursGetABiggerPaletteAndStayClose) {
    const Image ramps = painted(48, 48, [](Vec2 at) { return Vec4(at * at / 2304.0f, 0.2f, 1); });
    const Indexed picture = quantised(ramps);
    EXPECT_GT(picture.palette.size(), Indexed::few_colours);
    for (int at = 0; at < 48 * 48; ++at) {
        const int entry = entry_at(picture, {at % 48, at / 48});
        ASSERT_NEAR((entry & 31) * 8 + 4, ramps.rgba[4 * at], 32);
        ASSERT_NEAR((entry >> 5 & 31) * 8 + 4, ramps.rgba[4 * at + 1], 32);
    }
}

TEST(ConsoleTextures, EachIsFoundInVideoMemoryAsTheGpuWouldSeekIt) {
    VideoMemory video;
    std::vector<std::pair<Indexed, format::Texture>> added;
    for (int number = 0; number < 60; ++number) {
        Indexed picture{5 + number * 37 % 119, 3 + number * 53 % 90};
        picture.palette.resize(number % 2 == 0 ? 16 : 64);
        std::ranges::iota(picture.palette, 0x8000 + 64 * number);
        for (int at = 0; at < picture.width * picture.height; ++at) {
            picture.texels.push_back(
                static_cast<std::byte>((at * 7 + number) % picture.palette.size()));
        }
        added.emplace_back(picture, video.add(picture));
    }
    const Bytes pages = video.pages();
    const auto word_at = [&](int x, int y) {
        const std::size_t at =
            2 * (((15 - x / 64) * 2 + y / 256) * 64 * 256 + y % 256 * 64 + x % 64);
        return std::to_integer<int>(pages.at(at)) | std::to_integer<int>(pages.at(at + 1)) << 8;
    };
    for (const auto& [picture, texture] : added) {
        const int bits = (texture.page & 0x80) != 0 ? 8 : 4;
        for (int at = 0; at < picture.width * picture.height; ++at) {
            const int bit = (texture.u + at % picture.width) * bits;
            const int word = word_at((texture.page & 15) * 64 + bit / 16,
                                     (texture.page & 16) * 16 + texture.v + at / picture.width);
            ASSERT_EQ(word_at((texture.palette & 63) * 16 + (word >> bit % 16) % (1 << bits),
                              texture.palette >> 6),
                      entry_at(picture, {at % picture.width, at / picture.width}));
        }
    }
}

TEST(ConsoleCarving, TwoBallsBecomeOneSkinOfTheirShapeAndColours) {
    const Vec3 apart(0.3f, 0, 0);
    sculpt::Piece balls = sculpt::ellipsoid(Vec3(0.5f), 32).move(-apart).paint(x_axis);
    balls.add(sculpt::ellipsoid(Vec3(0.5f), 32).move(apart).paint(z_axis));
    Sculpture sculpture;
    sculpture.add(std::array{balls.part()}, {});
    const test::Scratch scratch;
    Larder larder(scratch.path());
    const Fineness fineness{{{0.001f, 200, 30, 9000}}};
    const Carving carving = carve(sculpture, fineness, larder).at(0);
    EXPECT_LE(triangle_count(carving.facets), 200);
    Vec3 closure{};
    for (const Facet& facet : carving.facets) {
        const Vec3 middle = facet.middle();
        closure += facet.area();
        EXPECT_NEAR(std::min(glm::distance(middle, apart), glm::distance(middle, -apart)), 0.5f,
                    0.06f);
        if (std::abs(middle.x) > 0.25f) {
            const int entry = entry_at(
                carving.skin,
                glm::round((facet.corners[0].uv + facet.corners[1].uv + facet.corners[2].uv) /
                           3.0f));
            EXPECT_EQ((entry & 31) > (entry >> 10 & 31), middle.x < 0);
        }
    }
    EXPECT_LT(glm::length(closure), 1e-3f);
    carve(sculpture, fineness, larder);
    EXPECT_EQ(larder.made(), 1);
}

TEST(ConsoleVisibility, AWallHidesWhatIsBehindItUnlessItIsTallerOrThereIsADoor) {
    const auto landmark = [](Vec3 top) {
        return Landmark{{top - Vec3(1, top.y, 1), top + 1.0f}, {top}};
    };
    const std::array landmarks{landmark({0, 1, -20}), landmark({0, 60, -20}), landmark({0, 1, 20})};
    const auto seen_with = [&](float door) {
        std::vector<Triangle> walls = wall_between({-40, 0, -1}, {-door, 8, 1});
        walls.append_range(wall_between({door, 0, -1}, {40, 8, 1}));
        const Sightlines found = find_sightlines(landmarks, walls, {});
        const glm::ivec2 square = (glm::ivec2(0, 6) - found.origin) / found.cell;
        return std::to_integer<int>(found.bits.at(square.y * found.size.x + square.x));
    };
    EXPECT_EQ(seen_with(0), 0b110);
    EXPECT_EQ(seen_with(2), 0b111);
}

} // namespace romp::cook::picture
