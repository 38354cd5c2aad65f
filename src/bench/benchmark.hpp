// A benchmark times something beside a fair baseline, turn and turn about in the same run, so that
// their ratio holds on a noisy machine.
#pragma once

#include "base/log.hpp"

#include <array>
#include <chrono>
#include <span>

namespace romp {

struct Measurement {
    std::string name;
    double ms = 0;
    std::string baseline;
    double baseline_ms = 0;
    /// Where the time went, in milliseconds.
    std::vector<std::pair<std::string, double>> parts;
    /// What else a reader needs: the hardware, a hash, a count.
    std::vector<std::pair<std::string, std::string>> facts;
};

struct Benchmark {
    std::string_view name;
    Result<Measurement> (*run)(int threads, Log& log);
    /// Another program that it runs. Without that, it is left out unless it is asked for by name.
    std::string_view needs;
};

Result<Measurement> measure_city(int threads, Log& log);
Result<Measurement> measure_pile(int threads, Log& log);
Result<Measurement> measure_frame(int threads, Log& log);
Result<Measurement> measure_scripts(int threads, Log& log);
Result<Measurement> measure_editor(int threads, Log& log);
Result<Measurement> measure_crowd(int threads, Log& log);
Result<Measurement> measure_nav(int threads, Log& log);
Result<Measurement> measure_net(int threads, Log& log);
Result<Measurement> measure_shatter(int threads, Log& log);
Result<Measurement> measure_particles(int threads, Log& log);
Result<Measurement> measure_fluid(int threads, Log& log);
Result<Measurement> measure_start(int threads, Log& log);
Result<Measurement> measure_terrain(int threads, Log& log);
Result<Measurement> measure_settled(int threads, Log& log);
Result<Measurement> measure_first_use(int threads, Log& log);
Result<Measurement> measure_overlap(int threads, Log& log);
Result<Measurement> measure_godot_pile(int threads, Log& log);
Result<Measurement> measure_godot_frame(int threads, Log& log);
Result<Measurement> measure_playstation(int threads, Log& log);
Result<Measurement> measure_playstation_lua(int threads, Log& log);

inline constexpr auto benchmarks = std::to_array<Benchmark>({
    {"pile", measure_pile},
    {"frame", measure_frame},
    {"city", measure_city},
    {"scripts", measure_scripts},
    {"editor", measure_editor},
    {"crowd", measure_crowd},
    {"shatter", measure_shatter},
    {"particles", measure_particles},
    {"fluid", measure_fluid},
    {"start", measure_start},
    {"terrain", measure_terrain},
    {"nav", measure_nav},
    {"net", measure_net},
    {"settled", measure_settled},
    {"first-use", measure_first_use},
    {"overlap", measure_overlap},
    {"godot-pile", measure_godot_pile, "godot3-server"},
    {"godot-frame", measure_godot_frame, "godot3"},
    {"playstation", measure_playstation},
    {"playstation-lua", measure_playstation_lua},
});

double milliseconds_for(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double median_of(std::vector<double> times);

std::string as_text(const Measurement& measurement);
std::string as_json(std::span<const Measurement> measurements);

} // namespace romp
