#include "motion/gait.hpp"

#include "physics/physics.hpp"

namespace romp {
namespace {

constexpr float sixth = 1.0f / 6;
constexpr float eighth = 1.0f / 8;

/// Those that are chosen by speed run from slow to fast.
constexpr auto all_footfalls = std::to_array<Footfalls>({
    {2, Gait::walk, {0, 0.5f}, 0.62f, 0},
    {2, Gait::run, {0, 0.5f}, 0.38f, 0.5f},
    {2, Gait::pronk, {}, 0.4f},
    {4, Gait::walk, {0.25f, 0.75f, 0, 0.5f}, 0.75f, 0},
    {4, Gait::trot, {0, 0.5f, 0.5f, 0}, 0.5f, 0.5f},
    {4, Gait::gallop, {0.5f, 0.4f, 0, 0.1f}, 0.32f, 2.5f},
    {4, Gait::pace, {0, 0.5f, 0, 0.5f}, 0.5f},
    {4, Gait::canter, {0.3f, 0.6f, 0, 0.3f}, 0.4f},
    {4, Gait::bound, {0.5f, 0.5f, 0, 0}, 0.4f},
    {4, Gait::pronk, {}, 0.4f},
    {6, Gait::wave, {2 * sixth, 5 * sixth, sixth, 4 * sixth, 0, 3 * sixth}, 5 * sixth, 0},
    {6, Gait::tripod, {0, 0.5f, 0.5f, 0, 0, 0.5f}, 0.5f, 0.15f},
    {6, Gait::pronk, {}, 0.4f},
    {8,
     Gait::wave,
     {3 * eighth, 7 * eighth, 2 * eighth, 6 * eighth, eighth, 5 * eighth, 0, 4 * eighth},
     7 * eighth,
     0},
    {8, Gait::tripod, {0, 0.5f, 0.5f, 0, 0, 0.5f, 0.5f, 0}, 0.5f, 0.15f},
    {8, Gait::pronk, {}, 0.4f},
});

} // namespace

const Footfalls* footfalls_of(std::size_t legs, Gait gait) {
    const auto* found = std::ranges::find_if(all_footfalls, [&](const Footfalls& each) {
        return each.legs == legs && each.gait == gait;
    });
    return found != all_footfalls.end() ? found : nullptr;
}

const Footfalls& footfalls_at(std::size_t legs, float hip_height, float speed) {
    const float froude = speed * speed / (gravity * hip_height);
    const Footfalls* fastest = all_footfalls.data();
    for (const Footfalls& each : all_footfalls) {
        if (each.legs == legs && each.from_froude >= 0 && each.from_froude <= froude) {
            fastest = &each;
        }
    }
    return *fastest;
}

float cycle_seconds(float hip_height, float speed, float duty) {
    const float pendulum = 2 * pi * std::sqrt(hip_height / gravity);
    return std::clamp(0.8f * hip_height / std::max(speed * duty, 1e-3f), 0.2f * pendulum,
                      0.6f * pendulum);
}

} // namespace romp
