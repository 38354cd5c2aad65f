#include "lua/faults.hpp"

namespace romp::lua {
namespace {

/// How much of the stack scripts may use. Frames are far bigger on a PC.
constexpr std::uintptr_t stack_room = sizeof(void*) == 4 ? 16 * 1024 : 128 * 1024;

/// What `__builtin_setjmp` fills in.
using Exit = std::array<void*, 5>;
Exit* innermost_exit = nullptr; // NOLINT(*-non-const-global-variables): it mirrors the stack.

} // namespace

void fail(Text sentence, Where where) {
    if (where.word >= Where::first_address) {
        console::fault(Line(std::bit_cast<const char*>(where.word)) + ": " + sentence);
    } else {
        console::fault(sentence, static_cast<int>(where.word));
    }
    __builtin_longjmp(innermost_exit->data(), 1);
}

void fail_for_nil(Where where) {
    fail("Something here is nil, where a value is needed.", where);
}

void attempt(void (*deed)(const void* with), const void* with) {
    Exit exit;
    Exit* const outer = innermost_exit;
    const auto here = reinterpret_cast<std::uintptr_t>(&exit);
    if (outer == nullptr) {
        outset = {here, here - stack_room};
    } else if (here < outset.stack_floor) {
        return console::fault("Hooks are calling each other too deeply.");
    }
    innermost_exit = &exit;
    if (__builtin_setjmp(exit.data()) == 0) {
        deed(with);
    }
    innermost_exit = outer;
}

} // namespace romp::lua
