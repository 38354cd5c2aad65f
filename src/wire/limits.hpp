// How much a station puts up with. docs/network.md lists the same.
#pragma once

#include <algorithm>
#include <cstddef>

namespace romp::wire {

struct Rate {
    double a_second = 0;
    double burst = 0; ///< How much can be saved up.
};

struct Limits {
    std::size_t biggest_from_joiner = 4 << 20;
    std::size_t biggest_from_host = 256 << 20;
    /// Bytes that may wait to be sent, besides the biggest message among them.
    std::size_t most_backlog = 32 << 20;
    /// Messages that have arrived, and that `receive` hasn't been asked for.
    std::size_t most_unread = 16'384;

    // From each joiner. Reliable ones beyond these wait their turn, and quick ones are dropped.
    Rate reliable_messages{600, 3000};
    Rate reliable_bytes{2 << 20, 8 << 20};
    Rate quick_messages{400, 2000};

    std::size_t most_links = 256;
    std::size_t most_handshakes = 64;
    Rate guesses_from_one{0.2, 5};
    Rate guesses_from_all{1, 20};
    Rate search_replies{50, 100};

    // These bound the work of one pump.
    int connections_a_pump = 8;
    int datagrams_a_pump = 2048;
    std::size_t link_bytes_a_pump = 2 << 20;

    double silent_seconds = 10;    ///< Also for the whole of a handshake.
    double stuck_seconds = 30;     ///< With a backlog of which nothing is taken.
    double farewell_seconds = 0.5; ///< That a station waits as it is destroyed.
};

/// A token bucket.
class Allowance {
public:
    explicit Allowance(Rate rate) : rate_(rate), left_(rate.burst) {}

    double left(double now) const {
        return std::min(rate_.burst, left_ + (now - counted_at_) * rate_.a_second);
    }

    /// It may go into debt.
    void spend(double amount, double now) {
        left_ = left(now) - amount;
        counted_at_ = now;
    }

    bool try_one(double now) {
        const bool can = left(now) >= 1;
        spend(can ? 1 : 0, now);
        return can;
    }

private:
    Rate rate_;
    double left_;
    double counted_at_ = 0;
};

} // namespace romp::wire
