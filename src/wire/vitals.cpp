#include "wire/vitals.hpp"

namespace romp::wire {
namespace {

constexpr double microseconds = 1e6;
/// The middle one counts, so that one slow frame at either end doesn't.
constexpr std::size_t trips_kept = 5;
constexpr double kept_each_pulse = 0.93;

} // namespace

Bytes Vitals::make_pulse(double now, bool hears_datagrams) {
    sent_ *= kept_each_pulse;
    came_ *= kept_each_pulse;
    own_stamp_ = std::max(own_stamp_ + 1, static_cast<std::uint64_t>(now * microseconds));
    // Their own stamp goes back, moved on by as long as it has waited here.
    const auto waited = static_cast<std::uint64_t>((now - their_stamp_came_at_) * microseconds);
    return Packer()
        .number(own_stamp_)
        .number(their_stamp_ == 0 ? 0 : their_stamp_ + waited)
        .number<std::uint8_t>(hears_datagrams)
        .done();
}

void Vitals::take_pulse(View pulse, double now) {
    Unpacker in(pulse);
    const auto stamp = in.number<std::uint64_t>();
    const auto echo = in.number<std::uint64_t>();
    const bool hears = in.number<std::uint8_t>() != 0;
    if (!in.is_sound() || stamp <= their_stamp_) {
        return;
    }
    their_stamp_ = stamp;
    their_stamp_came_at_ = now;
    is_heard_ = hears;
    if (echo != 0) {
        if (trips_ms_.size() == trips_kept) {
            trips_ms_.erase(trips_ms_.begin());
        }
        const double seconds = now - static_cast<double>(echo) / microseconds;
        trips_ms_.push_back(static_cast<float>(std::max(seconds, 0.0) * 1000));
    }
}

void Vitals::count_datagrams(std::uint64_t sent, std::uint64_t came) {
    sent_ += static_cast<double>(sent);
    came_ += static_cast<double>(came);
}

float Vitals::round_trip_ms() const {
    PooledList<float> in_order = trips_ms_;
    std::ranges::sort(in_order);
    return in_order.empty() ? 0 : in_order[(in_order.size() - 1) / 2];
}

float Vitals::loss_percent() const {
    return sent_ > came_ ? static_cast<float>(100 * (1 - came_ / sent_)) : 0;
}

} // namespace romp::wire
