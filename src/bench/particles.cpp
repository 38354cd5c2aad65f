// The benchmark `frame` with a fountain of 20,000 particles in view, beside the same without it.
// On a graphics card it also times the compute pass on a million.
#include "bench/frame.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

/// They live for an eighth of a second, so they are all out before the first frame is timed.
Level with_fountain(Level level, int particles) {
    constexpr int layers = 8;
    const std::string text = fmt::format(R"(
local layers = {{}}
for index, shape in ipairs({{ "puff", "flame", "star", "glint", "spark", "drop", "paper", "chip" }}) do
  layers[index] = {{
    shape = shape, rate = {}, life = 0.125, size = {{ 0.04, 0.08 }}, spread = {{ 0, 90 }},
    speed = {{ 10, 30 }}, gravity = 9.8, bounce = 0.5, sway = 0.1, spin = 5,
    colours = {{ "yellow", "orange", "red" }},
  }}
end
fx.define({{ id = "fountain", layers = layers }})
fx.start("fountain", Vec(0, 0.2, -2))
)",
                                         8 * particles / layers);
    level.scripts.set(ScriptKey::of_level(), {text});
    return level;
}

std::string fact_of(const Measurement& measurement, std::string_view name) {
    const auto found =
        std::ranges::find(measurement.facts, name, [](const auto& fact) { return fact.first; });
    return found != measurement.facts.end() ? found->second : "";
}

} // namespace

Result<Measurement> measure_particles(int threads, Log& log) {
    Measurement fountain{.name = "particles", .baseline = "frame"};
    Measurement plain;
    Measurement million;
    for (int round = 0; round < frame_rounds; ++round) {
        const Result<> measured =
            measure_frames(with_fountain(crate_yard(), 20'000), threads, log, fountain)
                .and_then([&] { return measure_frames(crate_yard(), threads, log, plain); })
                .and_then([&] {
                    return fact_of(plain, "quality") != "quick"
                               ? measure_frames(with_fountain({}, 1'000'000), threads, log, million)
                               : Result<>();
                });
        if (!measured) {
            return fail(measured.error());
        }
    }
    fountain.baseline_ms = plain.ms;
    for (const auto& [part, ms] : million.parts) {
        if (part == "gpu_particles" || part == "gpu_scene" || part == "cpu_view") {
            fountain.parts.emplace_back("1m_" + part, ms);
        }
    }
    if (million.ms > 0) {
        fountain.facts.emplace_back("1m_particles", fact_of(million, "particles"));
    }
    return fountain;
}

} // namespace romp
