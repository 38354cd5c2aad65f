// Every toy of the palette is used by the pointer, and then used again. The longest frame of any
// first use is set beside the longest of any second, and each first use that stalls is named.
#include "app/modules/picture.hpp"
#include "base/files.hpp"
#include "bench/benchmark.hpp"
#include "bench/programs.hpp"
#include "game/scripts/block_file.hpp"
#include "screens/toy_box.hpp"

#include <thread>

namespace romp {
namespace {

struct FirstUsePlan {
    /// The time in which a player would get past the title.
    int idle_frames = 240;
    int frames_a_toy = 48;
    /// A frame that is this much longer than any of the second use would be seen to stall.
    double hitch_ms = 1000.0 / ticks_per_second;
};
constexpr FirstUsePlan first_use_plan;

/// A crate is put down, and the toy is set beside it or used on it. Then all is undone.
std::string steps_for(const Block& toy, int first_frame) {
    const bool is_tool = toy.kind == Block::Kind::tool;
    const std::array<std::string, 14> steps{
        "point picture crate",     "mouse down left",
        "point world 0 0 0",       "mouse up left",
        "point picture " + toy.id, "mouse down left",
        "mouse up left",           is_tool ? "point world 0 0.5 0.4" : "point world 2 0 0",
        "mouse down left",         is_tool ? "point world 0 0.6 0.4" : "point world 2 0 0.1",
        "mouse up left",           "point picture grab",
        "mouse down left",         "mouse up left"};
    std::string text;
    const auto add = [&](int frame, std::string_view step) {
        text += fmt::format("{} {}\n", (first_frame + frame + 0.5) / ticks_per_second, step);
    };
    for (const auto [index, step] : std::views::enumerate(steps)) {
        add(2 * static_cast<int>(index), step);
    }
    for (const int before_end : {6, 4, 2}) {
        add(first_use_plan.frames_a_toy - before_end, "key Ctrl+Z");
    }
    return text;
}

struct TimedFrame {
    double ms = 0;
    std::string slowest_module;

    auto operator<=>(const TimedFrame&) const = default;
};

/// The longest frame of each use, in order.
std::vector<TimedFrame> longest_frames(const PlayOptions& options, std::size_t uses, Log& log,
                                       std::string& gpu) {
    const auto box = or_throw(ToyBox::open(options, log));
    Modules& modules = box->modules();
    const auto frame = [&] {
        if (!modules.can_go_on()) {
            throw Failure({"The toys can't be timed without a picture.", "first-use"});
        }
        const double ms = milliseconds_for([&] {
            run_frame(modules, tick_seconds);
            modules.get<Picture>().renderer().wait();
        });
        // Work in the background gets the time that it would in a window.
        std::this_thread::sleep_for(std::chrono::duration<double>(tick_seconds - ms / 1000));
        const auto slowest =
            std::ranges::max_element(modules.entries(), {}, &Modules::Entry::last_frame);
        return TimedFrame{ms, std::string(slowest->declared.name)};
    };
    for (int idle = 0; idle < first_use_plan.idle_frames; ++idle) {
        frame();
    }
    std::vector<TimedFrame> longest(uses);
    for (TimedFrame& use : longest) {
        for (int each = 0; each < first_use_plan.frames_a_toy; ++each) {
            use = std::max(use, frame());
        }
    }
    gpu = modules.get<Picture>().renderer().gpu().name;
    return longest;
}

} // namespace

Result<Measurement> measure_first_use(int threads, Log& log) {
    return attempt([&] {
        std::vector<std::string> toys;
        std::string replay;
        int frame = first_use_plan.idle_frames;
        const Blocks blocks = built_in_blocks();
        for (const Block& toy : blocks.all()) {
            if (!toy.drawer.empty()) {
                toys.push_back(toy.id);
                for (int use = 0; use < 2; ++use, frame += first_use_plan.frames_a_toy) {
                    replay += steps_for(toy, frame);
                }
            }
        }
        const ScratchFolder scratch;
        or_throw(write_file(scratch / "toys.replay", replay));

        Measurement measured{.name = "first-use", .baseline = "the longest frame of a second use"};
        std::string gpu;
        // Small, so that software can keep up. What is made at a first use doesn't follow the size.
        const std::vector<TimedFrame> longest = longest_frames({.replay = scratch / "toys.replay",
                                                                .threads = threads,
                                                                .headless = true,
                                                                .size = Vec2(480, 270),
                                                                .audio_out = scratch / "heard.wav",
                                                                .full_load = true,
                                                                .overlaps = false},
                                                               2 * toys.size(), log, gpu);
        const double usual =
            median_of({std::from_range, longest | std::views::transform(&TimedFrame::ms)});
        measured.parts.emplace_back("the median toy", usual);
        int hitches = 0;
        for (const auto [index, toy] : std::views::enumerate(toys)) {
            const auto& [first, first_module] = longest[2 * index];
            const auto& [second, second_module] = longest[2 * index + 1];
            measured.ms = std::max(measured.ms, first);
            measured.baseline_ms = std::max(measured.baseline_ms, second);
            const bool is_a_hitch = first - second > first_use_plan.hitch_ms;
            hitches += is_a_hitch ? 1 : 0;
            if (is_a_hitch || second - usual > first_use_plan.hitch_ms) {
                measured.parts.emplace_back(fmt::format("{}, {}", toy, first_module), first);
                measured.parts.emplace_back(fmt::format("{} again, {}", toy, second_module),
                                            second);
            }
        }
        measured.facts = {{"gpu", gpu},
                          {"toys", std::to_string(toys.size())},
                          {"hitches", std::to_string(hitches)}};
        return measured;
    });
}

} // namespace romp
