#include "bench/benchmark.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

namespace romp {

double median_of(std::vector<double> times) {
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

std::string as_text(const Measurement& measurement) {
    std::string text = fmt::format("{}: {:.2f} ms, {:.3f} × {} ({:.2f} ms)\n", measurement.name,
                                   measurement.ms, measurement.ms / measurement.baseline_ms,
                                   measurement.baseline, measurement.baseline_ms);
    for (const auto& [part, ms] : measurement.parts) {
        text += fmt::format("    {:<16}{:8.2f} ms\n", part, ms);
    }
    for (const auto& [fact, value] : measurement.facts) {
        text += fmt::format("    {:<15} {}\n", fact, value);
    }
    return text;
}

std::string as_json(std::span<const Measurement> measurements) {
    std::string text;
    for (const Measurement& each : measurements) {
        text +=
            fmt::format(R"({}  {{"name": {}, "ms": {:.4f}, "baseline": {}, "baseline_ms": {:.4f})",
                        text.empty() ? "" : ",\n", to_json(each.name), each.ms,
                        to_json(each.baseline), each.baseline_ms);
        for (const auto& [part, ms] : each.parts) {
            text += fmt::format(", {}: {:.4f}", to_json(part + "_ms"), ms);
        }
        for (const auto& [fact, value] : each.facts) {
            text += fmt::format(", {}: {}", to_json(fact), to_json(value));
        }
        text += '}';
    }
    return "[\n" + text + "\n]\n";
}

} // namespace romp
