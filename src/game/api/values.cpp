// Random numbers, the clock, printing, and values that are saved between runs.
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
    Runtime& game = *static_cast<Runtime*>(Guard::current->host);
    if (game.printed.size() < most_printed_in_a_tick) {
        game.console.add(
            {game.now(), game.printed.emplace_back(cut_text(line, Console::longest_line))});
    }
    return 0;
}

void set_stored(Runtime& game, std::string_view key, Datum value) {
    const std::string name = checked_name(key, "key");
    const Datum* old = game.store.all().find(name);
    charge(old != nullptr ? old->size() : 0);
    if (!game.store.set(name, std::move(value))) {
        refuse("The store is full: it holds 1 MB in all, in tables up to 15 deep.");
    }
}

void save(Runtime& game, std::string_view key, LuaValue value) {
    set_stored(game, key, Datum::of(value));
}

void remove(Runtime& game, std::string_view key) {
    set_stored(game, key, {});
}

int load(lua_State* lua) {
    const std::string_view key = Marshal<std::string_view>::read(lua, 1);
    Guard::charge(lua, bind::value_cost + std::ssize(key));
    lua_settop(lua, 2);
    const EnginePays pays;
    const Datum* value =
        static_cast<Runtime*>(Guard::current->host)->store.all().find(std::string(key));
    return value != nullptr ? Marshal<Datum>::push(lua, *value) : 1;
}

Count add(Runtime& game, std::string_view key, std::optional<double> amount) {
    const Datum* old = game.store.all().find(checked_name(key, "key"));
    if (old != nullptr && !old->number()) {
        refuse(in_quotes(key) + " holds something that isn't a number, so it can't be added to.");
    }
    const double sum = (old != nullptr ? *old->number() : 0) + amount.value_or(1);
    const bool is_whole = sum == std::floor(sum) && std::abs(sum) < 1e15;
    set_stored(game, key, is_whole ? Datum{static_cast<std::int64_t>(sum)} : Datum{sum});
    return {sum};
}

Datum keys(Runtime& game) {
    Datum::Entries list;
    for (const auto& [key, value] : game.store.all()) {
        list.emplace_back(Datum{std::ssize(list) + 1}, Datum{key});
    }
    charge(bind::value_cost * list.size());
    return {std::move(list)};
}

} // namespace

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

    api.topic("Saved values");
    const Pin key{.name = "key", .sample = "\"best\"", .type = text};
    api.action<save>(
        "store.save", "save",
        "Keeps a number, text, flag, Vec or table of them for the next time this level is played.",
        {key, {"value", "0"}});
    api.action<add>("store.add", "add to saved",
                    "Adds `amount`, or 1, to a saved number that starts at 0.",
                    {key, {"amount", "1"}}, {"total"});
    api.action<remove>("store.remove", "forget", "Forgets a saved value.", {key});
    api.raw({"store.load",
             "saved value",
             "A copy of what was saved, or else `otherwise`.",
             {key, {.name = "otherwise", .sample = "0", .optional = true}},
             {{"value"}},
             answers},
            load);
    api.value<keys>("store.keys", "saved keys", "A list of the keys that have values, in order.",
                    {}, {"keys"})
        .outputs[0]
        .type = table;
}

} // namespace romp
