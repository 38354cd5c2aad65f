// This program counts every `new`, on any thread. A sanitizer has a `new` of its own.
#include "app/modules/picture.hpp"
#include "screens/build/build_screen.hpp"
#include "screens/look/look_screen.hpp"
#include "screens/look/panel/panel.hpp"
#include "screens/toy_box.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <deque>
#include <thread>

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

struct Machine {
    Mode mode = Mode::play;
    Vec2 size{160, 90};
    Quality quality = Quality::quick;
    std::string steps;
    std::string script;
    Together::Options together;
};

/// One toy box, or several that take turns at a frame each.
class Steadiness {
public:
    explicit Steadiness(const Machine& machine) {
        const long at_first = allocations;
        add(machine);
        run(1, 600);
        EXPECT_GT(allocations, at_first);
    }
    ~Steadiness() {
        for (const Log& log : logs_) {
            EXPECT_EQ(log.error_count(), 0);
        }
    }
    Steadiness(const Steadiness&) = delete;
    Steadiness& operator=(const Steadiness&) = delete;

    Modules& modules() const { return boxes_.front()->modules(); }

    Modules& add(const Machine& machine) {
        PlayOptions options{.mode = machine.mode,
                            .has_mode = true,
                            .replay = scratch_.write("steps.replay", machine.steps),
                            .threads = 2,
                            .seconds = 1e6,
                            .headless = true,
                            .size = machine.size,
                            .quality = machine.quality,
                            .screenshot = scratch_ / "last.png",
                            .together = machine.together,
                            .overlaps = true};
        std::optional<Level> level;
        if (!machine.together.joining) {
            options.scripts = {scratch_.write("game.lua", machine.script)};
            level = lively_lawn();
        }
        return boxes_.emplace_back(open_while_the_others_run(options, level))->modules();
    }

    void run(int seconds, int draws_every) {
        seconds_ += seconds;
        for (int frame = 0; frame < seconds * ticks_per_second; ++frame) {
            for (const auto& box : boxes_) {
                if (frame % draws_every == 0) {
                    box->modules().get<Picture>().draw_this_frame();
                }
                run_frame(box->modules(), tick_seconds);
            }
        }
    }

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
    /// A guest doesn't open until its host has answered.
    std::unique_ptr<ToyBox> open_while_the_others_run(const PlayOptions& options,
                                                      const std::optional<Level>& level) {
        const std::jthread others([this](const std::stop_token& stop) {
            for (; !stop.stop_requested();
                 std::this_thread::sleep_for(std::chrono::duration<float>(tick_seconds))) {
                for (const auto& box : boxes_) {
                    run_frame(box->modules(), tick_seconds);
                }
            }
        });
        return or_throw(ToyBox::open(options, logs_.emplace_back(), level));
    }

    Scratch scratch_;
    std::deque<Log> logs_;
    std::vector<std::unique_ptr<ToyBox>> boxes_;
    int seconds_ = 0;
};

constexpr const char* running_in_a_circle =
    "0 pad attach\n0.1 pad axis lefty -1\n0.1 pad axis rightx 1";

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
    Steadiness walk({.mode = Mode::walk, .quality = Quality::fine, .steps = running_in_a_circle});
    EXPECT_EQ(walk.allocations_after(130), 0);
}

class SteadyFrameTogether : public testing::TestWithParam<bool> {};

TEST_P(SteadyFrameTogether, AHostAndAGuestWhoRunInCirclesAllocateNothing) {
    // NOLINTNEXTLINE(*-command-processor): this program's own network starts with nothing up.
    ASSERT_EQ(std::system("PATH=$PATH:/usr/sbin ip link set lo up"), 0);
    Steadiness both({.mode = Mode::walk,
                     .steps = running_in_a_circle,
                     .together = {.hosting = Together::Hosting{{"127.0.0.1", 0}, "", "Woolly"},
                                  .rolls_back = GetParam()}});
    const wire::Address address = both.modules().get<Together>().address().value();
    Modules& guest = both.add({.mode = Mode::walk,
                               .steps = running_in_a_circle,
                               .together = {.joining = Together::Joining{address, "", "Zoom"}}});
    // A rollback game starts its level again when someone joins, and nobody is walking then.
    both.run(2, 600);
    both.modules().get<Simulation>().send(command::Walk{true, {-6, 0, 5}});
    guest.get<Simulation>().send(command::Walk{true, {6, 0, 5}});
    // Each walker comes to be seen from afar, which calls for a simpler model.
    both.run(6, 1);
    EXPECT_EQ(both.allocations_after(135), 0);
    EXPECT_EQ(guest.get<Together>().status().stage, Together::Status::Stage::guest);
    const World& seen = guest.get<Simulation>().world();
    EXPECT_GT(seen.now(), 130 * ticks_per_second);
    ASSERT_EQ(seen.players().all().size(), 2);
    for (const Player* player : seen.players().all()) {
        const BodyId body = seen.things().at(player->avatar.thing()).body;
        EXPECT_GT(glm::length(seen.physics().velocity(body).linear), 1) << player->badge.name;
    }
}

INSTANTIATE_TEST_SUITE_P(, SteadyFrameTogether, testing::Bool(),
                         [](const auto& rolls) { return rolls.param ? "Rollback" : "Server"; });

TEST(SteadyFrame, LookAGamesScreensThePauseMenuAndBuildAllocateNothing) {
    Steadiness play({.size = {320, 240},
                     .steps = click(0, "look") + click(1, "bat") + click(136, "look.show_lua") +
                              click(144, "look.close") +
                              "145 key Escape\n153 key Escape\n154 key F2\n155 key Ctrl+A",
                     .script = game_with_screens});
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
    Steadiness menus({.size = {320, 240}, .steps = steps});
    for (const auto& [page, presses] : std::views::enumerate(ways)) {
        EXPECT_EQ(menus.allocations_after(5 + seconds_each * static_cast<int>(page)), 0)
            << presses.back();
    }
}

} // namespace romp::test

#endif
