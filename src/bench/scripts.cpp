// What scripting costs: a call through the registry beside the same function bound by hand, and the
// tick in which an edit reaches 500 things.
#include "bench/benchmark.hpp"
#include "game/scripts/runtime.hpp"
#include "game/world.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr int calls_per_round = 20'000;
constexpr int call_rounds = 100;
constexpr int scripted_things = 500;
constexpr int edits = 30;

/// `play.isDown`, as Lua's manual would have it written.
int is_down_by_hand(lua_State* lua) {
    const auto* creatures = static_cast<const Creatures*>(lua_touserdata(lua, lua_upvalueindex(1)));
    const Creature* creature = creatures->find(static_cast<ThingId>(luaL_checkinteger(lua, 1)));
    lua_pushboolean(lua, creature != nullptr && creature->is_down() ? 1 : 0);
    return 1;
}

void measure_calls(Measurement& result) {
    const Blocks blocks = built_in_blocks();
    Systems systems(blocks, {});
    const ThingId person = systems.spawn("person", Vec3());
    const Runtime runtime(systems);
    const Vm::Turn turn(runtime.vm);
    lua_State* lua = runtime.vm.stack();

    const auto time_of = [&](bool by_hand) {
        const std::string loop = fmt::format(
            "local call, thing = ... call = call or play.isDown for _ = 1, {} do call(thing) end",
            calls_per_round);
        or_throw(runtime.vm.compile(lua, loop, "bench"));
        Vm::push_from_prelude(lua, "new_globals");
        lua_call(lua, 0, 1);
        lua_setupvalue(lua, -2, 1);
        if (by_hand) {
            lua_pushlightuserdata(lua, &systems.creatures);
            lua_pushcclosure(lua, is_down_by_hand, 1);
        } else {
            lua_pushnil(lua);
        }
        Marshal<ThingId>::push(lua, person);
        return milliseconds_for([&] {
            if (const Vm::Outcome outcome = runtime.vm.call(lua, 2, {});
                !outcome.error.sentence.empty()) {
                throw Failure(outcome.error);
            }
        });
    };
    for (int round = 0; round < call_rounds; ++round) {
        for (const bool by_hand : {round % 2 == 0, round % 2 != 0}) {
            (by_hand ? result.baseline_ms : result.ms) += time_of(by_hand);
        }
    }
    result.facts.emplace_back("calls", std::to_string(calls_per_round * call_rounds));
}

/// Each thing adds `points` in every tick, so the score shows which version all of them ran.
command::SetScript crate_worth(int points, const Blocks& blocks) {
    return {ScriptKey::of_block("crate"), Script{blocks.find("crate")->text + fmt::format(R"(
local ticks = 0
hook.Add("Think", "count", function()
  ticks = ticks + 1
  play.addScore({})
end)
hook.Add("Clicked", "hop", function()
  play.push(me, Vec(0, 4, 0))
end)
)",
                                                                                          points)}};
}

void measure_edits(Measurement& result, int threads) {
    const Blocks blocks = built_in_blocks();
    Level level;
    for (int index = 0; index < scripted_things; ++index) {
        const int row = index / 25;
        level.things.set(static_cast<ThingId>(index + 1),
                         {.block = "crate", .position = Vec3(index % 25, 0, row) * 1.5f});
    }
    World world(blocks, std::move(level), {.threads = threads});
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
        world.tick();
    }
    double editing = 0;
    double slowest = 0;
    double steady = 0;
    int live_at_once = 0;
    for (int edit = 1; edit <= edits; ++edit) {
        const std::vector<Command> commands{crate_worth(edit, blocks)};
        const double before = world.score();
        const double taken = milliseconds_for([&] { world.tick(commands); });
        editing += taken / edits;
        slowest = std::max(slowest, taken);
        live_at_once += world.score() - before == edit * scripted_things ? 1 : 0;
        steady += milliseconds_for([&] { world.tick(); }) / edits;
    }
    result.parts = {{"edit_tick", editing}, {"slowest_edit", slowest}, {"steady_tick", steady}};
    result.facts.emplace_back("things", std::to_string(scripted_things));
    result.facts.emplace_back("live_next_tick", fmt::format("{} of {} edits", live_at_once, edits));
    result.facts.emplace_back("hash", fmt::format("{:016x}", world.hash()));
}

} // namespace

Result<Measurement> measure_scripts(int threads, Log& /*log*/) {
    Measurement result{.name = "scripts", .baseline = "a hand-written C function"};
    measure_calls(result);
    measure_edits(result, threads);
    return result;
}

} // namespace romp
