// Times work on this thread cheaply enough to be asked after every few instructions. The
// processor's own clock is slow to read, so it is read only when a coarse one has moved.
#pragma once

#include "base/os.hpp"

#include <utility>

namespace romp {

class Stopwatch {
public:
    /// The processor's seconds since the last lap that wasn't 0. The first is always 0.
    double lap() {
        const std::int64_t glance = os::coarse_milliseconds();
        if (std::exchange(last_glance_, glance) == glance) {
            return 0;
        }
        const double now = os::thread_seconds();
        const double before = std::exchange(last_reading_, now);
        return before < 0 ? 0 : now - before;
    }

private:
    std::int64_t last_glance_ = -1;
    double last_reading_ = -1;
};

} // namespace romp
