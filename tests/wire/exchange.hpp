// A host and a joiner on loopback, with a clock that moves only when a test says so.
#pragma once

#include "base/random.hpp"
#include "wire/station.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace romp::wire::test {

inline Bytes bytes_of(std::string_view text) {
    return {std::from_range, std::as_bytes(std::span(text))};
}

inline Bytes noise(std::size_t size, Random& random) {
    Bytes bytes(size);
    for (std::byte& byte : bytes) {
        byte = static_cast<std::byte>(random.next());
    }
    return bytes;
}

inline std::vector<Bytes> all_from(Link& link) {
    std::vector<Bytes> all;
    while (auto message = link.receive()) {
        all.push_back(std::move(message->bytes));
    }
    return all;
}

inline Terms terms_with(std::string password = {}) {
    return {.version = "1.0", .dialect = 7, .password = std::move(password)};
}

struct Exchange {
    double now = 0;
    Stopwatch watch = [this] { return now; };
    Station host;
    Station joiner;
    std::uint16_t port = or_throw(host.listen({"127.0.0.1", 0}));
    /// Whatever else must be pumped.
    std::function<void()> also = [] {};
    std::unique_ptr<Link> up;   ///< The joiner's end.
    std::unique_ptr<Link> down; ///< The host's.

    static Limits hasty(Limits limits = {}) {
        limits.farewell_seconds = 0;
        return limits;
    }

    explicit Exchange(const Limits& limits = {}, const Terms& hosts = terms_with(),
                      const Terms& joiners = terms_with(), const Limits& joiners_limits = {})
        : host(hosts, hasty(limits), watch), joiner(joiners, hasty(joiners_limits), watch) {}

    void pump() {
        joiner.pump();
        also();
        host.pump();
        also();
    }

    /// It gives up only after long enough for the slowest machine.
    [[nodiscard]] bool until(const std::function<bool()>& is_done) {
        const Stopwatch waited = real_stopwatch();
        for (pump(); !is_done(); pump()) {
            if (waited() > 30) {
                return false;
            }
            std::this_thread::sleep_for(std::chrono::microseconds(100));
        }
        return true;
    }

    void pass(double seconds, double step = 0.05) {
        for (int left = static_cast<int>(std::lround(seconds / step)); left > 0; --left) {
            now += step;
            pump();
        }
    }

    /// Gives why not, if it can't.
    std::optional<Ending> join(std::optional<std::uint16_t> by_way_of = {}) {
        down.reset();
        up = joiner.connect({"127.0.0.1", by_way_of.value_or(port)});
        EXPECT_TRUE(until([&] {
            down = down ? std::move(down) : host.accept();
            return up->ending() || (down && up->is_open());
        }));
        pass(up->ending() ? 0 : 0.5);
        return up->ending();
    }

    /// The next `count` messages.
    std::vector<Bytes> await(Link& link, std::size_t count) {
        std::vector<Bytes> all;
        EXPECT_TRUE(until([&] {
            all.append_range(all_from(link));
            return all.size() >= count || link.ending();
        }));
        return all;
    }

    Ending await_end(const Link& link) {
        EXPECT_TRUE(until([&] { return link.ending().has_value(); }));
        return link.ending().value_or(Ending{});
    }
};

} // namespace romp::wire::test
