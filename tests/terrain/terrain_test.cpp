#include "support/scratch.hpp"
#include "terrain/chunk_model.hpp"
#include "terrain/dungeon.hpp"
#include "terrain/heightmaps.hpp"
#include "terrain/hills.hpp"
#include "terrain/patch_text.hpp"
#include "terrain/tiles.hpp"
#include "terrain/wilds.hpp"

#include <gtest/gtest.h>

#include <set>

namespace romp::test {
namespace {

Mesh mesh_of(const Landscape& land, PatchKey chunk) {
    return chunk_model(land, chunk, {})->parts.at(0).mesh;
}

/// Whether the top tile shows at a point, where `is_laid` says which cells have it.
bool is_covered(const auto& is_laid, Vec2 at) {
    const glm::ivec2 cell = glm::floor(at);
    std::array<Tile, 9> around{};
    Tile* next = around.data();
    GridRange{cell - 1, cell + 1}.each([&](glm::ivec2 each) { *next++ = is_laid(each) ? 1 : 0; });
    return is_laid(cell) &&
           tiles::depth_in_border(tiles::transition_in(around).sides, at - Vec2(cell)) > 0;
}

} // namespace

TEST(Tiles, EachOfTheSixteenBordersFillsItsJoinedSidesAndLeavesItsOpenOnes) {
    const Image sheet = tiles::border_sheet();
    const std::array<std::pair<int, glm::ivec2>, 4> sides{
        {{3, {0, 1}}, {5, {2, 1}}, {1, {1, 0}}, {7, {1, 2}}}};
    std::set<std::vector<std::uint8_t>> shapes;
    for (int joined = 0; joined < 16; ++joined) {
        std::array<Tile, 9> around{1, 1, 1, 1, 2, 1, 1, 1, 1};
        for (int side = 0; side < 4; ++side) {
            around.at(sides.at(side).first) = (joined >> side & 1) != 0 ? 2 : 1;
        }
        const tiles::Transition transition = tiles::transition_in(around);
        ASSERT_EQ(transition.sides, joined);
        EXPECT_EQ(transition.under, 1);
        const auto red_at = [&](glm::ivec2 pixel) {
            return sheet.rgba.at(
                4 * ((joined / 4 * 32 + pixel.y) * sheet.width + joined % 4 * 32 + pixel.x));
        };
        for (int side = 0; side < 4; ++side) {
            const glm::ivec2 way = sides.at(side).second;
            for (int along = 1; along < 31; ++along) {
                const glm::ivec2 pixel{way.x == 1 ? along : way.x / 2 * 31,
                                       way.y == 1 ? along : way.y / 2 * 31};
                EXPECT_EQ(red_at(pixel) > 128, (joined >> side & 1) != 0)
                    << joined << " " << side << " " << along;
            }
        }
        std::vector<std::uint8_t> shape;
        GridRange{{0, 0}, {31, 31}}.each([&](glm::ivec2 pixel) { shape.push_back(red_at(pixel)); });
        shapes.insert(shape);
    }
    EXPECT_EQ(shapes.size(), 16);
}

TEST(Tiles, ADiagonalPathHasStraightEdges) {
    Landscape land = flat_land({.cell = 1});
    touch(land, {Brush::Kind::paint, {-10, 0, -10}, {10, 0, 10}, 1.5f, 1, tiles::dirt});
    const auto is_laid = [&](glm::ivec2 cell) {
        return tile_of(land, first_terrain, cell) == tiles::dirt;
    };
    Random random(1);
    for (int probe = 0; probe < 3000; ++probe) {
        const Vec2 at{random.between(10, 22), random.between(10, 22)};
        if (const float off = std::abs(at.x - at.y); std::abs(off - 2) > 0.01f) {
            ASSERT_EQ(is_covered(is_laid, at), off < 2) << at.x << ", " << at.y;
        }
    }
}

TEST(Chunks, AFlatOneIsAnEighthOfTheTriangles) {
    EXPECT_EQ(mesh_of(flat_land({}), {first_terrain}).indices.size(), 3 * 64);
    EXPECT_EQ(mesh_of(flat_land({.columns = 1, .rows = 1}), {first_terrain}).indices.size(), 3 * 2);
}

TEST(Chunks, WhatIsDrawnHasNoCracksAndIsTheHeightOfTheGround) {
    Landscape land = flat_land({.columns = 45, .rows = 33, .cell = 2});
    touch(land, {.at = {-10, 0, 3}, .radius = 9, .strength = 5});
    touch(land, {Brush::Kind::lower, {22, 0, -12}, {}, 7, 3});
    const Terrain& terrain = land.terrains.at(first_terrain);
    std::map<std::array<float, 4>, int> edges;
    float area = 0;
    chunks_of(terrain).each([&](glm::ivec2 at) {
        const Mesh mesh = mesh_of(land, {first_terrain, at.x, at.y});
        const Vec3 origin = at_height(place_of(terrain, at * Patch::side), 0);
        for (const auto triangle : mesh.indices | std::views::chunk(3)) {
            const auto corner = [&](int index) {
                return origin + mesh.vertices.at(triangle[index % 3]).position;
            };
            const Vec3 middle = (corner(0) + corner(1) + corner(2)) / 3.0f;
            EXPECT_NEAR(middle.y, on_ground(land, middle).y, 1e-4f);
            area += glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y / 2;
            for (int side = 0; side < 3; ++side) {
                ++edges[{corner(side).x, corner(side).z, corner(side + 1).x, corner(side + 1).z}];
            }
        }
    });
    EXPECT_FLOAT_EQ(area, 90 * 66);
    const auto has_no_twin = [&](const auto& edge) {
        const auto [x, z, to_x, to_z] = edge.first;
        return !edges.contains({to_x, to_z, x, z});
    };
    EXPECT_EQ(std::ranges::count_if(edges, has_no_twin), 2 * (45 + 33));
}

TEST(Brushes, TerrainsThatTileStayJoined) {
    Landscape land = flat_land({{-16, 0}, 32, 32, 1});
    land.terrains.set(TerrainId{2}, {{16, 0}, 32, 32, 1});
    for (int kind = 0; kind < 6; ++kind) {
        touch(land, {static_cast<Brush::Kind>(kind), {1, 1, kind}, {-6, 2, 0}, 5, 0.7f});
    }
    ASSERT_NE(height_of(land, TerrainId{2}, {0, 16}), 0);
    for (int row = 0; row <= 32; ++row) {
        EXPECT_EQ(height_of(land, first_terrain, {32, row}),
                  height_of(land, TerrainId{2}, {0, row}));
    }
}

TEST(Brushes, PlotsFillTheLawnRoundATerrainWithoutOverlappingIt) {
    Landscape land = flat_land({{3, 0}, 5, 50, 2});
    reshape(land, plots_for(land, {.at = {12, 0, 14}, .radius = 6}));
    for (const Vec2 at : {Vec2(9, 9), Vec2(17, 19), Vec2(4, 14)}) {
        const auto covers = [&](const auto& entry) {
            const Bounds box = extent_of(entry.second);
            return at == glm::clamp(at, from_above(box.low), from_above(box.high));
        };
        EXPECT_EQ(std::ranges::count_if(land.terrains, covers), 1);
    }
}

TEST(Patches, TheirTextIsShortAndGivesThemBackAndDamageIsNoticed) {
    std::vector<Patch> patches(std::from_range,
                               std::views::values(hilly({.cell = 1}, 2, 14).patches));
    std::size_t letters = 0;
    for (const Patch& patch : patches) {
        letters += patch_to_text(patch).size();
    }
    EXPECT_LT(letters, patches.size() * sizeof(Patch) / 2);
    Random random(3);
    Patch& wild = patches.emplace_back();
    std::ranges::generate(wild.heights, [&] { return static_cast<Height>(random.next()); });
    for (const Patch& patch : patches) {
        const std::string text = patch_to_text(patch);
        EXPECT_EQ(patch_from_text(text), patch);
        for (const std::string& damaged :
             {text.substr(1, text.size() - 3), text + "A", "?" + text, std::string(900, '-')}) {
            EXPECT_FALSE(patch_from_text(damaged));
        }
    }
}

TEST(Heightmaps, GoOutAndComeBackToTheStep) {
    const Scratch scratch;
    Landscape land = hilly({.columns = 40, .rows = 21, .cell = 15}, 4, 280);
    touch(land, {.radius = 30, .strength = 250});
    ASSERT_TRUE(save_heightmap(heightmap_of(land, first_terrain), scratch / "h.png"));
    EXPECT_EQ(scratch.read("h.png").substr(24, 2), std::string("\x10\0", 2)) << "16 bits of grey";
    Landscape back = flat_land({});
    reshape(back,
            with_heightmap(back, first_terrain, load_heightmap(scratch / "h.png").value(), {0, 1}));
    EXPECT_EQ(back.terrains.at(first_terrain).rows, 21);
    corners_of(land.terrains.at(first_terrain)).each([&](glm::ivec2 corner) {
        ASSERT_EQ(height_of(back, first_terrain, corner), height_of(land, first_terrain, corner));
    });
}

TEST(Heightmaps, AnOrdinaryBigPictureWillDoAndABrokenOneIsExplained) {
    const Scratch scratch;
    Image picture = blank_image(1025, 513).value();
    for (std::size_t byte = 0; byte < picture.rgba.size(); ++byte) {
        picture.rgba[byte] = byte / 4 % 1025 < 512 ? 51 : 255;
    }
    ASSERT_TRUE(save_png(picture, scratch / "big.png"));
    Landscape land = flat_land({});
    reshape(land, with_heightmap(land, first_terrain, load_heightmap(scratch / "big.png").value(),
                                 {0, 20}));
    EXPECT_EQ(land.terrains.at(first_terrain).rows, 128);
    EXPECT_NEAR(ground_at(land, {-100, 0}).height, 4, 0.01f);
    EXPECT_NEAR(ground_at(land, {100, 0}).height, 20, 0.01f);
    EXPECT_EQ(load_heightmap(scratch.write("cut.png", scratch.read("big.png").substr(0, 200)))
                  .error()
                  .sentence,
              "This picture is damaged.");
}

TEST(Wilds, HaveEveryKindOfGroundAndNoTreeInALake) {
    const Terrain terrain{.wilds = Wilds{.seed = 7}};
    const Landscape land = flat_land(terrain);
    std::set<Tile> seen;
    std::size_t props = 0;
    GridRange{{-8, -8}, {8, 8}}.each([&](glm::ivec2 chunk) {
        seen.insert(tile_of(land, first_terrain, chunk * 2 * Patch::side));
        for (const WildProp& prop : wild_props(land, {first_terrain, chunk.x, chunk.y})) {
            EXPECT_NE(tile_of(land, first_terrain, ground_at(land, prop.at).cell), tiles::water);
            ++props;
        }
    });
    EXPECT_EQ(seen, (std::set{tiles::grass, tiles::stone, tiles::sand, tiles::water}));
    EXPECT_GT(props, 500);
    EXPECT_EQ(ground_at(land, {8, -8}).height, 0);
}

// A level stores only a seed and what was changed, so a seed must always give the same land.
TEST(Wilds, ASeedKeepsItsLand) {
    const Landscape land = flat_land({.wilds = Wilds{.seed = 7}});
    EXPECT_EQ(height_of(land, first_terrain, {300, -200}), 884);
    EXPECT_EQ(height_of(land, first_terrain, {-2500, 90}), 805);
}

// It walks from outside the door, a square at a time, stopped only by the walls.
TEST(Dungeons, EveryRoomCanBeReachedAndThereIsNoOtherWayOut) {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const int count = 1 + static_cast<int>(seed) % Dungeon::most_rooms;
        const Dungeon plan = plan_dungeon(seed, count);
        std::vector<Vec3> reached{{0, 0, -1.5f}};
        for (std::size_t next = 0; next < reached.size() && next < 400; ++next) {
            for (const Vec3 way : {x_axis, -x_axis, z_axis, -z_axis}) {
                const Vec3 to = reached[next] + way * Dungeon::square;
                if (!std::ranges::contains(plan.walls, (to + reached[next]) / 2.0f,
                                           &Dungeon::Wall::middle) &&
                    !std::ranges::contains(reached, to) && to != Vec3(0, 0, 1.5f)) {
                    reached.push_back(to);
                }
            }
        }
        ASSERT_LT(reached.size(), 400) << seed;
        ASSERT_EQ(plan.rooms.size(), count);
        EXPECT_LE(plan.walls.size(), 180);
        for (const Bounds& room : plan.rooms) {
            EXPECT_TRUE(std::ranges::contains(reached, room.low + Vec3(1.5f, 0, 1.5f))) << seed;
        }
    }
}

} // namespace romp::test
