#include "app/modules/frame_clock.hpp"

#include "base/files.hpp"

#include <fmt/format.h>

namespace romp {

void FrameClock::present() {
    if (++shown_ == 1) {
        or_throw(
            write_standard_output(fmt::format("first frame at {}\n", time_once_drawn().count())));
    } else if (shown_ == warm_up_frames) {
        warmed_up_ = time_once_drawn();
    } else if (shown_ == warm_up_frames + timed_frames_) {
        const std::chrono::duration<double, std::milli> all = time_once_drawn() - warmed_up_;
        or_throw(write_standard_output(fmt::format("milliseconds {}\ntriangles {}\n",
                                                   all.count() / timed_frames_,
                                                   picture_->renderer().stats().triangles)));
    }
}

std::chrono::nanoseconds FrameClock::time_once_drawn() const {
    picture_->renderer().wait();
    return std::chrono::steady_clock::now().time_since_epoch();
}

} // namespace romp
