// A frame with much to tick and much to draw, handed to the renderer while the world goes on,
// beside the same frame done one thing after another.
#include "app/modules/picture.hpp"
#include "bench/benchmark.hpp"
#include "screens/toy_box.hpp"
#include "ship/folders.hpp"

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

class BusyYard {
public:
    BusyYard(int threads, std::optional<bool> overlaps, Log& log)
        : box_(or_throw(ToyBox::open(
              {.threads = threads, .headless = true, .full_load = true, .overlaps = overlaps}, log,
              busy_yard()))) {}

    double milliseconds_a_frame(int frames) {
        return milliseconds_for([&] {
                   for (int frame = 0; frame < frames; ++frame) {
                       run_frame(box_->modules(), tick_seconds);
                   }
                   renderer().wait();
               }) /
               frames;
    }

    Renderer& renderer() {
        if (!box_->modules().can_go_on()) {
            throw Failure({"The frame can't be measured without a picture.", "overlap"});
        }
        return box_->modules().get<Picture>().renderer();
    }

private:
    std::unique_ptr<ToyBox> box_;
};

} // namespace

Result<Measurement> measure_overlap(int threads, Log& log) {
    constexpr int rounds = 7;
    return attempt([&] {
        BusyYard usual(threads, std::nullopt, log);
        BusyYard in_turn(threads, false, log);
        const int frames = usual.renderer().gpu().is_software ? 5 : 60;
        std::vector<double> usuals;
        std::vector<double> in_turns;
        // The first round warms up.
        for (int round = 0; round <= rounds; ++round) {
            usuals.push_back(usual.milliseconds_a_frame(frames));
            in_turns.push_back(in_turn.milliseconds_a_frame(frames));
        }
        return Measurement{
            .name = "overlap",
            .ms = median_of({usuals.begin() + 1, usuals.end()}),
            .baseline = "ticking and drawing in turn",
            .baseline_ms = median_of({in_turns.begin() + 1, in_turns.end()}),
            .parts = {{"cpu_submit", usual.renderer().stats().submit_milliseconds}},
            .facts = {{"gpu", usual.renderer().gpu().name}, {"threads", std::to_string(threads)}}};
    });
}

} // namespace romp
