#include "wire/hold_up.hpp"

namespace romp::wire {
namespace {

/// TCP learns of a gap from the packets after it, and then needs a round trip to fill it.
constexpr float noticing_ms = 50;

} // namespace

bool HoldUp::put(Message message, double now, const BadLine& line) {
    const bool is_lost = random_.chance(line.loss_percent / 100);
    if (is_lost && message.lane == Lane::quick) {
        return false;
    }
    const float delay_ms = line.lag_ms / 2 + random_.between(0, line.jitter_ms) +
                           (is_lost ? noticing_ms + line.lag_ms : 0);
    double due = now + (delay_ms > 0 ? delay_ms / 1000.0 : 0);
    if (message.lane == Lane::reliable) {
        due = last_reliable_due_ = std::max(due, last_reliable_due_);
    }
    held_.emplace(due, std::move(message));
    return true;
}

std::optional<Message> HoldUp::take(double now) {
    if (held_.empty() || held_.begin()->first > now) {
        return std::nullopt;
    }
    return std::move(held_.extract(held_.begin()).mapped());
}

} // namespace romp::wire
