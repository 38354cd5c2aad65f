// Runs the modules, a frame at a time, until one of them says that it is time to stop.
#pragma once

#include "app/modules.hpp"

namespace romp {

enum class Pace : std::uint8_t {
    /// Each frame lasts as long as it really took.
    real_time,
    /// In real time, but in steps of exactly one tick, so that a replay plays the same anywhere.
    whole_ticks,
    /// One tick a frame, as fast as they come.
    unpaced,
};

/// A module that has a say in the frame loop.
class Pacer {
public:
    virtual ~Pacer() = default;
    virtual bool wants_to_quit() const { return false; }
    /// Whether this very step must be drawn, even if more are due.
    virtual bool wants_a_frame() const { return false; }
    /// Whether nobody can see the frames, so that a few a second are enough.
    virtual bool is_idle() const { return false; }
    /// The most frames a second, or 0 for no limit.
    virtual int frame_limit() const { return 0; }
};

/// One step of `seconds`, and the frame that shows it.
void run_frame(Modules& modules, float seconds);
void run_frames(Modules& modules, Pace pace);

} // namespace romp
