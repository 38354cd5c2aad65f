// A wave sloshes along a tank, as 20,000 drops and as 2,000. The reference is the same solver
// taking one drop at a time on one thread: the same grid, substeps and compiler settings, and the
// same result to the bit.
#include "base/snapshot.hpp"
#include "bench/benchmark.hpp"
#include "fluid/solver.hpp"
#include "physics/physics.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr struct {
    /// In drops. Both are as deep.
    Vec3 large{50, 10, 40};
    Vec3 small{20, 10, 10};
    float room_to_slosh = 1.15f;
    int turns = 10; ///< After one in which it settles.
    int ticks_in_a_turn = 30;
} tanks;

struct Tank {
    Tank(Vec3 drops_along, const fluid::SolverOptions& options) : solver(options) {
        const Vec3 size = drops_along * fluid::spacing;
        const Vec3 inside(size.x * tanks.room_to_slosh, 4, size.z);
        constexpr float wall = 0.1f;
        Shape shape{Solid::ground(100)};
        for (const int axis : {0, 2}) {
            for (const float side : {-1.0f, 1.0f}) {
                Vec3 centre = inside / 2.0f;
                Vec3 half = inside / 2.0f + wall;
                centre[axis] += side * half[axis];
                half[axis] = wall;
                shape.push_back(Solid::box(centre, half));
            }
        }
        for (const Solid& solid : shape) {
            physics.add_body({solid}, {.motion = BodyTraits::Motion::fixed}, {});
        }
        for (const Vec3 place : fluid::places_filling({{}, size})) {
            drops.push_back({.position = place});
        }
    }

    void step() { solver.step(drops, liquids, physics); }
    std::uint64_t hash() const { return hash_of(std::as_bytes(std::span(drops))); }

    const std::vector<fluid::Liquid> liquids = fluid::built_in_liquids();
    Physics physics;
    fluid::Solver solver;
    std::vector<fluid::Drop> drops;
    std::vector<double> ms;
};

} // namespace

Result<Measurement> measure_fluid(int threads, Log& /*log*/) {
    Tank large(tanks.large, {.threads = threads});
    Tank reference(tanks.large, {.is_vectorised = false});
    Tank one_thread(tanks.large, {});
    Tank small(tanks.small, {.threads = threads});
    const std::array all{&large, &reference, &one_thread, &small};
    // Turns are long, or the small tank would always find its caches cold and its threads asleep.
    for (int turn = 0; turn <= tanks.turns; ++turn) {
        for (Tank* tank : all) {
            for (int tick = 0; tick < tanks.ticks_in_a_turn; ++tick) {
                tank->ms.push_back(milliseconds_for([&] { tank->step(); }));
            }
            if (turn == 0) {
                tank->ms.clear();
            }
        }
    }
    if (large.hash() != reference.hash() || large.hash() != one_thread.hash()) {
        return fail({"The solver and its reference ended with different drops.", "fluid"});
    }

    const double ms = median_of(large.ms);
    const auto figure = [](double value) { return fmt::format("{:.2f}", value); };
    return Measurement{.name = "fluid",
                       .ms = ms,
                       .baseline = "one drop at a time on one thread",
                       .baseline_ms = median_of(reference.ms),
                       .facts = {{"threads", std::to_string(threads)},
                                 {"particles", std::to_string(large.drops.size())},
                                 {"times_faster", figure(median_of(reference.ms) / ms)},
                                 {"times_2000_particles", figure(ms / median_of(small.ms))},
                                 {"microseconds_a_particle",
                                  figure(1000 * ms / static_cast<double>(large.drops.size()))},
                                 {"ms_on_one_thread", figure(median_of(one_thread.ms))},
                                 {"ms_for_2000", figure(median_of(small.ms))},
                                 {"hash", fmt::format("{:016x}", large.hash())}}};
}

} // namespace romp
