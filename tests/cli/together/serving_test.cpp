// Servers and guests as real processes, on loopback.
#include "base/random.hpp"
#include "cli/program.hpp"

namespace romp::test {
namespace {

using nlohmann::json;

/// `serve` starts a server on a free port, and sets `server` to its process id and `there` to its
/// address. `await` waits for words in a file.
const std::string tools = R"sh(
    await() { for _ in $(seq 600); do grep -qs "$1" "$2" && return; sleep 0.05; done; exit 99; }
    serve() {
        romp serve --port 0 "$@" 2>server.log &
        server=$!
        await 'Hosting on' server.log
        there=$(grep -o '127.0.0.1:[0-9]*' server.log | head -1)
    }
    trap 'kill $(jobs -p) 2>/dev/null' EXIT
    bad_line=(--lag 150 --jitter 30 --loss 5)
)sh";

constexpr std::string_view empty_level = R"({"format": "romp.level", "version": 4, "things": []})";

/// Drags toys out, undoes and redoes: so many in all, one every other frame.
std::string random_edits(int count, std::uint64_t seed) {
    Random random(seed);
    std::string replay;
    for (int edit = 0; edit < count; ++edit) {
        const auto step = [&](std::string_view words, int frame = 0) {
            replay += fmt::format("{:.4f} {}\n", 0.5 + (2 * edit + frame + 0.5) / 60, words);
        };
        if (const auto choice = random.below(10); choice < 5) {
            step(fmt::format("point picture {}",
                             random.pick(std::array{"crate", "barrel", "cone"})));
            step("mouse down left");
            step(fmt::format("point world {:.2f} 0 {:.2f}", random.between(-4, 4),
                             random.between(-5, 1)),
                 1);
            step("mouse up left", 1);
        } else {
            step(choice < 9 ? "key Ctrl+Z" : "key Ctrl+Y");
        }
    }
    return replay;
}

json read_json(const User& user, std::string_view file) {
    return json::parse(user.home.read(file));
}

std::size_t events_called(const json& report, std::string_view name) {
    return std::ranges::count_if(report["events"], [&](const json& event) {
        return event["name"].get<std::string>() == name;
    });
}

testing::AssertionResult says(const User& user, std::string_view file, std::string_view words) {
    const std::string text = user.home.read(file);
    return text.contains(words) ? testing::AssertionSuccess() : testing::AssertionFailure() << text;
}

} // namespace

TEST(Serving, OnABadLineEveryGuestEndsWithinACentimetreOfTheServer) {
    const User user;
    user.home.write("stack.lua",
                    R"(for i = 1, 12 do play.spawn("crate", Vec(i % 3 - 4, i, -2)) end)");
    user.home.write(
        "ana.replay",
        "0.2 point picture person\n0.3 mouse down left\n0.4 point world 1 0 0\n"
        "0.5 mouse up left\n1.5 point picture bat\n1.6 mouse down left\n"
        "1.7 mouse up left\n1.8 point world 1 1.1 0\n1.9 mouse down left\n2 mouse up left\n");
    user.home.write("ben.replay", "1 key down A\n2 key up A\n2.1 key Space\n");
    const Outcome run = user.shell(tools + R"(
        serve --script stack.lua --password sesame --seconds 12 --report server.json
        guest=(romp sim --join "$there" --password sesame "${bad_line[@]}" --seconds 12)
        "${guest[@]}" --replay ana.replay --report ana.json & ana=$!
        "${guest[@]}" --replay ben.replay --report ben.json --mode walk && wait $ana && wait $server)");
    ASSERT_EQ(run.status, 0) << run.errors << user.home.read("server.log");
    const json servers = read_json(user, "server.json");
    ASSERT_EQ(servers["things"].size(), 14);
    EXPECT_EQ(events_called(servers, "FellOver"), 1);
    for (const char* file : {"ana.json", "ben.json"}) {
        const json guests = read_json(user, file);
        EXPECT_EQ(guests["tick"], 720);
        ASSERT_EQ(guests["things"].size(), 14);
        for (const auto& [theirs, real] : std::views::zip(guests["things"], servers["things"])) {
            const auto gap = [&](int axis) {
                return theirs["position"][axis].get<double>() -
                       real["position"][axis].get<double>();
            };
            EXPECT_LT(std::hypot(gap(0), gap(1), gap(2)), 0.01) << theirs << real;
            EXPECT_EQ(theirs["state"], real["state"]);
        }
    }
}

TEST(Serving, TwoGuestsMakingAThousandEditsEndWithTheFileThatItSavesAsItIsStopped) {
    const User user;
    user.home.write("lawn.romp.json", empty_level);
    user.home.write("ana.replay", random_edits(500, 1) + "20 screenshot none.png\n");
    user.home.write("ben.replay", random_edits(500, 2) + "20 screenshot none.png\n");
    const Outcome run = user.shell(tools + R"(
        serve lawn.romp.json --report server.json
        guest=(romp sim --join "$there" "${bad_line[@]}")
        "${guest[@]}" --replay ana.replay --save ana.romp.json & ana=$!
        "${guest[@]}" --replay ben.replay --save ben.romp.json && wait $ana &&
        kill -TERM $server && wait $server)");
    ASSERT_EQ(run.status, 0) << run.errors << user.home.read("server.log");
    EXPECT_GT(events_called(read_json(user, "server.json"), "Placed"), 480);
    EXPECT_GT(read_json(user, "lawn.romp.json")["things"].size(), 50);
    EXPECT_EQ(user.home.read("ana.romp.json"), user.home.read("lawn.romp.json"));
    EXPECT_EQ(user.home.read("ben.romp.json"), user.home.read("lawn.romp.json"));
}

TEST(Serving, KillingAGuestAndThenTheServerMidEditLosesNothingThatAnyoneWasShown) {
    const User user;
    std::string placing;
    for (int crate = 0; crate < 400; ++crate) {
        placing +=
            fmt::format("{0:.2f} point picture cone\n{0:.2f} mouse down left\n"
                        "{1:.2f} point world {2} 0 {3}\n{1:.2f} mouse up left\n",
                        0.2 + crate * 0.05, 0.23 + crate * 0.05, crate % 9 - 4, crate % 7 - 6);
    }
    user.home.write("place.replay", placing);
    user.home.write("lawn.romp.json", empty_level);
    const Outcome run = user.shell(tools + R"(
        serve lawn.romp.json
        romp sim --join "$there" --name Ana --replay place.replay --save ana.romp.json 2>ana.log & ana=$!
        await 'Ana has joined' server.log
        romp sim --join "$there" --name Ben --replay place.replay & ben=$!
        await '"id": 82[1-9]' lawn.romp.json
        kill -KILL $ben
        await 'Ben is away' ana.log
        kill -KILL $server
        wait $ana)");
    EXPECT_EQ(run.status, 1) << run.errors;
    EXPECT_TRUE(says(user, "server.log", "Ben has lost the connection."));
    EXPECT_TRUE(
        says(user, "ana.log", "The connection to the host was lost, and it hasn't come back."));
    const json shown = read_json(user, "ana.romp.json")["things"];
    const json kept = read_json(user, "lawn.romp.json")["things"];
    EXPECT_GT(shown.size(), 10);
    for (const json& thing : shown) {
        EXPECT_TRUE(std::ranges::contains(kept, thing)) << thing;
    }
}

TEST(Serving, AGuestComesBackByItselfToAServerThatHasBeenStartedAgain) {
    const User user;
    const Outcome run = user.shell(tools + R"(
        serve
        romp sim --join "$there" --seconds 60 --report ana.json 2>ana.log & ana=$!
        await 'has joined' server.log
        sleep 0.3
        kill -KILL $server; wait $server
        echo 'play.spawn("barrel", Vec())' >barrel.lua
        romp serve --port "${there#*:}" --script barrel.lua --seconds 3 && wait $ana)");
    ASSERT_EQ(run.status, 0) << run.errors << user.home.read("ana.log");
    // The news of their new seat may come just before the first of these, or just after.
    const std::string log = user.home.read("ana.log");
    EXPECT_TRUE(log.contains("The connection is back.")) << log;
    EXPECT_TRUE(log.ends_with("The server has stopped.\n")) << log;
    EXPECT_EQ(read_json(user, "ana.json")["things"][0]["block"], "barrel");
}

TEST(Serving, AWrongPasswordAndAWishThatIsNotAllowedChangeNothingAndAreExplained) {
    const User user;
    user.home.write("lawn.romp.json", empty_level);
    user.home.write("edits.replay", random_edits(10, 1));
    const Outcome run = user.shell(tools + R"(
        serve lawn.romp.json --password sesame --allow play
        romp sim --join "$there" --password barley --replay edits.replay 2>wrong.log
        echo $?
        ROMP_PASSWORD=sesame romp sim --join "$there" --replay edits.replay --report ana.json 2>ana.log &&
        kill -TERM $server && wait $server)");
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(run.output, "1\n");
    EXPECT_TRUE(says(user, "wrong.log", "password"));
    EXPECT_EQ(read_json(user, "ana.json")["players"][0]["may"], "play");
    EXPECT_TRUE(read_json(user, "ana.json")["things"].empty());
    EXPECT_EQ(user.home.read("lawn.romp.json"), empty_level);
}

TEST(Serving, ItsConsoleListsAllowsRewindsAndKicks) {
    const User user;
    const Outcome run = user.shell(tools + R"sh(
        mkfifo orders
        romp serve --port 0 --console --allow watch <orders 2>server.log &
        exec 3>orders
        await 'Hosting on' server.log
        romp sim --join "$(grep -o '127.0.0.1:[0-9]*' server.log)" --name Ana 2>ana.log & ana=$!
        await 'Ana has joined' server.log
        printf 'allow 1 build\r\nkick 7\nfrobnicate\n' >&3
        sleep 1.5
        printf 'rewind 1\n' >&3
        sleep 0.5
        printf 'players\nkick 1\n' >&3
        wait $ana)sh");
    EXPECT_EQ(run.status, 1) << run.errors;
    EXPECT_TRUE(says(user, "server.log", "No guest has the number 7.\nromp: Type one of:"));
    EXPECT_TRUE(
        says(user, "server.log", "Time has gone back 1.0 seconds.\nromp: 1: Ana may build."));
    EXPECT_TRUE(says(user, "ana.log", "The host has sent you away."));
}

TEST(Serving, ALevelThatIsNamedToBeSavedIsNotLostByARestartOrByAJoinThatFails) {
    const User user;
    user.home.write("crate.replay", "0.1 point picture crate\n0.2 mouse down left\n"
                                    "0.3 point world 0 0 0\n0.4 mouse up left\n");
    const Outcome run = user.shell(tools + R"(
        romp sim --replay crate.replay --save kept.romp.json
        serve --save kept.romp.json --password sesame
        romp sim --join "$there" --save kept.romp.json
        kill -TERM $server && wait $server)");
    EXPECT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(read_json(user, "kept.romp.json")["things"].size(), 1);
}

TEST(Serving, NothingListensUnlessItIsAskedToAndAServerListensOnlyOnLoopback) {
    const User user;
    const Outcome run = user.shell(tools + R"sh(
        sockets() { ls -l /proc/$1/fd | grep -o 'socket:\[[0-9]*' | cut -d[ -f2; }
        addresses() { for each in $(sockets $1); do awk -v it=$each '$10 == it {print $2}' /proc/net/{tcp,udp}*; done; }
        echo 'print("Going")' >going.lua
        romp sim --script going.lua --seconds 1000000 2>alone.log & alone=$!
        await Going alone.log
        addresses $alone
        serve
        addresses $server | cut -d: -f1)sh");
    EXPECT_EQ(run.output, "0100007F\n0100007F\n") << run.errors;
}

TEST(Serving, OptionsThatDoNotGoTogetherAreWrongUsage) {
    const User user;
    for (const char* options :
         {"--host 1 --join 127.0.0.1:1", "--join 127.0.0.1:99999", "--host 70000",
          "--bind 127.0.0.1", "--rollback", "--loss 101", "--lag nan", "--host 0 --allow all"}) {
        EXPECT_EQ(user.shell(fmt::format("romp sim {}", options)).status, 2) << options;
    }
}

} // namespace romp::test
