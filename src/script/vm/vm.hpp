// One sandboxed Lua state. Every call runs in a coroutine of its own and under a `Guard`, so it can
// wait, fail or be stopped without harm to the rest.
#pragma once

#include "base/error.hpp"
#include "script/vm/guard.hpp"

#include <span>

namespace romp {

/// A Lua value that C++ keeps. It is a plain number, so it can be in a snapshot.
enum class LuaRef : int { none = 0 };

/// A C function for scripts, under a name such as "play.spawn". It has its index as an upvalue.
struct Binding {
    std::string name;
    lua_CFunction function = nullptr;
    std::vector<std::string> parameters; ///< Their names, for errors.
};

class Vm {
public:
    /// Everything but the constructor needs one of these to be alive.
    class Turn {
    public:
        explicit Turn(const Vm& vm);
        ~Turn() { Guard::current = interrupted_; }
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;

    private:
        LuaHeap::Turn heap_;
        Guard engine_;
        Guard* interrupted_;
    };

    struct Caller {
        LuaHeap::Payer payer = 1;
        CallObserver* observer = nullptr;
    };

    struct Outcome {
        enum class Kind : std::uint8_t { returned, waiting, failed, stopped };

        Kind kind = Kind::returned;
        int results = 0;              ///< How many were left on the caller's stack.
        LuaRef thread = LuaRef::none; ///< To `resume` or `release`, when it is waiting,
        double seconds = 0;           ///< and for how long.
        Offence offence = Offence::none;
        Error error;
        std::int64_t instructions = 0;
    };

    /// `bindings` and `host` must outlive it.
    Vm(std::span<const Binding> bindings, void* host);

    /// For the engine's own pushing and popping, outside any call.
    lua_State* stack() const { return lua_; }

    /// Pushes the function for a chunk of text. `title` names it in errors.
    Result<> compile(lua_State* lua, std::string_view text, const std::string& title) const;
    /// Pushes one of the values that the files of prelude/ offer.
    static void push_from_prelude(lua_State* lua, const char* name);

    /// Pops a function and its arguments from `lua`, calls it, and leaves at most `most_results`.
    Outcome call(lua_State* lua, int arguments, const Caller& caller, int most_results = 0) const;
    /// Pops a thread that is waiting from `stack()`, and carries it on.
    Outcome resume(const Caller& caller) const;
    /// For a C function to return: the call waits, and so do any coroutines on the way to it.
    static int wait(lua_State* lua, double seconds);

    /// Pops the value.
    static LuaRef keep(lua_State* lua);
    static void push(lua_State* lua, LuaRef ref);
    void release(LuaRef ref) const;
    void collect_garbage() const;

    /// Of the values that can be reached from the list on top of the stack, which it pops. It is
    /// the same wherever they lie in memory, and however their script was laid out.
    std::uint64_t hash_values() const;

private:
    Outcome run(lua_State* lua, int arguments, const Caller& caller, int most_results) const;

    std::span<const Binding> bindings_;
    void* host_;
    LuaHeap heap_;
    lua_State* lua_ = nullptr;
};

} // namespace romp
