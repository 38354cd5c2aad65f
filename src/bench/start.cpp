// From starting the program to its first playable frame, beside a program that only clears a
// window.
#include "bench/benchmark.hpp"
#include "bench/programs.hpp"

namespace romp {

Result<Measurement> measure_start(int threads, Log& /*log*/) {
    // The first of these fills the caches, and isn't counted.
    constexpr int rounds = 12;
    return attempt([&] {
        const Showroom showroom;
        const std::filesystem::path program = os::program_file();
        std::vector<std::string> romp{program.string(), "--mode=play", "--size=1280x720",
                                      "--first-frame", fmt::format("--threads={}", threads)};
        std::vector<std::string> bare{(program.parent_path() / "romp-bare-window").string()};
        if (!showroom.has_display()) {
            romp.emplace_back("--headless");
            bare.emplace_back("--headless");
        }

        std::vector<double> romps;
        std::vector<double> bares;
        for (int round = 0; round < rounds; ++round) {
            showroom.empty_data_folder();
            for (const bool is_romps_turn : {round % 2 == 0, round % 2 != 0}) {
                (is_romps_turn ? romps : bares)
                    .push_back(
                        Outcome::of(is_romps_turn ? romp : bare).milliseconds_to_first_frame());
            }
        }
        return Measurement{.name = "start",
                           .ms = median_of({romps.begin() + 1, romps.end()}),
                           .baseline = showroom.has_display() ? "a bare SDL and Vulkan window"
                                                              : "a bare Vulkan image",
                           .baseline_ms = median_of({bares.begin() + 1, bares.end()}),
                           .parts = {{"cold", romps.front()}, {"cold_baseline", bares.front()}},
                           .facts = {{"display", showroom.display()}}};
    });
}

} // namespace romp
