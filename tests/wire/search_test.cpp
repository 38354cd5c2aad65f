// Searching broadcasts, so this test starts itself again in network namespaces of its own.
#include "base/os.hpp"
#include "base/os_programs.hpp"
#include "support/memory_cap.hpp"
#include "wire/exchange.hpp"
#include "wire/search.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include <fstream>

namespace romp::wire::test {
namespace {

/// A network namespace.
class Machine {
public:
    Machine() {
        EXPECT_EQ(unshare(CLONE_NEWNET), 0);
        handle_ = open("/proc/thread-self/ns/net", O_RDONLY);
        ip("link set lo up");
    }
    ~Machine() { close(handle_); }
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    /// The sockets that are opened from now on are its.
    void enter() const { EXPECT_EQ(setns(handle_, CLONE_NEWNET), 0); }

    /// With no default route, as on a switch with no router.
    void wire_to(const Machine& other, int network) const {
        ip(fmt::format("link add v{0} type veth peer name v{0} netns /proc/self/fd/{1}", network,
                       other.handle_));
        for (const Machine* end : {this, &other}) {
            end->ip(
                fmt::format("address add 10.0.{0}.{1}/24 dev v{0}", network, end == this ? 1 : 2));
            end->ip(fmt::format("link set v{} up", network));
        }
    }

    std::ptrdiff_t udp_sockets() const {
        enter();
        std::ifstream list("/proc/thread-self/net/udp");
        return std::count(std::istreambuf_iterator<char>(list), {}, '\n') - 1;
    }

private:
    void ip(const std::string& words) const {
        enter();
        // NOLINTNEXTLINE(bugprone-command-processor): the words are this file's own.
        EXPECT_EQ(std::system(("PATH=$PATH:/usr/sbin ip " + words).c_str()), 0) << words;
    }

    int handle_ = -1;
};

void search_between_two_machines() {
    const Machine ours;
    const Machine theirs;
    ASSERT_FALSE(testing::Test::HasFailure());
    ours.wire_to(theirs, 1);
    ours.wire_to(theirs, 2);

    ours.enter();
    Exchange line;
    line.host.advertise({.name = "Only on loopback"});
    EXPECT_EQ(ours.udp_sockets(), 1);
    Search search(terms_with(), line.watch);
    EXPECT_EQ(ours.udp_sockets(), 1);
    EXPECT_EQ(own_hosts(), (std::vector<std::string>{"10.0.1.1", "10.0.2.1"}));

    std::map<std::string, Station> hosts;
    const auto host = [&](const Machine& machine, const char* at, const Terms& terms,
                          const Poster& poster) {
        machine.enter();
        Station& station =
            hosts.try_emplace(poster.name, terms, Exchange::hasty(), line.watch).first->second;
        const std::uint16_t port = or_throw(station.listen({at, 0}));
        station.advertise(poster);
        ours.enter();
        return port;
    };
    const Poster lawn{.name = "Lawn", .players = 2, .most_players = 8, .has_code = true};
    const auto lawn_port = host(theirs, "0.0.0.0", terms_with(), lawn);
    const auto old_port = host(theirs, "10.0.2.2", {.version = "0.9"}, {.name = "Old"});
    host(ours, "0.0.0.0", terms_with(), {.name = "Here"});
    line.also = [&] {
        search.pump();
        for (Station& station : hosts | std::views::values) {
            station.pump();
        }
    };
    const auto named = [&](std::string_view name) {
        const std::vector<Found> all = search.found();
        const auto found =
            std::ranges::find(all, name, [](auto& each) { return each.poster.name; });
        return found == all.end() ? Found{} : *found;
    };
    const auto lists = [&](std::size_t count) {
        return line.until([&] {
            line.now += 0.01;
            return search.found().size() == count;
        });
    };
    ASSERT_TRUE(lists(3));
    EXPECT_EQ(named("Old"), (Found{{"10.0.2.2", old_port}, {.name = "Old"}, "0.9", false}));
    EXPECT_EQ(named("Lawn").poster, lawn);
    EXPECT_EQ(named("Lawn").address.port, lawn_port);
    EXPECT_TRUE(named("Lawn").version_matches && named("Here").version_matches);

    line.up = line.joiner.connect(named("Lawn").address);
    EXPECT_TRUE(line.until([&] { return line.up->is_open(); }));

    hosts.erase("Old");
    ASSERT_TRUE(lists(2));
    EXPECT_EQ(named("Old"), Found{});

    // By the hosts' clock no time passes, while this one asks on both networks at every pump.
    const romp::test::MemoryCap cap;
    double hurried = 0;
    Search eager(terms_with(), [&] { return hurried; });
    int askings = 0;
    EXPECT_TRUE(line.until([&] {
        hurried += 10;
        eager.pump();
        ++askings;
        return hosts.at("Lawn").strays() > 0;
    }));
    EXPECT_GT(2 * askings, 80) << "A burst of 100 is answered.";
}

} // namespace

TEST(WireSearch, EachHostOnTheNetworkIsListedOnceUntilItStops) {
    if (os::environment("ROMP_TEST_IN_NAMESPACE")) {
        search_between_two_machines();
        return;
    }
    const auto apart = [](const std::string& command, const std::string& argument = {}) {
        const std::vector<std::string> words{
            "/bin/sh", "-c", "PATH=$PATH:/usr/sbin unshare -rn " + command, argument};
        const auto process = or_throw(os::Process::start(words));
        const bool passed = process->wait() == 0;
        return std::pair(passed, process->output());
    };
    if (const auto [can, why_not] = apart("ip link add name one type veth peer name two"); !can) {
        GTEST_SKIP() << "Network namespaces can't be made here: " << why_not;
    }
    const auto [passed, output] =
        apart("env -u GTEST_TOTAL_SHARDS -u GTEST_SHARD_INDEX -u GTEST_OUTPUT "
              "ROMP_TEST_IN_NAMESPACE=1 \"$0\" --gtest_filter=WireSearch.*",
              os::program_file());
    EXPECT_TRUE(passed && output.contains("[  PASSED  ] 1 test")) << output;
}

} // namespace romp::wire::test
