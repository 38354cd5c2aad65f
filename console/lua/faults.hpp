// What Lua calls an error: it is reported with its line, and the callback that it is in is given
// up. Compiled Lua has nothing that needs destroying, so that is a plain jump.
#pragma once

#include "play/program.hpp"

namespace romp::lua {

/// A line of the script, or "helpers.lua:12" for one of a module. It is one word, so that it costs
/// nothing until something fails.
struct Where {
    /// No script has so many lines, and no text lies so low in memory.
    static constexpr std::uintptr_t first_address = 1 << 21;

    // NOLINTBEGIN(*-explicit-constructor): compiled code names a line with a bare number.
    constexpr Where(int line = 0) : word(line) {}
    Where(const char* place) : word(reinterpret_cast<std::uintptr_t>(place)) {}
    // NOLINTEND(*-explicit-constructor)

    std::uintptr_t word;
};

[[noreturn, gnu::cold]] void fail(Text sentence, Where where);
[[noreturn, gnu::cold]] void fail_for_nil(Where where);

/// Ends a loop that would never end, as a PC does.
class Patience {
public:
    bool runs_out() { return --rounds_left_ == 0; }
    void spend(Where where) {
        if (runs_out()) {
            fail("This loop never ends. Does it need a wait()?", where);
        }
    }

private:
    int rounds_left_ = 2'000'000;
};

/// Of the outermost callback that is under way.
struct Outset {
    std::uintptr_t stack_top = 0;
    std::uintptr_t stack_floor = 0;
    /// For loops that may wait, and so can't count their own rounds.
    Patience patience;
};
inline Outset outset; // NOLINT(*-non-const-global-variables): callbacks are given nothing else.

/// Comes before a call that may be recursive. The optimiser may have made a loop of that.
[[gnu::always_inline]] inline void check_depth(Where where) {
    if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) < outset.stack_floor ||
        outset.patience.runs_out()) {
        fail("Functions are calling each other too deeply.", where);
    }
}

void attempt(void (*deed)(const void* with), const void* with);

/// Returns when `deed` does, or when it fails.
template <class Deed>
void attempt(const Deed& deed) {
    attempt(
        [](const void* with) {
            // The copy is on the part of the stack where the collector looks.
            const Deed own = *static_cast<const Deed*>(with);
            own();
        },
        &deed);
}

template <class Lambda, class Result, class... Parameters>
auto callback(Lambda lambda, Result (Lambda::* /*call*/)(Parameters...) const) {
    return [lambda](Parameters... each) {
        if constexpr (std::is_void_v<Result>) {
            attempt([lambda, &each...] { lambda(each...); });
        } else {
            Result result;
            attempt([lambda, &each..., &result] { result = lambda(each...); });
            return result;
        }
    };
}

/// For a hook or a timer: each call of it is an `attempt`.
template <class Lambda>
auto callback(Lambda lambda) {
    return callback(lambda, &Lambda::operator());
}

} // namespace romp::lua
