// Rollback between real processes, on loopback.
#include "cli/program.hpp"

namespace romp::test {

TEST(RealDuel, AGuestWithNoCopyOfTheGameJoinsAndBonksTheHost) {
    const User user;
    std::string replay = "0 pad attach\n0.5 pad axis lefty -1\n1.55 pad axis lefty 0\n";
    for (const double seconds : {1.3, 1.7, 2.1}) {
        replay +=
            fmt::format("{:.2f} pad axis rt 1\n{:.2f} pad axis rt 0\n", seconds, seconds + 0.1);
    }
    user.home.write("guest.replay", replay);
    const Outcome outcome = user.shell(fmt::format(R"sh(
        await() {{ for _ in $(seq 600); do grep -qs "$1" host.log && return; sleep 0.05; done; exit 99; }}
        trap 'kill $(jobs -p) 2>/dev/null' EXIT
        romp play '{}/content/games/bat-duel' --headless --host 0 --bind 127.0.0.1 \
            --password sheep --seconds 600 --report host.json 2>host.log &
        await 'Hosting on'
        romp play --headless --join "$(grep -o '127.0.0.1:[0-9]*' host.log)" --password sheep \
            --lag 120 --loss 5 --replay guest.replay --seconds 4 --report guest.json || exit
        await 'has left'
        kill $! && wait $!
    )sh",
                                                   ROMP_SOURCE_DIR));
    ASSERT_EQ(outcome.status, 0) << outcome.errors << user.home.read("host.log");

    // The guest's swing reaches the host late, so it finds the hit only by going back.
    for (const char* file : {"host.json", "guest.json"}) {
        const auto report = nlohmann::json::parse(user.home.read(file));
        EXPECT_TRUE(std::ranges::any_of(report["events"], [](const nlohmann::json& event) {
            return event["name"] == "Hit";
        })) << file;
        EXPECT_TRUE(report["errors"].empty()) << report["errors"];
    }
}

} // namespace romp::test
