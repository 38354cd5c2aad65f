#include "base/os.hpp"
#include "base/sidecar.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <fstream>
#include <utility>

namespace romp::os {
namespace {

constexpr int out_of_memory_status = 77;
/// One that is stuck uses no processor time, so it is given up on after this many times as long.
constexpr std::int64_t patience = 10;

bool send_all(int channel, std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = send(channel, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        bytes = bytes.subspan(std::max<ssize_t>(sent, 0));
    }
    return true;
}

bool send_message(int channel, std::span<const std::byte> bytes) {
    const std::array size{bytes.size()};
    return send_all(channel, std::as_bytes(std::span(size))) && send_all(channel, bytes);
}

bool receive_all(int channel, std::span<std::byte> into, const std::function<bool()>& give_up) {
    constexpr int glance_milliseconds = 20;
    while (!into.empty()) {
        if (give_up && give_up()) {
            return false;
        }
        pollfd waiting{.fd = channel, .events = POLLIN};
        if (poll(&waiting, 1, give_up ? glance_milliseconds : -1) <= 0) {
            continue;
        }
        const ssize_t got = read(channel, into.data(), into.size());
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return false;
        }
        into = into.subspan(std::max<ssize_t>(got, 0));
    }
    return true;
}

std::optional<Bytes> receive_message(int channel, std::size_t longest,
                                     const std::function<bool()>& give_up = {}) {
    std::array<std::size_t, 1> size{};
    if (!receive_all(channel, std::as_writable_bytes(std::span(size)), give_up) ||
        size[0] > longest) {
        return std::nullopt;
    }
    Bytes bytes(size[0]);
    return receive_all(channel, bytes, give_up) ? std::optional(std::move(bytes)) : std::nullopt;
}

/// It must not keep the parent's locks and pipes open, or write on its terminal. Gives the
/// channel's new number.
int keep_only(int channel) {
    constexpr int kept = STDERR_FILENO + 1;
    dup2(channel, kept);
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        dup2(nowhere, stream);
    }
    constexpr long close_range_call = 436; // Newer than the C library that Romp is built against.
    if (syscall(close_range_call, kept + 1, ~0U, 0) != 0) {
        for (int descriptor = kept + 1; descriptor < FD_SETSIZE; ++descriptor) {
            close(descriptor);
        }
    }
    return kept;
}

void limit_growth(std::size_t bytes) {
    std::size_t pages = 0;
    if (std::ifstream("/proc/self/statm") >> pages) {
        const rlim_t most = pages * sysconf(_SC_PAGESIZE) + bytes;
        const rlimit memory{most, most};
        setrlimit(RLIMIT_AS, &memory);
    }
    const rlimit no_dump{};
    setrlimit(RLIMIT_CORE, &no_dump);
}

[[noreturn]] void serve(int channel, const Sidecar::Answerer& answer,
                        const Sidecar::Allowance& allowance) {
    try {
        channel = keep_only(channel);
        limit_growth(allowance.bytes);
        std::signal(SIGPROF, SIG_DFL);
        // So that it never takes the processor from a frame.
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 2);
        while (const std::optional<Bytes> question = receive_message(channel, allowance.bytes)) {
            const itimerval time{.it_value = {.tv_sec = allowance.seconds}};
            setitimer(ITIMER_PROF, &time, nullptr);
            send_message(channel, answer(*question));
        }
    } catch (const std::bad_alloc&) {
        _exit(out_of_memory_status);
    } catch (...) {
        _exit(1);
    }
    _exit(0);
}

} // namespace

std::expected<Bytes, Sidecar::Mishap> Sidecar::ask(std::span<const std::byte> question,
                                                   const std::stop_token& stop) {
    if (process_ < 0 && !start()) {
        return answer_(question);
    }
    const std::int64_t deadline = coarse_milliseconds() + patience * 1000 * allowance_.seconds;
    const auto give_up = [&] { return stop.stop_requested() || coarse_milliseconds() > deadline; };
    if (send_message(channel_, question)) {
        if (std::optional<Bytes> answer = receive_message(channel_, allowance_.bytes, give_up)) {
            return *std::move(answer);
        }
    }
    const int status = end();
    if (stop.stop_requested()) {
        return std::unexpected(Mishap::stopped);
    }
    if (give_up() || (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF)) {
        return std::unexpected(Mishap::too_slow);
    }
    const bool ran_out = WIFEXITED(status) && WEXITSTATUS(status) == out_of_memory_status;
    return std::unexpected(ran_out ? Mishap::too_big : Mishap::crashed);
}

void Sidecar::dismiss() {
    if (process_ >= 0) {
        end();
    }
}

bool Sidecar::start() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return false;
    }
    process_ = fork();
    if (process_ == 0) {
        serve(ends[1], answer_, allowance_);
    }
    close(ends[1]);
    channel_ = ends[0];
    if (process_ < 0) {
        close(channel_);
    }
    return process_ > 0;
}

int Sidecar::end() {
    kill(process_, SIGKILL);
    int status = 0;
    while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    close(channel_);
    process_ = -1;
    return status;
}

} // namespace romp::os
