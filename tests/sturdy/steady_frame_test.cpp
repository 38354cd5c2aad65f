// This program counts every `new`, on any thread. A sanitizer has a `new` of its own.
#include "app/modules/picture.hpp"
#include "screens/build/build_screen.hpp"
#include "screens/look/look_screen.hpp"
#include "screens/look/panel/panel.hpp"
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

Level lively_lawn() {
    Level level;
    for (const auto [index, block] :
         std::views::enumerate(std::array{"person", "person", "crate", "barrel", "ball", "fan"})) {
        level.things.set(static_cast<ThingId>(index + 1),
                         {.block = block, .position = Vec3(2 * index - 5, 0, -6)});
    }
    return level;
}

class Steadiness {
public:
    Steadiness(Mode mode, Vec2 size, Quality quality, const std::string& steps,
               const std::string& script = "")
        : box_(or_throw(ToyBox::open({.mode = mode,
                                      .has_mode = true,
                                      .scripts = {scratch_.write("game.lua", script)},
                                      .replay = scratch_.write("steps.replay", steps),
                                      .threads = 2,
                                      .seconds = 1e6,
                                      .headless = true,
                                      .size = size,
                                      .quality = quality,
                                      .screenshot = scratch_ / "last.png",
                                      .overlaps = true},
                                     log_, lively_lawn()))) {
        const long at_first = allocations;
        run(1, 600);
        EXPECT_GT(allocations, at_first);
    }
    ~Steadiness() { EXPECT_EQ(log_.error_count(), 0); }
    Steadiness(const Steadiness&) = delete;
    Steadiness& operator=(const Steadiness&) = delete;

    Modules& modules() const { return box_->modules(); }

    /// Of a drawn second, once the replay has got so far.
    long allocations_after(int seconds) {
        run(std::max(seconds - seconds_ - 10, 0), 600);
        run(seconds - seconds_, 20);
        // A list still grows whenever it is longer than it has ever been.
        long count = 1;
        for (int tries = 0; tries < 5 && count > 0; ++tries) {
            const long before = allocations;
            run(1, 1);
            count = allocations - before;
        }
        return count;
    }

private:
    void run(int seconds, int draws_every) {
        seconds_ += seconds;
        for (int frame = 0; frame < seconds * ticks_per_second; ++frame) {
            if (frame % draws_every == 0) {
                box_->modules().get<Picture>().draw_this_frame();
            }
            run_frame(box_->modules(), tick_seconds);
        }
    }

    Scratch scratch_;
    Log log_;
    std::unique_ptr<ToyBox> box_;
    int seconds_ = 0;
};

std::string click(int at, std::string_view id) {
    return fmt::format("{0} point picture {1}\n{0}.1 mouse down left\n{0}.2 mouse up left\n", at,
                       id);
}

constexpr const char* game_with_screens = R"lua(
        game.setLives(5)
        game.countdown(3000)
        ui.label("aim", "Bring every one of the sheep home")
        ui.meter("left", 0.5, "gold")
        input.define("whistle", "Whistle for the dog", "key Q, pad x")
        ui.define("bag", { flow = "wrap", width = 300,
          { each = "fruit", kind = "button", id = "eat", text = "Eat the {item}: {key.whistle}" } })
        ui.open("bag")
        panel.open("left", "Things to try out here")
        panel.text("left", "words", "A line that is too long for a string to keep within itself")
        panel.button("left", "go", "Let them all out")
        hook.Add("Think", "bag", function()
          ui.set("fruit", { "apple", "pear", "plum" })
        end))lua";

} // namespace

// By 130 seconds rewind's minute is full, and has come round again.
TEST(SteadyFrame, RunningInACircleAllocatesNothing) {
    Steadiness walk(Mode::walk, {160, 90}, Quality::fine,
                    "0 pad attach\n0.1 pad axis lefty -1\n0.1 pad axis rightx 1");
    EXPECT_EQ(walk.allocations_after(130), 0);
}

TEST(SteadyFrame, LookAGamesScreensThePauseMenuAndBuildAllocateNothing) {
    Steadiness play(Mode::play, {320, 240}, Quality::quick,
                    click(0, "look") + click(1, "bat") + click(136, "look.show_lua") +
                        click(144, "look.close") +
                        "145 key Escape\n153 key Escape\n154 key F2\n155 key Ctrl+A",
                    game_with_screens);
    EXPECT_EQ(play.allocations_after(130), 0);
    const Round& round = play.modules().get<Simulation>().world().systems().rules.now();
    EXPECT_LT(round.left.value(), 2900 * ticks_per_second) << "The clock's words must change.";
    EXPECT_EQ(play.allocations_after(138), 0);
    const look::Panel* panel = play.modules().get<LookScreen>().panel();
    EXPECT_TRUE(panel != nullptr && panel->shows_lua());
    EXPECT_EQ(play.allocations_after(147), 0);
    EXPECT_TRUE(play.modules().get<Simulation>().is_paused());
    EXPECT_EQ(play.allocations_after(157), 0);
    EXPECT_EQ(play.modules().get<BuildScreen>().bench().selection.ids().size(), 6);
}

TEST(SteadyFrame, MenusThatAreLeftAloneAllocateNothing) {
    constexpr int seconds_each = 10;
    const std::vector<std::vector<std::string_view>> ways{
        {"pause", "settings"}, {"tab.controls", "rebind"}, {"back", "back", "shelf"},
        {"tab.new"},           {"back", "together"},       {"sofa"}};
    std::string steps;
    for (const auto& [page, presses] : std::views::enumerate(ways)) {
        for (int at = 1 + seconds_each * static_cast<int>(page); const auto id : presses) {
            steps += click(at++, fmt::format("menu.{}", id));
        }
    }
    Steadiness menus(Mode::play, {320, 240}, Quality::quick, steps);
    for (const auto& [page, presses] : std::views::enumerate(ways)) {
        EXPECT_EQ(menus.allocations_after(5 + seconds_each * static_cast<int>(page)), 0)
            << presses.back();
    }
}

} // namespace romp::test

#endif
