// The limits on one call into Lua. Once a script passes one, every instruction of it raises an
// error and nothing catches it, so neither `pcall` nor a coroutine nor `__close` can carry on.
//
// Lua raises errors with `longjmp`. A function here that takes a `lua_State*` may raise, so its
// callers must hold nothing that has a destructor.
#pragma once

#include "script/vm/heap.hpp"
#include "script/vm/stopwatch.hpp"

#include <lua.hpp>

#include <optional>
#include <utility>

namespace romp {

class CallObserver;
struct Binding;

enum class Offence : std::uint8_t {
    none,
    instructions,
    time,
    memory,
    recursion,
    events,
    callbacks,
    busy
};

struct Guard {
    /// For one load, hook or timer. Slow library calls and allocations count as instructions too.
    static constexpr std::int64_t most_instructions = 20'000'000;
    static constexpr int instructions_between_checks = 250;
    static constexpr int deepest_nesting = 24;
    /// A few single instructions can be made slow, such as comparing two huge strings. This is the
    /// last resort for those, and the one limit that depends on the machine.
    /// Instructions that were counted earn more, so that a slow machine stops no honest script.
    static constexpr double most_seconds = 0.5;
    static constexpr double seconds_per_instruction = 1e-7;

    /// The one for the call under way. Lua's memory can't hold it, since that moves between worlds.
    static inline thread_local Guard* current = nullptr; // NOLINT(*-non-const-global-variables)

    void* host = nullptr; ///< What operations act on.
    /// Told of each operation that is called, when there is one.
    CallObserver* observer = nullptr;
    LuaHeap::Payer payer = 0;
    int depth = 0;
    const Binding* bindings = nullptr;

    std::int64_t instructions_left = most_instructions;
    Offence offence = Offence::none;
    bool may_refuse = true;
    /// The size of the memory that it last asked for and didn't get.
    std::size_t refused = 0;
    /// What `wait` asked for.
    double wait_seconds = 0;

    Stopwatch stopwatch;
    double seconds = 0;

    static bool is_too_slow(double seconds, std::int64_t instructions) {
        return seconds > most_seconds + static_cast<double>(instructions) * seconds_per_instruction;
    }

    /// Counts work against the limit, and raises if the script has passed any.
    static void charge(lua_State* lua, std::int64_t instructions);
    [[noreturn]] static void stop(lua_State* lua, Offence offence);
    /// Call with what a protected call gave, to let an offence go on past it.
    static void check_caught(lua_State* lua, int status);

    /// Sets the hook that counts a thread's instructions, and tells the observer of its lines.
    static void watch(lua_State* thread, bool lines);
    static void* allocate(void* unused, void* block, std::size_t old_size, std::size_t size);
};

/// What is known of a coroutine. It is kept in the space that Lua leaves before each.
struct ThreadMarks {
    /// A script has seen it, so it can't be used again for another call.
    bool exposed = false;
    /// It was stopped inside the hook, and so would run `__close` with no hook to count it.
    bool stopped = false;

    static ThreadMarks& of(lua_State* thread) {
        return *static_cast<ThreadMarks*>(lua_getextraspace(thread));
    }
};

/// Sees into a running script. None of this may raise a Lua error.
class CallObserver {
public:
    virtual ~CallObserver() = default;
    /// The arguments are on the stack. It may answer in the operation's place, by pushing the
    /// results and giving their count.
    virtual std::optional<int> before(lua_State* lua, int operation) = 0;
    /// The arguments are still there, below the results.
    virtual void after(lua_State* lua, int operation, int arguments, int results) = 0;
    virtual bool wants_lines() const = 0;
    virtual void at_line(lua_State* lua, lua_Debug& frame) = 0;
};

/// While one of these lives memory is never refused, so C++ never meets an out-of-memory error.
class NeverRefused {
public:
    NeverRefused() : guard_(*Guard::current), before_(std::exchange(guard_.may_refuse, false)) {}
    ~NeverRefused() { guard_.may_refuse = before_; }
    NeverRefused(const NeverRefused&) = delete;
    NeverRefused& operator=(const NeverRefused&) = delete;

private:
    Guard& guard_;
    bool before_;
};

} // namespace romp
