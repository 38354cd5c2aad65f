#include "base/os_foreign_code.hpp"

#include <sys/syscall.h>
#include <unistd.h>

#include <csetjmp>
#include <csignal>
#include <ctime>

// NOLINTBEGIN(*-non-const-global-variables, *-setjmp-longjmp, *-union-access): it is all signals.
namespace romp::os {
namespace {

constexpr int glances_a_second = 4;
constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};

struct ForeignCall {
    sigjmp_buf way_back{};
    volatile std::sig_atomic_t is_in_own_code = 0;
    volatile std::sig_atomic_t glances = 0;
    volatile Crash crash = Crash::none;
};

thread_local ForeignCall* volatile foreign_call = nullptr;
std::array<struct sigaction, NSIG> earlier_handlers;

[[noreturn]] void jump_back(Crash crash) {
    foreign_call->crash = crash;
    siglongjmp(foreign_call->way_back, 1);
}

void on_crash(int signal) {
    if (foreign_call == nullptr) {
        sigaction(signal, &earlier_handlers.at(signal), nullptr);
        raise(signal);
        return;
    }
    // The C library aborts with its own locks held.
    if (foreign_call->is_in_own_code != 0 || signal == SIGABRT) {
        constexpr std::string_view message =
            "romp: The game's C++ code crashed, and the game had to stop.\n";
        std::ignore = write(STDERR_FILENO, message.data(), message.size());
        _exit(1);
    }
    jump_back(signal == SIGFPE                        ? Crash::bad_sum
              : signal == SIGSEGV || signal == SIGBUS ? Crash::bad_address
                                                      : Crash::trap);
}

void on_glance(int /*signal*/) {
    if (foreign_call == nullptr) {
        return;
    }
    foreign_call->glances = foreign_call->glances + 1;
    if (foreign_call->glances > most_foreign_seconds * glances_a_second &&
        foreign_call->is_in_own_code == 0) {
        jump_back(Crash::endless);
    }
}

bool install_handlers() {
    // The signal isn't blocked while it is handled, so a jump has no mask to put back.
    struct sigaction action{};
    action.sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART;
    action.sa_handler = on_crash;
    for (const int signal : crash_signals) {
        sigaction(signal, &action, &earlier_handlers.at(signal));
    }
    action.sa_handler = on_glance;
    return sigaction(SIGVTALRM, &action, nullptr) == 0;
}

/// A thread's spare stack, for when its own has overflowed, and a timer on its processor time.
class Vigil {
public:
    Vigil() {
        if (stack_t stack{}; sigaltstack(nullptr, &stack) == 0 && stack.ss_flags == SS_DISABLE) {
            spare_stack_.resize(std::size_t{1} << 17);
            stack = {.ss_sp = spare_stack_.data(), .ss_size = spare_stack_.size()};
            sigaltstack(&stack, nullptr);
        }
        sigevent event{};
        event.sigev_notify = SIGEV_THREAD_ID;
        event.sigev_signo = SIGVTALRM;
        event._sigev_un._tid = static_cast<int>(syscall(SYS_gettid));
        has_timer_ = timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) == 0;
        if (const timespec period{0, 1'000'000'000 / glances_a_second}; has_timer_) {
            const itimerspec always{period, period};
            timer_settime(timer_, 0, &always, nullptr);
        }
    }

    ~Vigil() {
        if (has_timer_) {
            timer_delete(timer_);
        }
        if (const stack_t none{.ss_flags = SS_DISABLE}; !spare_stack_.empty()) {
            sigaltstack(&none, nullptr);
        }
    }

    Vigil(const Vigil&) = delete;
    Vigil& operator=(const Vigil&) = delete;

private:
    std::vector<std::byte> spare_stack_;
    timer_t timer_{};
    bool has_timer_ = false;
};

} // namespace

Crash run_foreign(void (*code)(void* data), void* data) {
    [[maybe_unused]] static const bool has_handlers = install_handlers();
    thread_local const Vigil vigil;
    ForeignCall call;
    ForeignCall* const outer = foreign_call;
    if (sigsetjmp(call.way_back, 0) == 0) {
        foreign_call = &call;
        try {
            code(data);
        } catch (...) {
            call.crash = Crash::exception;
        }
    }
    foreign_call = outer;
    return call.crash;
}

std::string_view cause_of(Crash crash) {
    constexpr auto causes = std::to_array<std::string_view>(
        {"", "It used a bad address, or called itself too deeply.", "It divided by zero.",
         "It reached a trap.", "It threw an exception.", "It ran for too long without returning."});
    return causes.at(std::to_underlying(crash));
}

OwnCode::OwnCode() {
    foreign_call->is_in_own_code = 1;
}

OwnCode::~OwnCode() {
    foreign_call->is_in_own_code = 0;
}

} // namespace romp::os
// NOLINTEND(*-non-const-global-variables, *-setjmp-longjmp, *-union-access)
