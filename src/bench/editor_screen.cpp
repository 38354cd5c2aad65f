#include "bench/editor_screen.hpp"

#include "bench/editor_level.hpp"
#include "bench/scratch_folder.hpp"
#include "screens/toy_box.hpp"
#include "world/level_file.hpp"

namespace romp {
namespace {

constexpr int clicks = 200;
constexpr int frames_a_click = 6;

/// Each click selects another crate near the origin, which both towns have.
std::string clicking_replay() {
    std::string replay;
    int frame = 0;
    for (int click = 0; click < clicks; ++click) {
        const std::string crate = fmt::format("point world 6 0.8 {}", 3 * (click % 4));
        for (const std::string_view step : std::array<std::string_view, frames_a_click>{
                 crate, "mouse down left", "mouse up left", "key R", "key Ctrl+Z", "key Escape"}) {
            replay += fmt::format("{:.4f} {}\n", frame++ / double{ticks_per_second}, step);
        }
    }
    return replay;
}

double milliseconds_a_click(int things, int threads, Log& log) {
    const ScratchFolder folder;
    or_throw(write_file(folder / "click.replay", clicking_replay()));
    Level town = town_of(things);
    for (auto& [id, thing] : town.things) {
        thing.block = thing.block == model_id ? "barrel" : thing.block;
        thing.asset.clear();
    }
    const auto box = or_throw(ToyBox::open({.mode = Mode::build,
                                            .replay = folder / "click.replay",
                                            .threads = threads,
                                            .seconds = 1e6,
                                            .headless = true},
                                           log, std::move(town)));
    const Editor& editor = box->modules().get<Simulation>().world().editor();
    const auto click = [&] {
        for (int frame = 0; frame < frames_a_click; ++frame) {
            run_frame(box->modules(), tick_seconds);
        }
    };
    click();
    const std::uint64_t revision = editor.revision();
    const double total = milliseconds_for([&] {
        for (int done = 1; done < clicks; ++done) {
            click();
        }
    });
    if (editor.revision() - revision < 2 * (clicks - 1ULL)) {
        throw Failure({"Some of the clicks missed, so there is nothing to compare.", "editor"});
    }
    return total / (clicks - 1);
}

} // namespace

void measure_big_screens(int threads, Log& log, Measurement& measurement) {
    const double small = milliseconds_a_click(500, threads, log);
    const double big = milliseconds_a_click(50'000, threads, log);
    measurement.parts.insert(measurement.parts.end(),
                             {{"screen_500", small}, {"screen_50000", big}});
    measurement.facts.emplace_back("screen_ratio", fmt::format("{:.2f}", big / small));
}

} // namespace romp
