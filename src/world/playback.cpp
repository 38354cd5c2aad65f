#include "world/playback.hpp"

#include "base/math.hpp"

#include <cmath>

namespace romp {

double Playback::played(double now) const {
    return start + speed * std::max(now - clock_at(began), 0.0);
}

float Playback::seconds_into(float length, double now) const {
    return static_cast<float>(loops && length > 0 ? std::fmod(played(now), length)
                                                  : std::min<double>(played(now), length));
}

float Playback::amount(double now) const {
    return fade_seconds > 0 ? eased(0, fade_seconds, static_cast<float>(now - clock_at(began))) : 1;
}

} // namespace romp
