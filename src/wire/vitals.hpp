// How well a link is doing. Each end sends the other a pulse now and then, which keeps it alive,
// times the round trip and tells whether datagrams get through.
#pragma once

#include "wire/packing.hpp"

#include <optional>

namespace romp::wire {

class Vitals {
public:
    /// Times are in seconds.
    Bytes make_pulse(double now, bool hears_datagrams);
    void take_pulse(View pulse, double now);
    /// Of the other end's datagrams, this many more were sent, and this many more came.
    void count_datagrams(std::uint64_t sent, std::uint64_t came);

    /// Whether the other end last said that it gets this one's datagrams.
    bool is_heard() const { return is_heard_; }
    float round_trip_ms() const;
    float loss_percent() const;

private:
    /// Microseconds on the other end's clock, from 1 up.
    std::uint64_t their_stamp_ = 0;
    double their_stamp_came_at_ = 0;
    std::uint64_t own_stamp_ = 0;
    bool is_heard_ = false;
    PooledList<float> trips_ms_; ///< The latest few.
    /// Both fade with each pulse.
    double sent_ = 0;
    double came_ = 0;
};

} // namespace romp::wire
