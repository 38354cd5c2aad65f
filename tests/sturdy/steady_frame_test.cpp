// This program counts every `new`, on any thread. A sanitizer has a `new` of its own.
#include "app/modules/picture.hpp"
#include "screens/toy_box.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

#include <atomic>

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

namespace {

// NOLINTNEXTLINE(*-non-const-global-variables): `new` can reach nothing else.
std::atomic<long> allocations = 0;

} // namespace

// NOLINTBEGIN(*-no-malloc, *-owning-memory)
void* operator new(std::size_t bytes) {
    ++allocations;
    void* block = std::malloc(std::max<std::size_t>(bytes, 1));
    return block != nullptr ? block : throw std::bad_alloc();
}
void operator delete(void* block) noexcept {
    std::free(block);
}
void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    std::free(block);
}
// NOLINTEND(*-no-malloc, *-owning-memory)

namespace romp::test {
namespace {

/// Of two seconds that are drawn, once rewind's minute is full and has come round again.
long allocations_once_steady(Mode mode, const std::string& steps) {
    Level level;
    for (const auto [index, block] :
         std::views::enumerate(std::array{"person", "person", "crate", "barrel", "ball", "fan"})) {
        level.things.set(static_cast<ThingId>(index + 1),
                         {.block = block, .position = Vec3(2 * index - 5, 0, -6)});
    }
    const Scratch scratch;
    Log log;
    const auto box = or_throw(ToyBox::open({.mode = mode,
                                            .has_mode = true,
                                            .replay = scratch.write("steps.replay", steps),
                                            .threads = 2,
                                            .seconds = 1e6,
                                            .headless = true,
                                            .size = Vec2(160, 90),
                                            .screenshot = scratch / "last.png",
                                            .overlaps = true},
                                           log, std::move(level)));
    const auto run = [&](int seconds, int draws_every) {
        for (int frame = 0; frame < seconds * ticks_per_second; ++frame) {
            if (frame % draws_every == 0) {
                box->modules().get<Picture>().draw_this_frame();
            }
            run_frame(box->modules(), tick_seconds);
        }
    };
    const long at_first = allocations;
    run(120, 600);
    run(10, 10);
    EXPECT_GT(allocations, at_first);
    // A list still grows whenever it is longer than it has ever been.
    long count = 1;
    for (int tries = 0; tries < 5 && count > 0; ++tries) {
        const long before = allocations;
        run(2, 1);
        count = allocations - before;
    }
    EXPECT_EQ(log.error_count(), 0);
    return count;
}

} // namespace

TEST(SteadyFrame, PlayAllocatesNothing) {
    EXPECT_EQ(allocations_once_steady(Mode::play, "0 mouse move 0.5 0.5"), 0);
}

TEST(SteadyFrame, RunningInACircleAllocatesNothing) {
    EXPECT_EQ(allocations_once_steady(Mode::walk, "0 pad attach\n0.1 pad axis lefty -1\n"
                                                  "0.1 pad axis rightx 1"),
              0);
}

} // namespace romp::test

#endif
