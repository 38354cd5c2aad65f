// A person and 300 awake crates at 720p: the toy box's whole frame, from input to the finished
// picture, beside the same frame of an empty lawn.
#include "bench/frame.hpp"

#include "app/modules/picture.hpp"
#include "app/modules/simulation.hpp"
#include "screens/toy_box.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr int frames_per_round = 40;
constexpr int frames = frame_rounds * frames_per_round;

/// On a graphics card, the palette gets a picture ready in each of the first frames.
int frames_to_warm_up(Modules& modules) {
    constexpr int in_software = 10;
    constexpr int on_a_card = 160;
    auto* picture = modules.find<Picture>();
    return picture == nullptr || picture->renderer().gpu().is_software ? in_software : on_a_card;
}

void add_part(Measurement& measurement, const std::string& name, double ms) {
    auto& parts = measurement.parts;
    const auto found = std::ranges::find(parts, name, [](const auto& part) { return part.first; });
    (found != parts.end() ? *found : parts.emplace_back(name, 0)).second += ms / frames;
}

} // namespace

Level crate_yard() {
    Level level;
    level.things.set(ThingId{1}, {.block = "person"});
    for (int crate = 0; crate < 300; ++crate) {
        const int stack = crate / 3;
        const int row = stack / 10;
        const Vec3 position =
            Vec3(stack % 10, crate % 3, -row) * Vec3(1.2f, 0.8f, 1.2f) + Vec3(-5.4f, 0, -2);
        level.things.set(static_cast<ThingId>(crate + 2), {.block = "crate", .position = position});
    }
    return level;
}

Result<> measure_frames(Level level, int threads, Log& log, Measurement& measurement) {
    const auto box =
        ToyBox::open({.threads = threads, .headless = true, .full_load = true, .overlaps = false},
                     log, std::move(level));
    if (!box) {
        return fail(box.error());
    }
    Modules& modules = (*box)->modules();
    for (int frame = -frames_to_warm_up(modules); frame < frames_per_round; ++frame) {
        if (!modules.can_go_on()) {
            return fail(
                {.sentence = "The frame can't be measured without a picture.", .source = "frame"});
        }
        Renderer& renderer = modules.get<Picture>().renderer();
        const double ms = milliseconds_for([&] {
            run_frame(modules, tick_seconds);
            renderer.wait();
        });
        if (frame < 0) {
            continue;
        }
        measurement.ms += ms / frames;
        for (const Modules::Entry& entry : modules.entries()) {
            if (entry.declared.name == "simulation" || entry.declared.name == "view") {
                add_part(measurement, "cpu_" + std::string(entry.declared.name),
                         entry.last_frame.count());
            }
        }
        for (const PassTime& pass : renderer.stats().passes) {
            add_part(measurement, "gpu_" + std::string(pass.name), pass.milliseconds);
        }
        measurement.facts = {
            {"gpu", renderer.gpu().name},
            {"quality", std::string(quality_names.at(std::to_underlying(renderer.quality())))},
            {"particles", std::to_string(renderer.stats().particles)},
            {"draw_calls", std::to_string(renderer.stats().draw_calls)},
            {"triangles", std::to_string(renderer.stats().triangles)}};
    }
    return {};
}

Result<Measurement> measure_frame(int threads, Log& log) {
    Measurement yard{.name = "frame", .baseline = "an empty lawn"};
    Measurement empty;
    for (int round = 0; round < frame_rounds; ++round) {
        const Result<> measured = measure_frames(crate_yard(), threads, log, yard).and_then([&] {
            return measure_frames({}, threads, log, empty);
        });
        if (!measured) {
            return fail(measured.error());
        }
    }
    yard.baseline_ms = empty.ms;
    yard.facts.emplace_back("fps", fmt::format("{:.1f}", 1000 / yard.ms));
    return yard;
}

} // namespace romp
