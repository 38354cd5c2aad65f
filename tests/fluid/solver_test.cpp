#include "base/ids.hpp"
#include "base/random.hpp"
#include "fluid/solver.hpp"
#include "physics/physics.hpp"

#include <gtest/gtest.h>

namespace romp::fluid {
namespace {

enum Kind : std::uint8_t { water, lava, honey, chocolate };

struct Pool {
    explicit Pool(const SolverOptions& options = {}) : solver(options) {
        add({Solid::ground(100)});
    }

    BodyId add(const Shape& shape, const Pose& pose = {}) {
        return physics.add_body(shape, {.motion = BodyTraits::Motion::fixed}, pose);
    }

    /// With thin walls, from the origin to `inside`.
    void add_tank(Vec3 inside) {
        constexpr float wall = 0.01f;
        for (const int axis : {0, 2}) {
            for (const float side : {-1.0f, 1.0f}) {
                Vec3 centre = inside / 2.0f;
                Vec3 half = inside / 2.0f + wall;
                centre[axis] += side * half[axis];
                half[axis] = wall;
                add({Solid::box(centre, half, 0)});
            }
        }
    }

    void fill(Kind kind, const Bounds& box) {
        for (const Vec3 place : places_filling(box)) {
            const Vec3 jitter(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1));
            drops.push_back({.position = place + 0.001f * jitter,
                             .temperature = liquids[kind].poured_at,
                             .liquid = kind});
        }
    }

    void wait(float seconds) {
        for (long left = std::lround(seconds * ticks_per_second); left > 0; --left) {
            solver.step(drops, liquids, physics);
        }
    }

    Bounds extent() const {
        Bounds bounds;
        for (const Drop& drop : drops) {
            bounds.add(drop.position);
        }
        return bounds;
    }

    float mean(const auto& of) const {
        float sum = 0;
        for (const Drop& drop : drops) {
            sum += of(drop);
        }
        return sum / static_cast<float>(drops.size());
    }
    float depth() const {
        return 2 * mean([](const Drop& drop) { return drop.position.y; });
    }

    std::vector<Liquid> liquids = built_in_liquids();
    Random random{9};
    Physics physics;
    Solver solver;
    std::vector<Drop> drops;
};

// The density is the drops' number over the room that they take, and owes nothing to the kernel.
TEST(Fluid, ARestingTankHasItsRestDensityAndNoLeaks) {
    const Vec3 inside(0.96f, 3, 0.8f);
    Pool pool;
    pool.add_tank(inside);
    pool.fill(water, {{}, {inside.x / 2, 1.6f, inside.z}});
    pool.wait(6);

    const float volume = static_cast<float>(pool.drops.size()) * drop_volume;
    const float density = volume / (inside.x * inside.z * pool.depth());
    RecordProperty("density", std::to_string(density));
    EXPECT_NEAR(density, 1, 0.02);
    EXPECT_LT(pool.mean([](const Drop& drop) { return glm::length(drop.velocity); }), 0.03);
    EXPECT_TRUE(glm::all(glm::greaterThan(pool.extent().low, Vec3())));
    EXPECT_TRUE(glm::all(glm::lessThan(pool.extent().high, inside)));
}

// Martin and Moyce, 1952, figure 3: a column twice as high as it is wide, with a = 2.25 inches.
TEST(Fluid, ADamBreaksFrontFollowsMartinAndMoyce) {
    constexpr float width = 0.8f;
    Pool pool;
    pool.add_tank({12, 3, 0.48f});
    pool.fill(water, {{}, {width, 2 * width, 0.48f}});
    float seconds = 0;
    for (const Vec2 measured :
         {Vec2(1.219f, 1.474f), Vec2(1.997f, 2.292f), Vec2(2.547f, 2.995f), Vec2(3.345f, 4.134f),
          Vec2(4.034f, 4.944f), Vec2(5.091f, 6.980f), Vec2(6.306f, 8.966f)}) {
        const float due = measured.x / std::sqrt(2 * gravity / width);
        while (seconds + tick_seconds / 2 < due) {
            pool.wait(tick_seconds);
            seconds += tick_seconds;
        }
        const float front = (pool.extent().high.x + spacing / 2) / width;
        RecordProperty("front_at_" + std::to_string(measured.x), std::to_string(front));
        EXPECT_NEAR(front, measured.y, 0.15 * measured.y) << measured.x;
    }
}

TEST(Fluid, ComesOutTheSameOnAnyThreadsAndOneDropAtATime) {
    const auto splash = [](const SolverOptions& options) {
        Pool pool(options);
        pool.add({Solid::sphere({0.3f, 0, 0.2f}, 0.4f)});
        pool.fill(water, {{-0.8f, 0.5f, -0.8f}, {0.8f, 1, 0.7f}});
        pool.fill(lava, {{-0.4f, 1.1f, -0.4f}, {0.44f, 1.5f, 0.44f}});
        pool.wait(0.6f);
        return pool.drops;
    };
    const std::vector<Drop> alone = splash({});
    EXPECT_TRUE(alone == splash({.threads = 2}));
    EXPECT_TRUE(alone == splash({.threads = 7}));
    EXPECT_TRUE(alone == splash({.is_vectorised = false}));
}

TEST(Fluid, TheThickerSpreadsTheSlower) {
    const auto spread = [](Kind kind) {
        Pool pool;
        pool.fill(kind, {{-0.24f, 0, -0.24f}, {0.24f, 0.64f, 0.24f}});
        pool.wait(0.7f);
        return pool.mean([](const Drop& drop) { return glm::length(flat(drop.position)); });
    };
    EXPECT_GT(spread(water), 1.5f * spread(chocolate));
    EXPECT_GT(spread(chocolate), 1.05f * spread(honey));
}

TEST(Fluid, SetsWhenColdOnlyWhereSomethingHoldsItUp) {
    Pool pool;
    const BodyId shelf = pool.add({Solid::box({0, 1, 0}, {2, 0.05f, 2})});
    pool.fill(chocolate, {{-0.2f, 1.5f, -0.2f}, {0.2f, 1.9f, 0.2f}});
    for (Drop& drop : pool.drops) {
        drop.temperature = 20;
    }
    pool.wait(1);
    EXPECT_TRUE(std::ranges::all_of(pool.drops, &Drop::has_set));
    EXPECT_NEAR(pool.extent().low.y, 1.05f + spacing / 2, 0.02f);
    EXPECT_GT(pool.extent().size().y, 0.15f) << "it set before it could spread";

    pool.physics.remove_body(shelf);
    pool.wait(2);
    EXPECT_NEAR(pool.extent().low.y, spacing / 2, 0.02f);
}

TEST(Fluid, HeatPassesFromDropToDropAndNoneIsLost) {
    Pool pool;
    for (Liquid& liquid : pool.liquids) {
        liquid.cooling = 0;
    }
    pool.add_tank({0.48f, 2, 0.48f});
    pool.fill(honey, {{}, {0.48f, 0.16f, 0.48f}});
    pool.fill(lava, {{0, 0.16f, 0}, {0.48f, 0.32f, 0.48f}});
    const auto heat = [&](const Drop& drop) {
        return drop.temperature * pool.liquids[drop.liquid].holds_heat;
    };
    const float before = pool.mean(heat);
    pool.wait(2);
    EXPECT_NEAR(pool.mean(heat), before, 0.001f * before);
    EXPECT_GT(std::ranges::min(pool.drops, {}, &Drop::temperature).temperature, 200);
}

TEST(Fluid, NoKindOfSolidLetsAFastDropThrough) {
    const std::vector<Vec3> sheet{{-3, 1, -3}, {-3, 1, 3}, {3, 1, 3},
                                  {-3, 1, -3}, {3, 1, 3},  {3, 1, -3}};
    const TriangleMesh mesh = TriangleMesh::from(sheet);
    std::vector<Vec3> slab = sheet;
    slab.emplace_back(0, 0.9f, 0);
    Solid field = Solid::height_field(std::vector(17UZ * 17, 1.0f), 0.5f);
    field.pose.position = {-4, 0, -4};
    for (const Solid& solid :
         {Solid::box({0, 0.99f, 0}, {3, 0.01f, 3}, 0), Solid::cylinder({0, 0.95f, 0}, 3, 0.1f),
          Solid::sphere({0, -29, 0}, 30), Solid::capsule({-3, -29, 0}, {3, -29, 0}, 30),
          Solid::hull(slab), Solid::mesh(mesh.key, slab), field}) {
        Pool pool;
        pool.physics.learn(mesh);
        pool.add({solid});
        pool.fill(honey, {{-0.16f, 2, -0.16f}, {0.16f, 2.16f, 0.16f}});
        for (Drop& drop : pool.drops) {
            drop.velocity.y = -top_speed;
        }
        pool.wait(1);
        EXPECT_NEAR(pool.extent().low.y, 1 + spacing / 2, 0.04f)
            << int{std::to_underlying(solid.kind)};
    }
}

} // namespace
} // namespace romp::fluid
