// Functions as values, functions that wait, and modules.
#pragma once

#include "lua/heap.hpp"
#include "lua/values.hpp"

#include <coroutine>
#include <utility>

namespace romp::lua {

template <class Signature>
struct Closure;

template <class Result, class... Parameters>
struct Closure<Result(Parameters...)> {
    Result (*code)(const Closure& self, Parameters... each) = nullptr;
    /// A function with a name is made into a closure wherever it is used. Those all have this the
    /// same, and not 0, so that they are equal.
    int origin = 0;

    Result operator()(Parameters... each) const { return code(*this, each...); }
};

template <class Kind, class Lambda>
Kind* close(int origin, Lambda lambda) {
    struct Closed : Kind {
        Lambda captured;
    };
    Closed* const closed = make<Closed>(Kind{}, lambda);
    closed->code = [](const auto& self, auto... each) {
        return static_cast<const Closed&>(self).captured(each...);
    };
    closed->origin = origin;
    return closed;
}

/// For a function that is never called.
template <class Kind>
Kind* close(int origin) {
    Kind* const closed = make<Kind>();
    closed->origin = origin;
    return closed;
}

/// Of a coroutine that starts at once, and whose frame the collector takes.
struct Promise {
    std::coroutine_handle<> handle;
    /// Whichever called it, and goes on when it is done.
    Promise* caller = nullptr;

    static void* operator new(std::size_t bytes) { return allocate(bytes); }
    static void operator delete(void* /*frame*/) {}
    std::suspend_never initial_suspend() const { return {}; }
    std::suspend_always final_suspend() const noexcept { return {}; }
    void unhandled_exception() const {}
};

/// A call of a function that may wait.
template <class Result>
struct Task {
    struct promise_type : Promise { // NOLINT(readability-identifier-naming): the language's name.
        Result result{};

        promise_type() = default;
        Task get_return_object() {
            handle = std::coroutine_handle<promise_type>::from_promise(*this);
            return {this};
        }
        void return_value(Result given) { result = given; }
    };

    promise_type* promise = nullptr;

    bool await_ready() const { return promise->handle.done(); }
    void await_suspend(auto caller) const { promise->caller = &caller.promise(); }
    Result await_resume() const { return promise->result; }
};

struct Wait {
    Number seconds;

    bool await_ready() const { return false; }
    void await_suspend(auto waiter) const { resume_later(waiter.promise()); }
    void await_resume() const {}

    void resume_later(Promise& waiter) const;
};

/// Whether a module has been run.
class Once {
public:
    /// True the first time, and then `end` must follow.
    bool begin(Where where) {
        if (has_begun_ && !has_ended_) {
            fail("That script is required before it has finished starting.", where);
        }
        return !std::exchange(has_begun_, true);
    }
    void end() { has_ended_ = true; }

private:
    bool has_begun_ = false;
    bool has_ended_ = false;
};

} // namespace romp::lua
