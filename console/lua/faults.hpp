// What Lua calls an error: it is reported with its line, and the callback that it is in is given
// up. Compiled Lua has nothing that needs destroying, so that is a plain jump.
#pragma once

#include "play/program.hpp"

namespace romp::lua {

/// A line of the script, or of a module that it requires.
struct Where {
    constexpr Where(int number = 0, const char* title = nullptr) : line(number), module(title) {}

    int line;
    const char* module;
};

[[noreturn, gnu::cold]] void fail(Text sentence, Where where);
[[noreturn, gnu::cold]] void fail_for_nil(Where where);

/// Ends a loop that would never end, as a PC does.
class Patience {
public:
    void spend(Where where) {
        if (--rounds_left_ == 0) {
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

/// Comes before a call that may be recursive.
[[gnu::always_inline]] inline void check_depth(Where where) {
    if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) < outset.stack_floor) {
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
