#include "assets/sculpt.hpp"
#include "matter/damage.hpp"
#include "matter/deforming.hpp"
#include "matter/fracture.hpp"

#include <gtest/gtest.h>

namespace romp::test {
namespace {

using Pattern = Breakable::Pattern;

ModelRef block_of(Vec3 size) {
    return sculpt::finish({sculpt::box(size).move(y_axis * (size.y / 2)).part()});
}

Fracture cut_up(const ModelRef& model, const Cut& cut, bool hollow = false) {
    return Fracture::of(*model, cut, hollow, Vec3(1));
}

struct Measures {
    float area = 0;
    float volume = 0;

    void add(const ModelRef& model) {
        for (const auto& [mesh, material] :
             model ? std::span(model->parts) : std::span<const Model::Part>()) {
            for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
                const auto corner = [&](std::size_t which) {
                    return mesh.vertices[mesh.indices[index + which]].position;
                };
                const Vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
                area += glm::length(normal) / 2;
                volume += glm::dot(corner(0), normal) / 6;
            }
        }
    }
};

float volume_of(const Fracture::Cell& cell) {
    Measures measures;
    measures.add(cell.outside);
    measures.add(cell.inside);
    return measures.volume;
}

float outer_area_of(const Fracture& fracture) {
    Measures measures;
    for (const Fracture::Cell& cell : fracture.cells) {
        measures.add(cell.outside);
    }
    return measures.area;
}

} // namespace

TEST(Fracture, EveryPatternSharesOutAllOfASolidsSurfaceAndVolume) {
    const ModelRef block = block_of({1.2f, 0.8f, 0.5f});
    for (const Pattern pattern :
         {Pattern::splinters, Pattern::chunks, Pattern::radial, Pattern::shards, Pattern::bricks}) {
        for (const std::uint32_t seed : {1, 2, 3}) {
            const Fracture fracture =
                cut_up(block, {.pattern = pattern, .seed = seed, .hit = {0.2f, 0.3f, 0.25f}});
            EXPECT_GT(fracture.cells.size(), 8);
            EXPECT_NEAR(outer_area_of(fracture), 2 * (0.96f + 0.6f + 0.4f), 0.002f);
            float volume = 0;
            for (const Fracture::Cell& cell : fracture.cells) {
                EXPECT_GT(volume_of(cell), -1e-4f);
                EXPECT_NE(cell.neighbours, 0);
                volume += volume_of(cell);
            }
            EXPECT_NEAR(volume, 0.48f, 0.004f) << static_cast<int>(pattern);
            EXPECT_NEAR(fracture.share_of(fracture.all()), 1, 1e-4f);
        }
    }
}

TEST(Fracture, OverlappingShellsAreFilledOnceAndOpenOnesStillGetAnInside) {
    sculpt::Piece cross = sculpt::box({1, 0.4f, 0.4f});
    cross.add(sculpt::box({0.4f, 1, 0.3f}));
    const Fracture overlapping =
        cut_up(sculpt::finish({cross.part()}), {.pattern = Pattern::bricks, .chunk = 0.38f});
    // The second of five courses is cut through both shells, which share all of the thinner one.
    Measures level;
    for (const Fracture::Cell& cell : overlapping.cells) {
        for (const auto& [mesh, material] :
             cell.inside ? std::span(cell.inside->parts) : std::span<const Model::Part>()) {
            sculpt::Piece faces(mesh);
            faces.trim([](const Vertex& vertex) {
                return vertex.normal.y < 0.9f || std::abs(vertex.position.y + 0.1f) > 0.01f;
            });
            level.add(sculpt::finish({faces.part()}));
        }
    }
    EXPECT_NEAR(level.area, 0.4f, 0.002f);

    sculpt::Piece bottomless = sculpt::box(Vec3(1));
    bottomless.trim([](const Vertex& vertex) { return vertex.normal.y < -0.9f; });
    const Fracture open = cut_up(sculpt::finish({bottomless.part()}), {.seed = 4});
    EXPECT_NEAR(outer_area_of(open), 5, 0.002f);
    EXPECT_GT(std::ranges::count_if(
                  open.cells, [](const Fracture::Cell& cell) { return cell.inside != nullptr; }),
              20);
}

TEST(Fracture, ASheetGivesPiecesWithSomeThicknessAndNoTrianglesGiveNone) {
    const Fracture sheet = cut_up(
        sculpt::finish({sculpt::polygon({{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}).part()}),
        {.pattern = Pattern::shards});
    EXPECT_GT(sheet.cells.size(), 4);
    for (const Fracture::Cell& cell : sheet.cells) {
        EXPECT_GT(cell.lump.solid.bounds({}).size().z, 0.02f);
    }
    EXPECT_TRUE(cut_up(sculpt::finish({}), {}).cells.empty());
}

TEST(Fracture, PiecesKeepTheirPlaceOnTheTexture) {
    Mesh mesh = sculpt::box(Vec3(1)).mesh();
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv = {vertex.position.x + 2 * vertex.position.z, vertex.position.y};
    }
    for (const Fracture::Cell& cell : cut_up(sculpt::finish({{mesh, {}}}), {.chunk = 0.4f}).cells) {
        for (const Vertex& vertex : cell.outside ? std::span(cell.outside->parts[0].mesh.vertices)
                                                 : std::span<const Vertex>()) {
            ASSERT_NEAR(vertex.uv.x, vertex.position.x + 2 * vertex.position.z, 1e-3f);
            ASSERT_NEAR(vertex.uv.y, vertex.position.y, 1e-3f);
        }
    }
}

TEST(Fracture, WoodSplintersAlongItsLengthAndGlassFromWhereItWasHit) {
    for (const int axis : {0, 1, 2}) {
        Vec3 size(0.4f);
        size[axis] = 2;
        Vec3 total{};
        for (const Fracture::Cell& cell :
             cut_up(block_of(size), {.pattern = Pattern::splinters, .chunk = 0.35f}).cells) {
            total += cell.bounds.size();
        }
        EXPECT_GT(total[axis], 2 * total[(axis + 1) % 3]);
    }
    const Vec3 hit{0.3f, 1.1f, 0};
    const Fracture pane = cut_up(block_of({1.6f, 1.6f, 0.04f}),
                                 {.pattern = Pattern::radial, .chunk = 0.45f, .hit = hit});
    const auto by_distance = [&](const Fracture::Cell& cell) {
        return glm::distance(cell.bounds.centre(), hit);
    };
    EXPECT_GT(
        std::ranges::count_if(
            pane.cells, [&](const Fracture::Cell& cell) { return by_distance(cell) < 0.15f; }),
        7);
    EXPECT_GT(volume_of(std::ranges::max(pane.cells, {}, by_distance)),
              10 * volume_of(std::ranges::min(pane.cells, {}, by_distance)));
}

TEST(Fracture, AHollowPropBreaksIntoBitsOfItsShell) {
    const Fracture crate = cut_up(block_of(Vec3(0.8f)), {.pattern = Pattern::splinters}, true);
    EXPECT_NEAR(outer_area_of(crate), 6 * 0.64f, 0.002f);
    for (const Fracture::Cell& cell : crate.cells) {
        const Vec3 size = cell.bounds.size();
        EXPECT_LT(std::min({size.x, size.y, size.z}), 0.04f);
    }
}

TEST(Damage, AHitFreesWhatIsNearItAndWhatThenHangsInTheAirFalls) {
    const Fracture post =
        cut_up(block_of({0.4f, 3, 0.3f}), {.pattern = Pattern::bricks, .chunk = 0.4f});
    const Parting snapped = part(post, post.all(), {{0, 1.5f, 0}, 0.25f}, Footing{});
    EXPECT_TRUE(snapped.stands);
    EXPECT_NEAR(post.bounds_of(snapped.kept).high.y, 1.25f, 0.2f);
    Cells seen = snapped.kept;
    for (const Cells some : snapped.freed) {
        EXPECT_EQ(seen & some, 0);
        seen |= some;
    }
    EXPECT_EQ(seen, post.all());

    const Fracture wall =
        cut_up(block_of({2.4f, 1.6f, 0.3f}), {.pattern = Pattern::bricks, .chunk = 0.4f});
    const Parting holed = part(wall, wall.all(), {{0, 0.8f, 0}, 0.2f}, Footing{.span = 0.5f});
    EXPECT_LE(holed.freed.size(), 5);
    EXPECT_EQ(wall.bounds_of(holed.kept).high, wall.bounds_of(wall.all()).high);
    EXPECT_TRUE(part(wall, wall.all(), {{0, 5, 0}, 0.2f}, Footing{}).freed.empty());
}

TEST(Deforming, ASlumpEndsLowAndWideWhicheverWayUpThePropWas) {
    const Shape box{Solid::box({0, 0.5f, 0}, {0.3f, 0.5f, 0.4f})};
    for (const Quat turn :
         {unturned, turn_about(x_axis, pi), turn_about(z_axis, pi / 2), turn_about(x_axis, 0.5f)}) {
        Slump slump = slump_of(box, turn, false);
        const Bounds before = bounds_of(box, {{}, turn});
        float height = before.size().y + 0.01f;
        for (const float share : {0.1f, 0.4f, 0.7f, 1.0f}) {
            slump.share = share;
            const Bounds now = bounds_of(slumped(box, slump), {{}, turn});
            EXPECT_LT(now.size().y, std::exchange(height, now.size().y));
            EXPECT_NEAR(now.low.y, before.low.y, 0.02f);
        }
        EXPECT_LT(height, 0.08f);
        EXPECT_GT(bounds_of(slumped(box, slump), {{}, turn}).size().x, before.size().x);
    }
}

} // namespace romp::test
