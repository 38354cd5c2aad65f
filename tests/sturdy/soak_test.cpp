// Seeded random play through the whole program. docs/sturdiness.md has its variables.
#include "base/os.hpp"
#include "base/os_memory.hpp"
#include "sturdy/child.hpp"
#include "support/memory_cap.hpp"
#include "world/level_file.hpp"

#include <gtest/gtest.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>
#include <thread>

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

std::size_t megabytes_resident() {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * getpagesize() / megabyte;
}

std::vector<std::string> never_reached(const std::map<std::string, int>& seen, const Child& child) {
    std::vector<std::string> wanted{"reload", "save", "load", "script edit", "friend", "round"};
    for (const std::string& block : child.blocks()) {
        wanted.push_back("block " + block);
    }
    for (const char* place : {"play", "walk", "build", "look", "menus", "rewind"}) {
        for (const char* device : {"mouse", "finger", "pad"}) {
            wanted.push_back(fmt::format("{} by {}", place, device));
        }
    }
    std::erase_if(
        wanted, [&](const std::string& each) { return seen.contains(each) && seen.at(each) > 0; });
    return wanted;
}

/// The least that was used in each five minutes: the peaks follow what is being played with, and
/// the troughs what is never given back.
struct Troughs {
    std::vector<std::size_t> heap;
    std::vector<std::size_t> resident;
};

Troughs play_until(long last_frame, Child& child, const Sitting& sitting) {
    Troughs troughs;
    std::vector<std::size_t> heaps;
    std::vector<std::size_t> residents;
    // A gesture may miss, so whatever is left gets a few more rounds.
    while (sitting.frames() < last_frame || !child.has_done_everything() ||
           (sitting.frames() < frames_a_report && !never_reached(sitting.seen, child).empty())) {
        child.take_a_turn();
        heaps.push_back(megabytes_in_use());
        residents.push_back(megabytes_resident());
        if (sitting.frames() / frames_a_report > std::ssize(troughs.heap)) {
            const auto heap = std::ranges::minmax(std::exchange(heaps, {}));
            const auto resident = std::ranges::minmax(std::exchange(residents, {}));
            troughs.heap.push_back(heap.min);
            troughs.resident.push_back(resident.min);
            fmt::println("minute {:3}: heap {} to {} MB, resident {} to {} MB",
                         sitting.frames() / frames_a_minute, heap.min, heap.max, resident.min,
                         resident.max);
            std::fflush(stdout);
        }
    }
    return troughs;
}

void expect_level(std::span<const std::size_t> troughs, const char* what) {
    // The recording of the sound is full after ten minutes, and the caches soon after.
    constexpr std::size_t warming_up = 3;
    if (const std::size_t half = (troughs.size() - std::min(troughs.size(), warming_up)) / 2;
        half > 1) {
        const std::size_t early = std::ranges::min(troughs.subspan(warming_up, half));
        EXPECT_LE(std::ranges::min(troughs.last(half)), early + early / 10) << what;
    }
}

} // namespace

TEST(Soak, WhatAnotherThreadHasFreedGoesBackToTheSystem) {
    if (!MemoryCap::is_enforced) {
        GTEST_SKIP() << "A sanitizer has a heap of its own.";
    }
    // Left to itself, the heap keeps twice as much as the biggest block that it has taken back.
    EXPECT_EQ(std::string(30 * megabyte, 'x').find('y'), std::string::npos);
    os::return_free_memory();
    const std::size_t before = megabytes_resident();
    std::size_t while_held = 0;
    std::jthread([&] {
        const std::vector<std::string> blocks(400, std::string(megabyte / 10, 'x'));
        while_held = megabytes_resident();
    }).join();
    os::return_free_memory();
    EXPECT_GT(while_held, before + 30);
    EXPECT_LT(megabytes_resident(), before + 10);
}

TEST(Soak, RandomPlayReachesEverythingAndHarmsNothing) {
    const double minutes = number_in("ROMP_SOAK_MINUTES", 0);
    const bool has_window = os::environment("ROMP_SOAK_WINDOW").has_value();
    const Scratch home;
    os::set_environment("XDG_DATA_HOME", home.path());
    Sitting sitting(has_window, 300);
    Child child(sitting, static_cast<std::uint64_t>(number_in("ROMP_SOAK_SEED", 1)));
    Troughs troughs;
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
    EXPECT_GT(child.blocks().size(), 70);
    EXPECT_EQ(never_reached(sitting.seen, child), std::vector<std::string>());
    expect_level(troughs.heap, "the heap");
    expect_level(troughs.resident, "resident memory");
}

} // namespace romp::test
