#include "base/random.hpp"
#include "screens/player.hpp"

namespace romp::test {
namespace {

/// Writes a replay of someone playing wildly, with any device.
class Toddler {
public:
    explicit Toddler(std::uint64_t seed) : random_(seed) { step("pad attach"); }

    void do_something() {
        constexpr std::array toys{"person",   "person", "person", "person",     "crate",   "crate",
                                  "barrel",   "ball",   "cone",   "trampoline", "balloon", "bomb",
                                  "launcher", "fan",    "rope",   "glue",       "hinge",   "wheel"};
        const int choice = random_.below(100);
        if (choice < 22) {
            drag(fmt::format("picture {}", random_.pick(toys)));
        } else if (choice < 50) {
            step("key 1");
            drag(somewhere());
        } else if (choice < 76) {
            click(choice < 68 ? "picture bat" : choice < 72 ? "picture throw" : "picture grab");
            click(somewhere());
        } else if (choice < 90) {
            click(choice < 86 ? "picture undo" : "picture redo");
        } else {
            click(choice < 95 ? "picture getup" : "picture clear");
        }
    }

    const std::string& replay() const { return replay_; }
    float seconds() const { return seconds_in(frame_); }

private:
    void step(const std::string& what) {
        replay_ += fmt::format("{:.4f} {}\n", seconds(), what);
        frame_ += random_.below(4);
    }

    std::string somewhere() {
        const float x = random_.between(-1.2f, 1.2f);
        const float y = random_.between(0, 1);
        return fmt::format("world {} {} {}", x, y, random_.between(-1, 1));
    }

    std::pair<const char*, const char*> any_button() {
        constexpr std::array<std::pair<const char*, const char*>, 3> buttons{
            {{"mouse down left", "mouse up left"},
             {"finger down 1", "finger up 1"},
             {"pad button a 1", "pad button a 0"}}};
        return random_.pick(buttons);
    }

    void click(const std::string& where) {
        const auto [down, up] = any_button();
        step("point " + where);
        step(down);
        step(up);
    }

    void drag(const std::string& from) {
        constexpr std::array mischief{
            "key Escape", "key Ctrl+Z", "key Ctrl+Y", "pad button y 1", "pad button y 0",
            "pad detach", "pad attach", "key 3",      "unfocus",        "key Space"};
        const auto [down, up] = any_button();
        step("point " + from);
        step(down);
        for (int moves = random_.below(4); moves >= 0; --moves) {
            step("point " + somewhere());
            if (random_.chance(0.1f)) {
                step(random_.pick(mischief));
            }
        }
        frame_ += random_.chance(0.6f) ? 5 : 0;
        step(up);
    }

    Random random_;
    std::string replay_;
    Tick frame_ = 0;
};

} // namespace

TEST(RandomInput, ThousandsOfGesturesLeaveASoundWorldAndUndoBackToTheStart) {
    Toddler toddler(2024);
    for (int gesture = 0; gesture < 3000; ++gesture) {
        toddler.do_something();
    }
    Level start = lawn_with("person");
    start.things.set(ThingId{2}, {.block = "crate", .position = {1, 0, 0}, .yaw_degrees = 20});
    // Asking for a screenshot brings in everything that draws, so that it is put through this too.
    const Scratch pictures;
    Player player(toddler.replay(), {.threads = 2, .screenshot = pictures / "end.png"}, start);

    for (int second = 0; static_cast<float>(second) < toddler.seconds() + 1; ++second) {
        for (const ThingId id :
             player.until(static_cast<float>(second)).world().things().all().ids()) {
            const Bounds bounds = player.world().bounds(id);
            ASSERT_TRUE(within_level(bounds.low) && within_level(bounds.high)) << second;
            ASSERT_GT(bounds.high.y, 0) << second;
        }
    }
    for (const std::string_view name : {"Placed", "Hit", "FellOver", "StoodUp", "Clicked"}) {
        EXPECT_GT(std::ranges::distance(std::views::split(player.events, name)), 10) << name;
    }

    Simulation& simulation = player.modules().get<Simulation>();
    int undone = 0;
    for (; player.world().editor().steps().can_undo && undone < 3000; ++undone) {
        simulation.send(command::Undo{});
        run_frame(player.modules(), tick_seconds);
    }
    EXPECT_GT(undone, 300);
    EXPECT_EQ(player.world().level(), start);
    player.modules().stop();
}

} // namespace romp::test
