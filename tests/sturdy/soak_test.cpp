// Seeded random play through the whole program. docs/sturdiness.md has its variables.
#include "base/os.hpp"
#include "sturdy/child.hpp"
#include "world/level_file.hpp"

#include <gtest/gtest.h>
#include <malloc.h>
#include <sys/resource.h>

namespace romp::test {
namespace {

constexpr long frames_a_minute = 60L * ticks_per_second;
constexpr long frames_a_report = 5 * frames_a_minute;

double number_in(const char* variable, double otherwise) {
    const std::optional<std::string> given = os::environment(variable);
    return given ? std::stod(*given) : otherwise;
}

/// Of the heap, in use. A sanitizer's heap isn't counted, and it looks for leaks itself.
std::size_t megabytes_in_use() {
    const auto heap = mallinfo2();
    return (heap.uordblks + heap.hblkhd) / megabyte;
}

long most_megabytes_resident() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024; // NOLINT(*-union-access): the C library's doing.
}

/// Gives the least of the heap that was in use in each five minutes: the peaks follow what is being
/// played with, and the troughs what is never given back.
std::vector<std::size_t> play_until(long last_frame, Child& child, const Sitting& sitting) {
    std::vector<std::size_t> troughs;
    std::vector<std::size_t> samples;
    while (sitting.frames() < last_frame || !child.has_done_everything()) {
        child.take_a_turn();
        samples.push_back(megabytes_in_use());
        if (sitting.frames() / frames_a_report > std::ssize(troughs)) {
            const auto [least, most] = std::ranges::minmax(std::exchange(samples, {}));
            troughs.push_back(least);
            fmt::println("minute {:3}: heap {} to {} MB, most resident {} MB",
                         sitting.frames() / frames_a_minute, least, most,
                         most_megabytes_resident());
            std::fflush(stdout);
        }
    }
    return troughs;
}

void expect_all_was_reached(std::map<std::string, int>& seen, const Child& child) {
    EXPECT_GT(child.blocks().size(), 70);
    std::vector<std::string> wanted{"reload", "save", "load", "script edit", "friend", "round"};
    for (const std::string& block : child.blocks()) {
        wanted.push_back("block " + block);
    }
    for (const char* place : {"play", "walk", "build", "look", "menus", "rewind"}) {
        for (const char* device : {"mouse", "finger", "pad"}) {
            wanted.push_back(fmt::format("{} by {}", place, device));
        }
    }
    for (const std::string& each : wanted) {
        EXPECT_GT(seen[each], 0) << each;
    }
}

} // namespace

TEST(Soak, RandomPlayReachesEverythingAndHarmsNothing) {
    const double minutes = number_in("ROMP_SOAK_MINUTES", 0);
    const bool has_window = os::environment("ROMP_SOAK_WINDOW").has_value();
    const Scratch home;
    os::set_environment("XDG_DATA_HOME", home.path());
    Sitting sitting(has_window, 300);
    Child child(sitting, static_cast<std::uint64_t>(number_in("ROMP_SOAK_SEED", 1)));
    std::vector<std::size_t> troughs;
    try {
        troughs = play_until(std::lround(minutes * frames_a_minute), child, sitting);
        sitting.stop();
    } catch (const std::exception& fault) {
        // It is left for whoever looks into this.
        const auto level = std::filesystem::temp_directory_path() / "romp-soak.romp.json";
        std::ignore = sitting.is_over() ? Result<>() : save_level(sitting.world().level(), level);
        FAIL() << level << ": " << fault.what() << "\nin frame " << sitting.frames() << ", after "
               << testing::PrintToString(child.diary());
    }
    if (os::environment("ROMP_SOAK_MINUTES")) {
        for (const auto& [what, times] : sitting.seen) {
            fmt::println("{:7} {}", times, what);
        }
    }
    expect_all_was_reached(sitting.seen, child);

    // The recording of the sound is full after ten minutes, and the caches soon after.
    constexpr std::size_t warming_up = 3;
    if (const std::size_t half = (troughs.size() - std::min(troughs.size(), warming_up)) / 2;
        half > 1) {
        const std::size_t early = std::ranges::min(std::span(troughs).subspan(warming_up, half));
        const std::size_t late = std::ranges::min(std::span(troughs).last(half));
        EXPECT_LE(late, early + early / 10);
    }
}

} // namespace romp::test
