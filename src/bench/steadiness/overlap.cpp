// A frame with much to tick and much to draw, handed to the renderer while the world goes on,
// beside the same frame done one thing after another.
#include "app/modules/picture.hpp"
#include "bench/benchmark.hpp"
#include "screens/toy_box.hpp"

namespace romp {
namespace {

/// 3,000 awake crates in stacks of two, and a row of people in front.
Level busy_yard() {
    Level level;
    const auto add = [&](Placement thing) {
        level.things.set(static_cast<ThingId>(level.things.size() + 1), std::move(thing));
    };
    for (int crate = 0; crate < 3000; ++crate) {
        const glm::ivec3 at(crate / 2 % 30 - 15, crate % 2, -3 - crate / 60);
        add({.block = "crate", .position = Vec3(at) * Vec3(1.2f, 0.8f, 1.2f)});
    }
    for (std::uint32_t person = 0; person < 20; ++person) {
        add({.block = "person",
             .position = {static_cast<float>(person) - 10, 0, 0},
             .variant = person});
    }
    return level;
}

struct BusyRun {
    double ms = 0;
    double submit_ms = 0;
    std::string gpu;
};

BusyRun run_busy_yard(int threads, bool overlaps, Log& log) {
    const auto box = or_throw(ToyBox::open(
        {.threads = threads, .headless = true, .full_load = true, .overlaps = overlaps}, log,
        busy_yard()));
    const auto renderer = [&]() -> Renderer& {
        if (!box->modules().can_go_on()) {
            throw Failure({"The frame can't be measured without a picture.", "overlap"});
        }
        return box->modules().get<Picture>().renderer();
    };
    const int frames = renderer().gpu().is_software ? 10 : 160;
    const auto run = [&] {
        for (int frame = 0; frame < frames; ++frame) {
            run_frame(box->modules(), tick_seconds);
        }
        renderer().wait();
    };
    // The first warms up.
    run();
    const double ms = milliseconds_for(run) / frames;
    return {ms, renderer().stats().submit_milliseconds, renderer().gpu().name};
}

} // namespace

Result<Measurement> measure_overlap(int threads, Log& log) {
    constexpr int rounds = 3;
    return attempt([&] {
        std::vector<double> overlapped;
        std::vector<double> in_turn;
        BusyRun last;
        for (int round = 0; round < rounds; ++round) {
            in_turn.push_back(run_busy_yard(threads, false, log).ms);
            last = run_busy_yard(threads, true, log);
            overlapped.push_back(last.ms);
        }
        return Measurement{.name = "overlap",
                           .ms = median_of(overlapped),
                           .baseline = "ticking and drawing in turn",
                           .baseline_ms = median_of(in_turn),
                           .parts = {{"cpu_submit", last.submit_ms}},
                           .facts = {{"gpu", last.gpu}, {"threads", std::to_string(threads)}}};
    });
}

} // namespace romp
