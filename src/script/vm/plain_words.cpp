#include "script/vm/plain_words.hpp"

#include "base/text.hpp"
#include "script/vm/marshal.hpp"
#include "script/vm/slots.hpp"

#include <fmt/format.h>

#include <charconv>
#include <numeric>

namespace romp {
namespace {

constexpr std::size_t longest_message = 400;
constexpr const char* bottomless = "Functions kept calling each other, and never came back.";

/// Letters added, dropped, changed or swapped with a neighbour, ignoring case.
std::size_t edits_between(std::string_view first, std::string_view second) {
    const std::string a = lower_case(first);
    const std::string b = lower_case(second);
    std::vector edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::ranges::iota(edits[0], 0u);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        edits[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t changed = edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            edits[i][j] = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1, changed});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
            }
        }
    }
    return edits.back().back();
}

/// Takes "name:12: " off the front of a message, and gives the place that it named.
std::optional<Error> take_place(std::string_view& message) {
    const std::size_t colon = message.substr(0, LUA_IDSIZE).find(':');
    if (colon == std::string_view::npos) {
        return {};
    }
    const std::string_view rest = message.substr(colon + 1);
    int line = 0;
    const auto read =
        std::from_chars(std::to_address(rest.begin()), std::to_address(rest.end()), line);
    const std::string_view after(read.ptr, std::to_address(rest.end()));
    if (read.ec != std::errc() || !after.starts_with(": ")) {
        return {};
    }
    Error place{.source = std::string(message.substr(0, colon)), .place = {line}};
    message = after.substr(2);
    return place;
}

/// The name in "… (field 'ragdol')".
std::string_view culprit_in(std::string_view message) {
    const std::size_t quote = message.find('\'');
    return message.ends_with("')") && quote + 2 < message.size()
               ? message.substr(quote + 1, message.size() - quote - 3)
               : std::string_view();
}

std::string suggestion(std::string_view name, std::span<const Binding> bindings, bool of_library) {
    std::vector<std::string_view> names;
    for (const Binding& binding : bindings) {
        const std::string_view whole = binding.name;
        const std::size_t dot = whole.find('.');
        names.push_back(of_library ? whole.substr(0, dot) : whole.substr(dot + 1));
    }
    const std::string_view meant = likely_meant(name, names);
    if (meant.empty()) {
        return {};
    }
    const auto index = std::ranges::find(names, meant) - names.begin();
    return fmt::format(" Did you mean {}?", of_library ? meant : bindings[index].name);
}

std::string in_plain_words(std::string_view message, std::span<const Binding> bindings) {
    constexpr std::array<std::string_view, 7> withheld{"io",   "os",       "debug", "package",
                                                       "load", "loadfile", "dofile"};
    const std::string_view name = culprit_in(message);
    const std::string subject = name.empty() || name == "?" ? "This" : std::string(name);
    if (message.contains("nil value (global") && std::ranges::contains(withheld, name)) {
        return fmt::format("Scripts don't get {}, so that they are safe to share.", name);
    }
    if (message.starts_with("attempt to call a nil value") && !name.empty()) {
        return fmt::format("There is no function called {}.{}", name,
                           suggestion(name, bindings, false));
    }
    if (message.starts_with("attempt to index a nil value")) {
        return subject + " is nil, so there is nothing inside it." +
               (message.contains("(global") ? suggestion(name, bindings, true) : "");
    }
    if (message.starts_with("attempt to perform arithmetic on a nil value")) {
        return subject + " is nil, and sums need numbers.";
    }
    if (message.starts_with("attempt to concatenate a nil value")) {
        return subject + " is nil, so it can't be joined to text.";
    }
    if (message.starts_with("attempt to ")) {
        return fmt::format("Lua can't {}.", message.substr(std::size("attempt to")));
    }
    if (message.contains("stack overflow")) {
        return bottomless;
    }
    return clean_text(message);
}

std::string_view text_on_top(lua_State* lua) {
    std::size_t length = 0;
    const char* text = lua_isstring(lua, -1) != 0 ? lua_tolstring(lua, -1, &length) : nullptr;
    return text != nullptr ? std::string_view(text, std::min(length, longest_message))
                           : "The script raised an error that isn't text.";
}

const char* kind_of(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
        return "it is missing";
    case LUA_TNIL:
        return "it is nil";
    case LUA_TNUMBER:
        return lua_pushfstring(lua, "it is %s", luaL_tolstring(lua, index, nullptr));
    case LUA_TSTRING:
        return "it is text";
    case LUA_TTABLE:
        return "this one isn't";
    default:
        return lua_pushfstring(lua, "it is a %s", luaL_typename(lua, index));
    }
}

} // namespace

void refuse_argument(lua_State* lua, int index, const char* wanted) {
    const Binding& binding = Guard::current->bindings[lua_tointeger(lua, lua_upvalueindex(1))];
    luaL_error(lua, "`%s` of %s must be %s, and %s.", binding.parameters[index - 1].c_str(),
               binding.name.c_str(), wanted, kind_of(lua, index));
    std::unreachable();
}

Error whereabouts(lua_State* thread) {
    // A runaway recursion is a long way down, and Lua walks from the top for each level.
    constexpr int most_levels = 20;
    lua_Debug frame;
    for (int level = 0; level < most_levels && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.currentline > 0 && std::string_view(frame.source) != prelude_chunk) {
            return {.source = frame.source + 1, .place = {frame.currentline}};
        }
    }
    return {};
}

Error explain_failure(lua_State* thread, Offence offence, std::span<const Binding> bindings) {
    Error error = whereabouts(thread);
    if (offence != Offence::none) {
        constexpr int far_down = 10'000;
        lua_Debug frame;
        error.sentence = explain(offence);
        if (lua_getstack(thread, far_down, &frame) != 0) {
            error.sentence.append(" ").append(bottomless);
        }
        return error;
    }
    std::string_view message = text_on_top(thread);
    // The message knows better than the stack where a rethrown error began.
    if (const auto named = take_place(message); named && "=" + named->source != prelude_chunk) {
        error.source = error.source.starts_with(named->source) ? error.source : named->source;
        error.place = named->place;
    }
    error.sentence = in_plain_words(message, bindings);
    return error;
}

Error explain_compile_error(std::string_view message, const std::string& title) {
    message = message.substr(0, longest_message);
    const Place place = take_place(message).value_or(Error{}).place;
    return {"Lua can't read this: " + clean_text(message) + ".", title, place};
}

std::string explain(Offence offence) {
    switch (offence) {
    case Offence::memory:
        return fmt::format("This script was stopped, because scripts would have used more than "
                           "the memory limit of {} MB.",
                           LuaHeap::limit / megabyte);
    case Offence::recursion:
        return "This script was stopped, because its events kept setting each other off.";
    case Offence::events:
        return "This script was stopped, because it raised too many events in one tick. Do they "
               "keep setting each other off?";
    case Offence::callbacks:
        return "This script was stopped, because it had too many timers, waits or hooks at once.";
    case Offence::busy:
        return "This script was stopped, because it did too much in one tick.";
    case Offence::time:
        return "This script was stopped, because it ran for too long without a wait.";
    default:
        return fmt::format("This script was stopped, because it ran past the limit of {} million "
                           "instructions. Is there a loop that never ends or waits?",
                           Guard::most_instructions / 1'000'000);
    }
}

std::string_view likely_meant(std::string_view word, std::span<const std::string_view> candidates) {
    std::string_view best;
    std::size_t fewest = word.size() > 64 ? 0 : 2 + word.size() / 5;
    for (const std::string_view candidate : candidates) {
        if (fewest == 0) {
            break;
        }
        if (const std::size_t edits = edits_between(word, candidate);
            edits < fewest && edits < word.size()) {
            fewest = edits;
            best = candidate;
        }
    }
    return best;
}

} // namespace romp
