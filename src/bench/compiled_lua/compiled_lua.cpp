// What compiled Lua costs on the PlayStation beside the same gameplay in C++, in Beetle's cycles.
#include "app/playstation/gathering.hpp"
#include "base/files.hpp"
#include "bench/benchmark.hpp"
#include "bench/compiled_lua/workloads.hpp"
#include "bench/scratch_folder.hpp"
#include "cook/cooking.hpp"
#include "cook/tools/console.hpp"
#include "ship/templates.hpp"

#include <sstream>

namespace romp {
namespace {

constexpr int console_ticks = 360;

/// Its two hooks come before and after all the others of a tick. It is the game's `start`, and
/// calls the game's own, if it has one. A game's Lua has always started by then, so the first hook
/// is put in by a script that starts even sooner.
constexpr std::string_view stopwatch_cpp = R"(
#include <romp/romp.hpp>
using namespace romp;
namespace romp::console::machine { std::uint32_t cycles(); }
[[gnu::weak]] void own_start();
static std::uint32_t began, total, ticks;

void romp::start() {
    hook::add("Go", "stopwatch", [] { began = console::machine::cycles(); });
    if (own_start != nullptr) {
        own_start();
    }
    when::think("stopwatch", [] {
        total += console::machine::cycles() - began;
        if (++ticks == TICKS) {
            print({total, hook::run("Result")});
        }
    });
}
)";
constexpr std::string_view stopwatch_lua =
    R"(hook.Add("Tick", "stopwatch", function() hook.Run("Go") end))";

struct Timing {
    double cycles = 0; ///< In a tick.
    /// What the script worked out, and the hash of the world that it left.
    std::string outcome;
};

/// It runs round in a circle, and jumps now and then.
cook::PadStates pads_at(int tick) {
    constexpr std::uint16_t circle = 1 << 13;
    constexpr std::uint16_t cross = 1 << 14;
    return {{{.held = static_cast<std::uint16_t>((tick / 120 == 1 ? circle : 0) |
                                                 (tick % 90 == 45 ? cross : 0)),
              .left_x = static_cast<std::int8_t>(tick < 300 ? 127 : 0),
              .is_plugged_in = true}}};
}

/// With no `script` it has the template's own, and with an empty one, none.
Timing time_flavour(std::string_view from, Flavour flavour, std::optional<std::string_view> script,
                    Log& log) {
    const ScratchFolder folder;
    const Game game = or_throw(create_game(folder / "game", from, flavour));
    const std::filesystem::path file =
        game.folder / (flavour == Flavour::cpp ? "src/game.cpp" : "scripts/main.lua");
    std::string text = script ? std::string(*script) : or_throw(read_text_file(file, megabyte));
    if (constexpr std::string_view start = "romp::start"; flavour == Flavour::cpp) {
        text.replace(text.find(start), start.size(), "own_start");
    }
    std::filesystem::create_directories(game.folder / "src");
    std::filesystem::create_directories(game.folder / "scripts");
    or_throw(write_file(file, text));
    or_throw(write_file(game.folder / "scripts/0.lua", stopwatch_lua));
    or_throw(write_file(game.folder / "src/stopwatch.cpp",
                        fmt::format("#define TICKS {}{}", console_ticks, stopwatch_cpp)));

    const cook::CookedGame cooked = cook::cook_game(gather_ingredients(game, {}, log));
    if (!cooked.is_fit()) {
        throw Failure(std::ranges::find(cooked.snags, true, &cook::Snag::is_fatal)->error);
    }
    const cook::DiscFiles files = or_throw(cook::write_disc(cooked, folder / "disc"));
    const auto console = or_throw(cook::Console::in_beetle(files.cue, cook::Larder::of_user()));
    for (int tick = 0; tick < console_ticks; ++tick) {
        or_throw(console->step(pads_at(tick)));
    }
    or_throw(console->catch_up());
    Timing timing;
    if (!(std::istringstream(console->printed()) >> timing.cycles >> timing.outcome)) {
        throw Failure({"The stopwatch didn't report.", std::string(from), {}, console->printed()});
    }
    timing.cycles /= console_ticks;
    timing.outcome += fmt::format(" {:08x}", console->ticks().at(console_ticks - 1).hash);
    return timing;
}

/// Gives the cycles of the Lua and of the C++.
std::pair<double, double> time_twins(std::string_view from, const TwinScripts* own,
                                     Measurement& result, Log& log) {
    const double idle = time_flavour(from, Flavour::lua, "", log).cycles;
    const Timing lua = time_flavour(from, Flavour::lua,
                                    own != nullptr ? std::optional(own->lua) : std::nullopt, log);
    const Timing cpp = time_flavour(from, Flavour::cpp,
                                    own != nullptr ? std::optional(own->cpp) : std::nullopt, log);
    const std::string name(own != nullptr ? own->name : from);
    if (lua.outcome != cpp.outcome) {
        throw Failure(
            {fmt::format("The Lua ended with {}, and the C++ with {}.", lua.outcome, cpp.outcome),
             name});
    }
    result.facts.emplace_back(
        name, fmt::format("{:.0f} cycles a tick, {:.2f} × C++ ({:.0f})", lua.cycles - idle,
                          (lua.cycles - idle) / (cpp.cycles - idle), cpp.cycles - idle));
    return {lua.cycles - idle, cpp.cycles - idle};
}

} // namespace

Result<Measurement> measure_playstation_lua(int /*threads*/, Log& log) {
    try {
        constexpr double cycles_in_a_ms = console::format::cycles_a_second / 1000.0;
        Measurement result{.name = "playstation-lua", .baseline = "the same swarm in C++"};
        time_twins("spinner", nullptr, result, log);
        time_twins("third-person", nullptr, result, log);
        const auto [lua, cpp] = time_twins("spinner", &swarm_scripts, result, log);
        time_twins("spinner", &maze_scripts, result, log);
        result.ms = lua / cycles_in_a_ms;
        result.baseline_ms = cpp / cycles_in_a_ms;
        return result;
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

} // namespace romp
