// One direction of a `BadLine`: it keeps each message until it is due, or loses it.
#pragma once

#include "base/random.hpp"
#include "wire/link.hpp"

namespace romp::wire {

class HoldUp {
public:
    explicit HoldUp(std::uint64_t seed = 0) : random_(seed) {}

    /// False if it is lost. Times are in seconds.
    bool put(Message message, double now, const BadLine& line);
    /// The next that is due.
    std::optional<Message> take(double now);

    bool is_empty() const { return held_.empty(); }
    void clear() { held_.clear(); }

private:
    Random random_;
    PooledMultimap<double, Message> held_; ///< By when each is due.
    double last_reliable_due_ = 0;
};

} // namespace romp::wire
