#include "assets/toys/heaps.hpp"

#include "assets/toys/workshop.hpp"
#include "base/random.hpp"

namespace romp {

using namespace sculpt;

namespace {

/// Pushes a round outline in and out.
Vec3 lobed(Vec3 point, float depth) {
    const float angle = arc_tangent(point.x, point.z);
    const float lobes =
        0.55f * sine(5 * angle + 1) + 0.3f * sine(3 * angle) + 0.25f * sine(8 * angle);
    const float out = 1 + depth * lobes * progress(0, 0.3f, glm::length(flat(point)));
    return {point.x * out, point.y, point.z * out};
}

Piece puddle(int sides) {
    Piece pool = lathe({{0.43f, 0},
                        {0.45f, 0.3f},
                        {0.44f, 0.62f},
                        {0.41f, 0.85f},
                        {0.34f, 0.95f},
                        {0.2f, 0.98f},
                        {0, 1}},
                       2 * sides)
                     .bend([](Vec3 point) { return lobed(point, 0.13f); });
    for (const Vec3 drop :
         {Vec3(0.47f, 0.045f, 0.26f), Vec3(-0.2f, 0.03f, 0.5f), Vec3(-0.45f, 0.04f, -0.3f)}) {
        pool.add(ellipsoid({drop.y, 0.6f, drop.y}, sides / 2).move({drop.x, 0.1f, drop.z}));
    }
    return pool;
}

Piece ash(int sides) {
    Piece heap =
        lathe({{0.5f, 0},
               {0.45f, 0.14f},
               {0.37f, 0.3f},
               {0.28f, 0.58f},
               {0.18f, 0.86f},
               {0.08f, 1},
               {0, 1.03f}},
              sides)
            .bend([](Vec3 point) {
                point.y *= 1 + 0.16f * sine(21 * point.x) * cosine(17 * point.z);
                return lobed(point, 0.09f);
            })
            .paint([](const Vertex& vertex) {
                return glm::mix(rgb(0x5c5862), rgb(0xc2bec4), eased(0, 0.8f, vertex.position.y));
            });
    Random random(5);
    for (int coal = 0; coal < 9; ++coal) {
        const float out = random.between(0.14f, 0.42f);
        heap.add(rounded_box({random.between(0.09f, 0.2f), 0.34f, 0.05f}, 0.015f, 4)
                     .turn(turn_by_yaw(random.between(0, pi)))
                     .move(turn_by_yaw(golden_angle * static_cast<float>(coal)) *
                           Vec3(0, 1.2f - 2.4f * out, out))
                     .paint(rgb(0x2c282c)));
    }
    return heap;
}

} // namespace

ModelRef puddle_model() {
    return workshop::model_of(puddle, {.roughness = 0.16f});
}

ModelRef ash_model() {
    return workshop::model_of(ash, {.roughness = 1});
}

} // namespace romp
