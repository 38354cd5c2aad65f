// A person and 300 awake crates in a window at 720p, in Romp and in Godot, each as a whole program:
// its frame, its start and its memory.
#include "app/modules/frame_clock.hpp"
#include "app/modules/simulation.hpp"
#include "bench/frame.hpp"
#include "bench/godot/peer.hpp"
#include "bench/godot/yard_export.hpp"
#include "screens/toy_box.hpp"
#include "world/level_file.hpp"

namespace romp {
namespace {

/// The runs of one program.
struct Entrant {
    double median(const auto& figure_of) const {
        return median_of({std::from_range, runs | std::views::transform(figure_of)});
    }
    double frame_ms() const {
        return median([](const Outcome& run) { return run.figure("milliseconds"); });
    }
    void add_to(Measurement& measurement) const {
        const double peak =
            median([](const Outcome& run) { return static_cast<double>(run.peak_bytes); });
        measurement.parts.emplace_back(name + "_frame", frame_ms());
        measurement.parts.emplace_back(name + "_start",
                                       median(&Outcome::milliseconds_to_first_word));
        measurement.facts.emplace_back(name + "_peak_mb", fmt::format("{:.0f}", peak / megabyte));
        measurement.facts.emplace_back(name + "_triangles",
                                       fmt::format("{:.0f}", runs.back().figure("triangles")));
    }

    std::string name;
    std::function<Outcome(std::vector<std::string>)> run;
    std::vector<Outcome> runs;
};

void check_alike(const Outcome& romp, const Outcome& godot) {
    constexpr double tolerance = 0.1;
    if (std::abs(godot.figure("triangles") / romp.figure("triangles") - 1) > tolerance) {
        throw Failure({fmt::format("The scenes don't match: Romp drew {} triangles, and Godot {}.",
                                   romp.figure("triangles"), godot.figure("triangles")),
                       "godot-frame"});
    }
}

/// As it is after the first second.
std::string describe_yard(Log& log) {
    const Vec2 size{1280, 720};
    const auto box = or_throw(
        ToyBox::open({.headless = true, .size = size, .full_load = true}, log, crate_yard()));
    Modules& modules = box->modules();
    for (int frame = 0; frame < 3 && modules.can_go_on(); ++frame) {
        run_frame(modules, 1.0f / 3);
    }
    if (!modules.can_go_on()) {
        throw Failure({"The frame can't be measured without a picture.", "godot-frame"});
    }
    return describe_for_godot(modules.get<Simulation>().world(), modules.get<Picture>().list(),
                              size);
}

} // namespace

Result<Measurement> measure_godot_frame(int threads, Log& log) {
    constexpr int rounds = 3;
    constexpr int frames = 40;
    return attempt([&] {
        const Showroom showroom;
        if (!showroom.has_display()) {
            throw Failure({"This benchmark needs a display, or Xvfb.", "godot-frame"});
        }
        const Godot godot("godot3", showroom.scratch / "project");
        godot.add_file("yard.json", describe_yard(log));
        godot.run("bake.gd", {"--video-driver", "GLES2"});
        const std::filesystem::path level = showroom.scratch / "yard.romp.json";
        or_throw(save_level(crate_yard(), level));

        const auto romp = [&](std::vector<std::string> words) {
            showroom.empty_data_folder();
            words.insert(words.begin(), {os::program_file().string(), "play", level.string(),
                                         "--mode=play", "--size=1280x720", "--quality=quick",
                                         "--full-load", fmt::format("--threads={}", threads)});
            return Outcome::of(words);
        };
        const auto godot_with = [&](const char* driver) {
            return [&godot, driver](std::vector<std::string> words) {
                words.insert(words.end(),
                             {"--video-driver", driver,
                              fmt::format("--warm-up={}", FrameClock::warm_up_frames)});
                return godot.run("yard.gd", words);
            };
        };
        std::array entrants{Entrant{"romp", romp}, Entrant{"godot", godot_with("GLES3")},
                            Entrant{"gles2", godot_with("GLES2")}};

        // A first turn fills the caches, and takes the pictures.
        const std::filesystem::path pictures = std::filesystem::absolute(
            os::environment("ROMP_BENCH_PICTURES").value_or(showroom.scratch / ""));
        for (const Entrant& each : entrants) {
            each.run({"--time-frames=1",
                      "--screenshot=" + (pictures / ("yard-" + each.name + ".png")).string()});
        }
        for (int round = 0; round < rounds; ++round) {
            for (Entrant& each : entrants) {
                each.runs.push_back(each.run({fmt::format("--time-frames={}", frames)}));
            }
        }

        check_alike(entrants[0].runs.back(), entrants[1].runs.back());

        Measurement measured{.name = "godot-frame",
                             .ms = entrants[0].frame_ms(),
                             .baseline = "Godot " + godot.version(),
                             .baseline_ms = entrants[1].frame_ms()};
        measured.facts = {
            {"times_faster", fmt::format("{:.2f}", measured.baseline_ms / measured.ms)},
            {"display", showroom.display()}};
        for (const Entrant& each : entrants) {
            each.add_to(measured);
        }
        return measured;
    });
}

} // namespace romp
