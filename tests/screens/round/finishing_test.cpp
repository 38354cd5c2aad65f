// Each game that comes with Romp is finished by a replay. A bot in Lua, which only looks at the
// world and prints what it would press, records them again:
//     ROMP_RECORD=1 ./run test 'ShippedGames.*'
#include "base/files.hpp"
#include "base/os.hpp"
#include "screens/player.hpp"

namespace romp::test {
namespace {

namespace fs = std::filesystem;

constexpr int most_frames = 8 * 60 * ticks_per_second;

fs::path beside(const std::string& name) {
    return fs::path(ROMP_SOURCE_DIR) / "tests/screens/round" / name;
}

std::unique_ptr<ToyBox> open_game(const std::string& game, PlayOptions options, Log& log) {
    options.level = fs::path(ROMP_SOURCE_DIR) / "content/games" / game;
    options.headless = true;
    options.seconds = 1e6;
    return or_throw(ToyBox::open(options, log));
}

bool is_finished(const Modules& modules) {
    const Rules& rules = modules.get<Simulation>().world().systems().rules;
    return rules.phase() == Round::Phase::lost ||
           (rules.is_over() && rules.next_level() == nullptr);
}

class Blindfold final : public romp::Stage {
    Vec2 view_size() const override { return {1280, 720}; }
    Result<Vec2> locate_picture(std::string_view /*id*/) override { return Vec2(); }
    Result<Vec2> locate_world(Vec3 /*point*/) override { return Vec2(); }
    void screenshot(const fs::path& /*path*/) override {}
    Result<> rewind(float /*seconds*/) override { return {}; }
};

void record(const std::string& game) {
    Log log;
    const auto box = open_game(game, {.scripts = {beside(game + ".lua")}}, log);
    Modules& modules = box->modules();
    const World& world = modules.get<Simulation>().world();
    std::string replay = "0 pad attach\n";
    std::vector<std::string> steps{"pad attach"};
    Blindfold stage;
    for (int frame = 1; frame < most_frames && !is_finished(modules); ++frame) {
        for (const std::string& step : std::exchange(steps, {})) {
            ReplayPlayer player(
                or_throw(parse_replay("0 " + step, game)), stage,
                [&](const SDL_Event& event) { modules.get<Controls>().on_device_event(event); });
            or_throw(player.play_frame(tick_seconds));
        }
        const Tick before = world.now();
        run_frame(modules, tick_seconds);
        for (const std::string& line : world.scripts().printed()) {
            if (world.now() != before && line.starts_with("pad ")) {
                replay += fmt::format("{:.3f} {}\n", seconds_in(frame), steps.emplace_back(line));
            }
        }
    }
    or_throw(write_file(beside(game + ".replay"), replay));
}

void expect_a_win(const std::string& game, const std::string& last_level) {
    if (os::environment("ROMP_RECORD")) {
        record(game);
    }
    Log log;
    const auto box = open_game(game, {.replay = beside(game + ".replay")}, log);
    Modules& modules = box->modules();
    for (int frames_after = 0; frames_after < 900 && !is_finished(modules);) {
        run_frame(modules, tick_seconds);
        frames_after += modules.get<Controls>().is_replaying() ? 0 : 1;
    }
    const Round& round = modules.get<Simulation>().world().systems().rules.now();
    EXPECT_EQ(round.game.level, last_level);
    EXPECT_EQ(round.phase, Round::Phase::won) << round.last_words;
    EXPECT_EQ(log.error_count(), 0);
}

} // namespace

TEST(ShippedGames, AReplayWinsSkittles) {
    expect_a_win("skittles", "alley");
}

TEST(ShippedGames, AReplayWinsLavaDash) {
    expect_a_win("lava-dash", "volcano");
}

TEST(ShippedGames, AReplayWinsRoundUp) {
    expect_a_win("round-up", "dusk");
}

} // namespace romp::test
