// What Lua's own library would give, kept inside the world: random numbers, the clock and `print`.
#include "base/text.hpp"
#include "game/api/topics.hpp"
#include "script/vm/libraries.hpp"

namespace romp {
namespace {

constexpr std::size_t most_printed_in_a_tick = 100;

std::uint64_t random_bits(Runtime& game) {
    const std::uint64_t high = game.random.next();
    return high << 32 | game.random.next();
}

double fraction(Runtime& game) {
    return static_cast<double>(random_bits(game) >> 11) * 0x1p-53;
}

double random_between(Runtime& game, std::optional<double> low, std::optional<double> high) {
    return std::lerp(low.value_or(0), high.value_or(1), fraction(game));
}

Datum random_as_lua_does(Runtime& game, std::optional<std::int64_t> first,
                         std::optional<std::int64_t> second) {
    if (!first) {
        return {fraction(game)};
    }
    if (first == 0 && !second) {
        return {static_cast<std::int64_t>(random_bits(game))};
    }
    const std::int64_t low = second ? *first : 1;
    const std::int64_t high = second.value_or(*first);
    if (low > high) {
        refuse("There is no number to pick, because the lowest is more than the highest.");
    }
    const std::uint64_t count =
        static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    const std::uint64_t bits = random_bits(game);
    return {static_cast<std::int64_t>(static_cast<std::uint64_t>(low) +
                                      (count == 0 ? bits : bits % count))};
}

double time(Runtime& game) {
    return static_cast<double>(game.now()) / ticks_per_second;
}

double tick_length(Runtime& /*game*/) {
    return 1.0 / ticks_per_second;
}

int print(lua_State* lua) {
    const int count = lua_gettop(lua);
    Guard::charge(lua, bind::action_cost + count);
    lua_pushliteral(lua, "");
    for (int index = 1; index <= count && lua_rawlen(lua, -1) < Console::longest_line; ++index) {
        lua_pushstring(lua, index == 1 ? "" : "\t");
        push_as_text(lua, index);
        lua_concat(lua, 3);
    }
    const std::string_view line = Marshal<std::string_view>::read(lua, lua_gettop(lua));
    remark(calling_runtime(), line);
    return 0;
}

} // namespace

void remark(Runtime& game, std::string_view line) {
    if (game.printed.size() < most_printed_in_a_tick) {
        game.console.add(
            {game.now(), game.printed.emplace_back(cut_text(line, Console::longest_line))});
    }
}

void register_values(Registry& api) {
    using enum ValueType;
    constexpr auto answers = Operation::Kind::value;
    api.topic("Maths");
    api.value<random_between>(
        "play.random", "random number",
        "Any number from `low` to `high`, or from 0 to 1. The level's seed decides which.",
        {{"low", "0"}, {"high", "1"}}, {"number"});
    api.at_reload(AtReload::recall);
    api.value<random_as_lua_does>(
           "math.random", "roll a die",
           "As in any Lua, a whole number from `low` to `high`. The level's seed decides which.",
           {{"low", "1"}, {"high", "6"}}, {"number"})
        .outputs[0]
        .type = number;
    api.at_reload(AtReload::recall);
    api.value<time>("kke.time", "the time", "Seconds since the level began.", {}, {"seconds"});
    api.value<tick_length>("kke.dt", "length of a tick", "The seconds in one tick: a sixtieth.", {},
                           {"seconds"});

    api.topic("Vectors");
    const auto part = [](const char* name) {
        return Pin{.name = name, .sample = "0", .step = 0.5, .type = number, .optional = true};
    };
    api.raw({"Vec",
             "vector",
             "A point or a direction, in metres with `y` up. It has + - * / and ==, and "
             "`:length()`, `:normalized()`, `:dot(v)` and `:cross(v)`.",
             {part("x"), part("y"), part("z")},
             {{.name = "vector", .type = vector}},
             answers},
            nullptr);

    api.topic("Text");
    const Pin values{.name = "values", .sample = "\"Here!\"", .repeats = true};
    api.raw({"print", "print", "Writes values in the console and the log.", {values}}, print);
    api.raw({"kke.log", "log", "The same as `print`.", {values}}, print);
}

} // namespace romp
