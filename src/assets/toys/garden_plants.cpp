// The growing things of garden_pieces.hpp.
#include "assets/sculpt.hpp"
#include "assets/toys/garden_pieces.hpp"
#include "assets/toys/paints.hpp"
#include "base/random.hpp"

#include <cmath>

namespace romp {

using namespace sculpt;
using namespace paints;

namespace {

constexpr std::uint32_t dark_grass = 0x4f9a2c;
constexpr std::uint32_t light_grass = 0xa5d84e;

float share_of(int index, int count) {
    return static_cast<float>(index) / static_cast<float>(count);
}

/// Lights a flimsy thing as if it lay flat, as the lawn does, so that it doesn't sparkle.
Piece lit_from_above(const Piece& piece) {
    Mesh mesh = piece.mesh();
    for (Vertex& vertex : mesh.vertices) {
        vertex.normal = y_axis;
    }
    return Piece(std::move(mesh));
}

Piece blades(int count, float height, Random& random) {
    Piece all;
    for (int index = 0; index < count; ++index) {
        const float tall = height * random.between(0.7f, 1);
        const Vec3 tip{random.between(-0.03f, 0.03f), tall,
                       0.02f + tall * random.between(0.3f, 0.7f)};
        const Vec3 left{-0.028f, 0, 0.02f};
        const Vec3 right{0.028f, 0, 0.02f};
        Piece blade = polygon({left, right, tip}).add(polygon({right, left, tip}));
        all.add(blade.turn(turn_by_yaw(2 * pi * share_of(index, count) + random.between(0, 0.8f))));
    }
    return lit_from_above(all).paint([height](const Vertex& vertex) {
        return glm::mix(rgb(dark_grass), rgb(light_grass), vertex.position.y / height);
    });
}

/// With a radius of 1, facing up.
Piece blossom(Vec3 petals, Vec3 heart) {
    constexpr int count = 6;
    Piece petal = polygon({{0, 0, 0},
                           {-0.3f, 0.1f, 0.6f},
                           {-0.26f, 0.15f, 0.87f},
                           {0, 0.17f, 1},
                           {0.26f, 0.15f, 0.87f},
                           {0.3f, 0.1f, 0.6f}});
    Piece all = lathe({{0.33f, 0.06f}, {0, 0.26f}}, 7).paint(heart);
    petal.paint(petals);
    for (int index = 0; index < count; ++index) {
        all.add(petal.turn(turn_by_yaw(2 * pi / count)));
    }
    return all;
}

Piece distant_blossom(Vec3 petals, Vec3 heart) {
    // A six-pointed star, from two triangles.
    Piece half = polygon({{0, 0, 1.15f}, {1, 0, -0.575f}, {-1, 0, -0.575f}}).paint(petals);
    Piece all = half;
    all.add(half.turn(turn_by_yaw(pi)));
    return all.add(lathe({{0.42f, 0.08f}, {0, 0.2f}}, 4).paint(heart));
}

/// Dark underneath and sunny on top, between two heights.
Piece& paint_leaves(Piece& foliage, Vec3 colour, float low, float high) {
    return foliage.paint([=](const Vertex& vertex) {
        const float up = progress(low, high, vertex.position.y);
        return colour * glm::mix(Vec3(0.55f, 0.66f, 0.8f), Vec3(1.25f, 1.1f, 0.9f), up);
    });
}

struct Lump {
    Vec3 centre;
    float radius;
};

/// Only the outside of some overlapping balls, and only above the ground.
Piece clump(std::initializer_list<Lump> lumps, int sides) {
    Piece all;
    for (const Lump& lump : lumps) {
        Piece ball = ellipsoid(Vec3(lump.radius), sides).move(lump.centre);
        for (const Lump& other : lumps) {
            ball.trim([&](const Vertex& vertex) {
                return glm::distance(vertex.position, other.centre) < other.radius * 0.9f;
            });
        }
        all.add(ball);
    }
    return all.trim([](const Vertex& vertex) { return vertex.position.y <= 0; });
}

Piece trunk(float height, int sides) {
    return lathe({{0.36f, 0}, {0.22f, height}}, sides / 2).paint(rgb(walnut));
}

Piece round_tree(Vec3 leaves, std::optional<Vec3> fruit, int sides) {
    const Lump crown{{0, 2.65f, 0}, 1.4f};
    Piece tree = clump({crown}, sides);
    tree.add(clump({{{-1, 2.1f, 0.1f}, 0.85f}, {{1, 2.2f, 0.1f}, 0.9f}}, sides * 3 / 4)
                 .trim([&](const Vertex& vertex) {
                     return glm::distance(vertex.position, crown.centre) < crown.radius * 0.9f;
                 }));
    paint_leaves(tree, leaves, 1.2f, 3.8f).add(trunk(1.5f, sides));
    if (fruit) {
        for (const Vec3 toward :
             {Vec3(-0.45f, 0.3f, 1), Vec3(0.3f, 0.65f, 1), Vec3(0.4f, -0.05f, 1),
              Vec3(-0.15f, -0.35f, 1), Vec3(-1, 1, 0.3f)}) {
            tree.add(ellipsoid(Vec3(0.19f), sides / 2)
                         .move(crown.centre + glm::normalize(toward) * crown.radius)
                         .paint(*fruit));
        }
    }
    return tree;
}

Piece leafy_tree(Vec3 leaves) {
    constexpr Vec3 heart{0, 2.6f, 0};
    constexpr int puffs = 17;
    Random random(5);
    Piece tree = ellipsoid({1.2f, 0.95f, 1}, 8).move(heart).paint(leaves * 0.5f);
    for (int index = 0; index < puffs; ++index) {
        const float up = 1 - 1.5f * share_of(index, puffs);
        const Vec3 out = turn_by_yaw(golden_angle * static_cast<float>(index)) *
                         Vec3(0, up, std::sqrt(1 - up * up));
        const Lump puff{heart + out * Vec3(1.15f, 0.8f, 0.85f), random.between(0.58f, 0.72f)};
        Piece ball = ellipsoid(Vec3(puff.radius), 14).move(puff.centre);
        // Each has its own shade underneath, which sets it off from the next.
        paint_leaves(ball, leaves * random.between(0.88f, 1.08f), puff.centre.y - 0.6f - 0.4f * up,
                     puff.centre.y + 0.8f - 0.4f * up);
        tree.add(ball.trim(
            [&](const Vertex& vertex) { return glm::distance(vertex.position, heart) < 0.9f; }));
        if (index % 2 == 1) {
            tree.add(ellipsoid(Vec3(0.13f), 8)
                         .move(puff.centre + glm::normalize(out - 0.35f * y_axis) * puff.radius)
                         .paint(rgb(red)));
        }
    }
    Piece wood = lathe({{0.4f, 0}, {0.28f, 0.3f}, {0.23f, 0.9f}, {0.24f, 1.9f}}, 12);
    wood.add_around(capsule({0, 0.25f, 0.15f}, {0, 0.05f, 0.5f}, 0.15f, 0.06f, 6), 5);
    wood.add_around(capsule({0, 1, 0.05f}, {0.2f, 2, 0.75f}, 0.15f, 0.09f, 6), 3);
    return tree.add(wood.paint(rgb(walnut)));
}

Piece fir(int sides) {
    Piece tree;
    for (const Vec2 hem : {Vec2(1.35f, 0.9f), Vec2(1.08f, 1.95f), Vec2(0.78f, 2.95f)}) {
        Piece tier = lathe(
            {{0.2f, hem.y - 0.15f}, hem, hem + Vec2(-0.04f, 0.16f), {0, hem.y + 1.65f}}, sides);
        tree.add(paint_leaves(tier, rgb(0x2f9a5c), hem.y - 0.6f, hem.y + 1));
    }
    return tree.add(trunk(0.9f, sides));
}

Piece bush(int sides) {
    Piece leaves =
        clump({{{0, 0.55f, 0}, 0.95f}, {{-1, 0.3f, 0.1f}, 0.7f}, {{1, 0.3f, 0}, 0.75f}}, sides);
    return paint_leaves(leaves, rgb(0x4fab3f), 0, 1.4f);
}

} // namespace

ModelRef flowers_model(Vec3 petals, Vec3 heart, std::uint64_t seed) {
    constexpr int count = 3;
    Random random(seed);
    Piece near;
    Piece far;
    for (int index = 0; index < count; ++index) {
        const Quat around = turn_by_yaw(2 * pi * share_of(index, count) + random.between(0, 1.2f));
        const Vec3 root = around * z_axis * random.between(0.22f, 0.45f);
        const float height = random.between(0.06f, 0.1f);
        const Mat4 head = Pose{root + y_axis * height, turn_about(x_axis, 0.35f) * around}.matrix(
            Vec3(random.between(0.06f, 0.085f)));
        near.add(blossom(petals, heart).transform(head));
        near.add(lathe({{0.008f, 0}, {0.008f, height}}, 3).paint(rgb(dark_grass)).move(root));
        near.add(blades(3, 0.08f, random).move(root));
        far.add(distant_blossom(petals, heart).transform(head));
    }
    return finish({near.part(matt())}, {far.part(matt())});
}

ModelRef tuft_model() {
    Random random(2);
    return finish({blades(5, 0.15f, random).part({.roughness = 1})});
}

ModelRef round_tree_model(Vec3 leaves, std::optional<Vec3> fruit) {
    return finish({round_tree(leaves, fruit, 24).part(matt())},
                  {round_tree(leaves, fruit, 12).part(matt())});
}

ModelRef leafy_tree_model(Vec3 leaves) {
    return finish({leafy_tree(leaves).part(matt())}, {round_tree(leaves, {}, 12).part(matt())});
}

ModelRef fir_model() {
    return finish({fir(20).part(matt())}, {fir(8).part(matt())});
}

ModelRef bush_model() {
    return finish({bush(18).part(matt())}, {bush(8).part(matt())});
}

ModelRef hill_model() {
    constexpr int rings = 7;
    std::vector<Vec2> profile;
    for (int ring = rings; ring >= 0; --ring) {
        const float radius = share_of(ring, rings);
        profile.emplace_back(radius, (1 - radius * radius) * (1 - 0.6f * radius * radius));
    }
    Piece hill = lathe(profile, 14).paint([](const Vertex& vertex) {
        return glm::mix(Vec3(0.68f, 0.75f, 0.45f), Vec3(1), vertex.position.y);
    });
    return finish({hill.part({.roughness = 1})});
}

} // namespace romp
