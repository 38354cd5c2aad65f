// The whole toy box as a host or as a guest, with a real process at the other end of a real socket.
#include "app/modules/together.hpp"
#include "cli/program.hpp"
#include "game/scripts/block_file.hpp"
#include "screens/hands.hpp"
#include "world/level_file.hpp"

#include <future>
#include <thread>

namespace romp::test {
namespace {

constexpr std::chrono::duration<float> a_tick{tick_seconds};

/// `romp serve`, for as long as this lasts.
class Served {
public:
    explicit Served(const Level& level) {
        or_throw(save_level(level, user_.home / "lawn.romp.json"));
        const Outcome started = user_.shell(R"(
            romp serve lawn.romp.json --port 0 --seconds 60 2>server.log & echo $! >server.pid
            for _ in $(seq 600); do grep -so '127.0.0.1:[0-9]*' server.log && break; sleep 0.05; done)");
        address_ = or_throw(wire::Address::read(plain_line(started.output, 99)));
    }
    ~Served() {
        user_.shell(
            "kill $(<server.pid); timeout 10 tail --pid=$(<server.pid) -s 0.05 -f /dev/null");
    }
    Served(const Served&) = delete;
    Served& operator=(const Served&) = delete;

    PlayOptions as_a_guest() const {
        return {.together = {.joining = {{address_}},
                             .line = {.lag_ms = 150, .jitter_ms = 30, .loss_percent = 5}}};
    }
    Level saved() const {
        return or_throw(load_level(user_.home / "lawn.romp.json", built_in_blocks()));
    }

private:
    User user_;
    wire::Address address_;
};

/// In real time, as the other end runs.
void play_in_time(Player& player, float from, float to) {
    const auto began = std::chrono::steady_clock::now();
    for (long frame = 1; frame <= std::lround((to - from) * ticks_per_second); ++frame) {
        std::this_thread::sleep_until(began + a_tick * frame);
        player.until(from + seconds_in(frame));
    }
}

} // namespace

TEST(Visiting, OnABadLineAGuestsWalkerSetsOffInTheVeryTickAfterTheKeyGoesDown) {
    const Served server({});
    PlayOptions options = server.as_a_guest();
    options.mode = Mode::walk;
    Player ana("3 key down W\n", options);
    play_in_time(ana, 0, 2.9f);
    const ThingId walker = ana.modules().get<Simulation>().player().avatar.thing();
    ASSERT_NE(walker, ThingId::none);
    const auto speed = [&] {
        return glm::length(flat(ana.world().systems().velocity(walker).value_or(Vec3())));
    };

    float seconds = 2.9f;
    Tick pressed_at = 0;
    while (ana.modules().get<Controls>().frame().stroll == Vec2()) {
        ASSERT_LT(speed(), 0.01f);
        pressed_at = ana.world().now();
        play_in_time(ana, seconds, seconds + tick_seconds);
        seconds += tick_seconds;
    }
    // Now and then a frame has no tick, as the guest keeps in step with the host.
    for (; ana.world().now() == pressed_at; seconds += tick_seconds) {
        play_in_time(ana, seconds, seconds + tick_seconds);
    }
    EXPECT_GT(speed(), 0.2f);
}

TEST(Visiting, AGuestBuildsWithTheirOwnHandsAndTheServerKeepsIt) {
    const Served server(lawn_with("cone", {-3, 0, 0}));
    Hands hands;
    hands.wait(0.5f)
        .press("build")
        .drag("crate", "world 2 0 1")
        .drag("barrel", "world 0 0 -2")
        .step("key Ctrl+Z");
    Player ana(hands.replay(), server.as_a_guest());
    play_in_time(ana, 0, 3.5f);
    const Simulation& simulation = ana.modules().get<Simulation>();
    EXPECT_TRUE(simulation.world().editor().is_building());
    EXPECT_FALSE(simulation.real_world().editor().is_building());
    const Level saved = server.saved();
    ASSERT_EQ(saved.things.size(), 2);
    EXPECT_EQ(saved.things.at(saved.things.ids().back()).block, "crate");
    EXPECT_EQ(level_to_text(simulation.world().level()), level_to_text(saved));
}

TEST(Visiting, AHostWhoGoesIntoBuildAndBackResetsNothingForTheirGuest) {
    Hands hands;
    hands.swing().press("build").drag("crate", "world 3 0 1").wait(0.3f).step("key F2");
    Player host(hands.replay(), {.together = {.hosting = {{{"127.0.0.1", 0}, ""}}}},
                lawn_with("person"));
    const User user;
    std::future<Outcome> guest =
        std::async(std::launch::async, [&, port = host.modules().get<Together>().port()] {
            return user.shell(fmt::format("romp sim --join 127.0.0.1:{} --seconds 4 --report -",
                                          port.value_or(0)));
        });
    for (float seconds = 0; guest.wait_for(std::chrono::seconds(0)) != std::future_status::ready;) {
        play_in_time(host, seconds, seconds + 0.25f);
        seconds += 0.25f;
    }
    const nlohmann::json things = guest.get().report()["things"];
    ASSERT_EQ(things.size(), 2);
    EXPECT_EQ(things[0]["state"], "down");
    EXPECT_EQ(things[1]["block"], "crate");
    EXPECT_FALSE(host.world().editor().is_building());
}

} // namespace romp::test
