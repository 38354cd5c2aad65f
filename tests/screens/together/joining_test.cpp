// The menus for playing over a network, between two toy boxes in one process.
#include "app/modules/level_files.hpp"
#include "app/modules/together.hpp"
#include "app/settings/preference_keeper.hpp"
#include "base/os.hpp"
#include "base/os_programs.hpp"
#include "game/scripts/block_file.hpp"
#include "screens/shell/visitor.hpp"
#include "screens/together/tidings.hpp"
#include "ship/games.hpp"
#include "world/level_file.hpp"

#include <thread>

namespace romp::test {
namespace {

using Progress = Together::Status::Stage;

/// A toy box that is told what to do as it goes, since the network takes its own time.
class Computer : public Player, private romp::Stage {
public:
    explicit Computer(Device device = Device::mouse, const PlayOptions& options = {})
        : Player("", options), device_(device) {}

    Together& together() const { return modules().get<Together>(); }
    Preferences& preferences() const { return modules().get<PreferenceKeeper>().now(); }
    void run_a_frame() { until(seconds_in(++frames_run_)); }

    void does(const Hands& hands) {
        ReplayPlayer replay(or_throw(parse_replay(hands.replay(), "hands")), *this,
                            [this](const SDL_Event& event) { controls().on_device_event(event); });
        while (!replay.finished()) {
            or_throw(replay.play_frame(tick_seconds));
            run_a_frame();
            meanwhile();
        }
    }

    void presses(std::initializer_list<std::string> ids) {
        Hands hands(device_);
        for (const std::string& id : ids) {
            hands.press(id);
        }
        does(hands);
    }

    void taps_code(std::span<const std::string> code) {
        for (const std::string& picture : code) {
            presses({"menu.code." + picture});
        }
    }

    std::string last_line() const {
        const auto& lines = modules().get<Tidings>().lines();
        return lines.empty() ? "" : lines.back().name + "|" + lines.back().text;
    }

    std::function<void()> meanwhile = [] {};

private:
    Controls& controls() const { return modules().get<Controls>(); }
    Vec2 view_size() const override { return modules().get<Display>().whole(); }
    Result<Vec2> locate_picture(std::string_view id) override {
        return controls().locate_picture(id);
    }
    Result<Vec2> locate_world(Vec3 point) override { return controls().locate_world(point); }
    void screenshot(const std::filesystem::path& /*path*/) override {}
    Result<> rewind(float /*seconds*/) override { return {}; }

    Device device_;
    Tick frames_run_ = 0;
};

struct TwoComputers {
    explicit TwoComputers(Device device = Device::mouse, const PlayOptions& hosts = {})
        : host(device, hosts), guest(device) {
        host.meanwhile = [this] { guest.run_a_frame(); };
        guest.meanwhile = [this] { host.run_a_frame(); };
        guest.preferences().name = "Zoom";
    }

    bool come_to(const std::function<bool()>& condition) {
        for (int frame = 0; frame < 10'000 && !condition(); ++frame) {
            host.run_a_frame();
            guest.run_a_frame();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        return condition();
    }

    bool guest_comes_to(Progress stage) {
        return come_to([=, this] { return guest.together().status().stage == stage; });
    }

    /// The menu would host on every address, which is for a namespace only.
    void go_to_the_code_on_loopback() {
        or_throw(host.together().host({.address = {"127.0.0.1", 0}, .name = "Woolly"}));
        guest.presses({"menu.pause", "menu.together", "menu.address", "menu.address"});
        guest.does(Hands().type(fmt::format("127.0.0.1:{}", host.together().port().value_or(0))));
    }

    bool meet_on_loopback() {
        go_to_the_code_on_loopback();
        guest.taps_code(host.together().code());
        return guest_comes_to(Progress::guest) &&
               come_to([this] { return guest.world().players().all().size() == 2; });
    }

    Computer host;
    Computer guest;
};

TEST(Joining, AGuestTapsTheCodeAndChatsOnEveryDevice) {
    for (const Device device : {Device::mouse, Device::finger, Device::pad}) {
        TwoComputers both(device);
        ASSERT_TRUE(both.meet_on_loopback());
        EXPECT_EQ(both.host.last_line(), "Zoom|is here!");
        device == Device::pad ? both.guest.presses({"menu.pause", "menu.chat", "menu.phrase.2"})
                              : both.guest.presses({"chat", "menu.phrase.2"});
        EXPECT_TRUE(both.come_to([&] { return both.host.last_line() == "Zoom|Come here!"; }));
        both.guest.presses({"menu.pause", "menu.leave"});
        EXPECT_TRUE(both.come_to([&] { return both.host.last_line() == "Zoom|has left"; }));
        EXPECT_EQ(both.guest.together().status().stage, Progress::alone);
    }
}

TEST(Joining, ATypedLineArrivesAsItWasTypedAndTheMenuStopsNobody) {
    TwoComputers both;
    ASSERT_TRUE(both.meet_on_loopback());
    const Tick before = both.host.world().now();
    both.host.does(Hands().step("key T").wait(1).type("press [A] {} %s"));
    EXPECT_GT(both.host.world().now(), before + ticks_per_second);
    EXPECT_TRUE(both.come_to([&] { return both.guest.last_line() == "Woolly|press [A] {} %s"; }));
}

TEST(Joining, TheHostSaysWhatAGuestMayDoAndCanSendThemHome) {
    TwoComputers both;
    ASSERT_TRUE(both.meet_on_loopback());
    const PlayScreen& screen = both.guest.screen();
    const auto is_lit = [&](const char* id) {
        return screen.is_useful(*screen.palette().find(id));
    };
    EXPECT_EQ(screen.palette().find("rewind"), nullptr);
    EXPECT_TRUE(is_lit("crate"));
    both.host.presses({"menu.pause", "menu.together", "menu.players", "menu.right.2.play"});
    ASSERT_TRUE(both.come_to([&] { return !is_lit("crate"); }));
    EXPECT_TRUE(is_lit("bat"));
    EXPECT_EQ(both.guest.last_line(), "|Now you may play.");
    EXPECT_EQ(screen.hint(), "The host hasn't let you build.");
    EXPECT_TRUE(words_on_page(both.host).contains("type 127.0.0.1:"));
    both.guest.does(Hands().drag("crate", "world 0 0 0"));
    EXPECT_TRUE(both.come_to([&] { return both.guest.last_line().contains("build"); }));
    EXPECT_EQ(both.host.things(), 0);

    both.host.presses({"menu.kick.2"});
    ASSERT_TRUE(both.come_to([&] { return page_has(both.guest, "home"); }));
    EXPECT_TRUE(words_on_page(both.guest).contains(both.guest.together().status().sentence));
    both.guest.presses({"menu.home"});
    EXPECT_TRUE(both.guest_comes_to(Progress::alone));
    both.guest.expected_errors = both.guest.log.error_count();
}

TEST(Joining, AWrongCodeIsExplainedAndCanBeTriedAgain) {
    TwoComputers both;
    both.go_to_the_code_on_loopback();
    std::vector<std::string> code = both.host.together().code();
    code.back() = code.back() == "cow" ? "pig" : "cow";
    both.guest.taps_code(code);
    ASSERT_TRUE(both.come_to([&] { return page_has(both.guest, "home"); }));
    EXPECT_TRUE(words_on_page(both.guest).contains("code")) << words_on_page(both.guest);
    EXPECT_EQ(both.host.world().players().all().size(), 1);
    both.guest.preferences().name = "Woolly";
    both.guest.presses({"menu.again"});
    both.guest.taps_code(both.host.together().code());
    EXPECT_TRUE(both.come_to([&] { return both.host.last_line() == "Woolly 2|is here!"; }));
    both.guest.expected_errors = both.guest.log.error_count();
}

TEST(Joining, TheSofaWorksAtTheHostAndNotAtAGuest) {
    TwoComputers both;
    ASSERT_TRUE(both.meet_on_loopback());
    const Hands second_pad = Hands(Device::pad).step("pad 2 button a 1").step("pad 2 button a 0");
    both.guest.does(second_pad);
    both.host.does(second_pad);
    EXPECT_TRUE(both.come_to([&] { return both.guest.world().players().is_here(PlayerId{3}); }));
    EXPECT_EQ(both.host.world().players().all().size(), 3);
    EXPECT_TRUE(both.host.modules().get<Display>().is_shared());
    EXPECT_FALSE(both.guest.modules().get<Display>().is_shared());
}

TEST(Joining, InBuildEachIsToldWhatTheOtherHasSelected) {
    TwoComputers both;
    both.host.does(Hands().drag("crate", "world 0 0 0"));
    ASSERT_TRUE(both.meet_on_loopback());
    both.guest.does(Hands().step("key F2").wait(0.3f).press("world 0 0.4 0"));
    const Pointing& pointing = both.host.world().player(PlayerId{2}).pointing;
    EXPECT_TRUE(both.come_to([&] { return pointing.selection == std::vector{ThingId{1}}; }));
    EXPECT_TRUE(pointing.building);
    EXPECT_FALSE(both.guest.modules().get<Controls>().locate_picture("build.file"));
}

TEST(Joining, BuildIsOpenToAGuestOnlyWhileTheyMayBuild) {
    TwoComputers both;
    ASSERT_TRUE(both.meet_on_loopback());
    const auto mode = [&] { return both.guest.modules().get<Modes>().mode(); };
    both.guest.presses({"build"});
    ASSERT_EQ(mode(), Mode::build);
    both.host.together().allow(PlayerId{2}, Right::play);
    ASSERT_TRUE(both.come_to([&] { return mode() == Mode::play; }));
    EXPECT_EQ(both.guest.last_line(), "|The host hasn't let you build.");
    both.guest.presses({"build"});
    EXPECT_EQ(mode(), Mode::play);
}

TEST(Joining, NobodyOffersADuelsGuestWhatRollbackCannotGive) {
    TwoComputers both(Device::mouse, {.level = ROMP_SOURCE_DIR "/content/games/bat-duel"});
    ASSERT_TRUE(both.meet_on_loopback());
    both.guest.does(Hands().wait(0.1f));
    EXPECT_EQ(both.guest.screen().palette().find("build"), nullptr);
    EXPECT_EQ(both.guest.screen().palette().find("look"), nullptr);
    both.guest.does(Hands().step("key Pause"));
    EXPECT_TRUE(page_has(both.guest, "leave"));
    EXPECT_FALSE(page_has(both.guest, "fly"));
    both.host.does(Hands().step("key Pause").press("menu.together").press("menu.players"));
    EXPECT_TRUE(page_has(both.host, "right.2.play"));
    EXPECT_FALSE(page_has(both.host, "right.2.build") || page_has(both.host, "right.new.script"));
}

TEST(Joining, AGuestsCameraGoesToEachLevelThatTheHostOpensButNotBackAtARewind) {
    const Blocks blocks = built_in_blocks();
    for (const bool rolls_back : {false, true}) {
        TwoComputers both(Device::mouse, {.together = {.rolls_back = rolls_back}});
        ASSERT_TRUE(both.meet_on_loopback());
        const auto target = [&] { return both.guest.screen().camera().target; };
        auto& simulation = both.host.modules().get<Simulation>();
        Level far;
        far.settings.spawn.position = {6, 0, 0};
        simulation.open(blocks, far);
        ASSERT_TRUE(both.come_to([&] { return target().x > 4; }));

        const Vec3 start = target();
        both.guest.does(Hands().step("key down A").wait(0.5f).step("key up A"));
        simulation.rewind(0.2f);
        both.guest.does(Hands().wait(0.5f));
        EXPECT_GT(glm::distance(target(), start), 1);
    }
}

TEST(Joining, ContinueTakesAGuestAlongToTheSavedLevel) {
    for (const bool rolls_back : {false, true}) {
        const Scratch game;
        game.write("game.json", manifest_with());
        game.write("levels/1.romp.json", level_to_text({}));
        game.write("levels/2.romp.json", level_to_text({}));
        game.write("scripts/main.lua", "play.addScore(#(game.loaded() or ''))");
        const auto store = game.write(
            "store.lua", R"(return { ["saved game: auto"] = { data = "precious", level = "2" } })");
        TwoComputers both(
            Device::mouse,
            {.level = game.path(), .store = store, .together = {.rolls_back = rolls_back}});
        ASSERT_TRUE(both.meet_on_loopback());
        both.host.modules().get<OpenGame>().continue_saved();
        EXPECT_TRUE(both.come_to([&] { return both.guest.world().score() > 0; })) << rolls_back;
        both.host.does(Hands().wait(0.5f));
        EXPECT_EQ(both.host.modules().get<OpenGame>().level(), "2");
        EXPECT_EQ(both.guest.world().score(), std::string_view("precious").size());
        EXPECT_EQ(both.guest.together().status().stage, Progress::guest);
    }
}

TEST(Joining, ANewMatchChangesNothingAboutWhetherTheHostsLevelIsSaved) {
    for (const bool edits : {false, true}) {
        const Scratch folder;
        const std::filesystem::path file = folder.write("lawn.romp.json", level_to_text({}));
        TwoComputers both(Device::mouse, {.level = file, .together = {.rolls_back = true}});
        auto& files = both.host.modules().get<LevelFiles>();
        both.host.does(Hands().drag("crate", "world 0 0 0"));
        edits ? void() : or_throw(files.save_as(file));
        ASSERT_TRUE(both.meet_on_loopback());
        EXPECT_EQ(files.is_saved(), !edits);
    }
}

TEST(Joining, TheGrownUpsLockLeavesOnlyTheSofa) {
    Computer computer;
    computer.preferences().locks.network = true;
    computer.presses({"menu.pause", "menu.together"});
    EXPECT_TRUE(page_has(computer, "player.1"));
    EXPECT_FALSE(page_has(computer, "host") || page_has(computer, "search"));
    EXPECT_FALSE(computer.together().host({.address = {"127.0.0.1", 0}}));
}

// Hosting from the menu listens on every address and a search broadcasts, so this test starts
// itself again in a network namespace of its own.
TEST(Joining, HostAndSearchNeedNoTyping) {
    if (os::environment("ROMP_TEST_IN_NAMESPACE")) {
        TwoComputers both(Device::pad);
        both.host.presses({"menu.pause", "menu.together", "menu.host"});
        const std::string shown = words_on_page(both.host);
        std::vector<std::string> code;
        for (const auto line : shown | std::views::split('\n')) {
            if (std::ranges::contains(Together::code_pictures, std::string_view(line))) {
                code.emplace_back(std::from_range, line);
            }
        }
        both.guest.presses({"menu.pause", "menu.together", "menu.search"});
        ASSERT_TRUE(both.come_to([&] { return page_has(both.guest, "host.1"); }));
        both.guest.presses({"menu.host.1"});
        both.guest.taps_code(code);
        EXPECT_TRUE(both.guest_comes_to(Progress::guest));
        return;
    }
    const auto apart = [](const std::string& command) {
        const std::vector<std::string> words{
            "/bin/sh", "-c",
            "PATH=$PATH:/usr/sbin unshare -rn sh -c 'ip link set lo up && "
            "ip link add name one type veth peer name two && ip link set one up && "
            "ip link set two up && ip address add 10.0.1.1/24 dev one && " +
                command + "' \"$0\"",
            os::program_file()};
        const auto process = or_throw(os::Process::start(words));
        const bool passed = process->wait() == 0;
        return std::pair(passed, process->output());
    };
    if (const auto [can, why_not] = apart("true"); !can) {
        GTEST_SKIP() << "Network namespaces can't be made here: " << why_not;
    }
    const auto [passed, output] =
        apart("env -u GTEST_TOTAL_SHARDS -u GTEST_SHARD_INDEX -u GTEST_OUTPUT "
              "ROMP_TEST_IN_NAMESPACE=1 \"$0\" --gtest_filter=Joining.HostAndSearch*");
    EXPECT_TRUE(passed && output.contains("[  PASSED  ] 1 test")) << output;
}

TEST(Joining, AHostWhoStopsIsAloneAgainAndTheGuestIsToldSo) {
    TwoComputers both;
    ASSERT_TRUE(both.meet_on_loopback());
    both.host.presses({"menu.pause", "menu.together", "menu.leave"});
    ASSERT_TRUE(both.come_to([&] { return page_has(both.guest, "home"); }));
    EXPECT_TRUE(words_on_page(both.guest).contains("The host has stopped sharing."));
    EXPECT_FALSE(both.host.together().port());
    both.host.presses({"menu.back", "menu.resume"});
    EXPECT_EQ(both.host.world().players().all().size(), 1);
}

TEST(Joining, ANewcomerHasTheNameThatTheyTypedAndTheRightThatTheHostChose) {
    TwoComputers both;
    both.guest.presses({"menu.pause", "menu.together", "menu.name", "menu.name"});
    both.guest.does(Hands().type("Zoë").press("menu.back").press("menu.back").press("menu.back"));
    both.go_to_the_code_on_loopback();
    both.host.presses(
        {"menu.pause", "menu.together", "menu.players", "menu.right.new.watch", "menu.done"});
    both.guest.presses({"menu.code.cow", "menu.erase"});
    both.guest.taps_code(both.host.together().code());
    ASSERT_TRUE(both.come_to([&] { return both.host.world().players().all().size() == 2; }));
    EXPECT_EQ(both.host.world().player(PlayerId{2}).badge, (Badge{"Zoë", Right::watch}));
    EXPECT_FALSE(shell_of(both.host).is_open());
}

TEST(Joining, AnAddressThatMakesNoSenseIsExplainedAndAPasswordIsTyped) {
    TwoComputers both;
    or_throw(both.host.together().host({.address = {"127.0.0.1", 0}, .password = "sesame"}));
    both.guest.presses({"menu.pause", "menu.together", "menu.address", "menu.address"});
    both.guest.does(Hands().type("127.0.0.1:99999").press("menu.next"));
    EXPECT_TRUE(words_on_page(both.guest).contains("port")) << words_on_page(both.guest);
    const std::string address = fmt::format("127.0.0.1:{}", both.host.together().port().value());
    both.guest.does(
        Hands().press("menu.address").type(address).press("menu.password").type("sesame"));
    EXPECT_TRUE(both.guest_comes_to(Progress::guest));
}

} // namespace
} // namespace romp::test
