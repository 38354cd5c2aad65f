// What a sound is like, in numbers.
#pragma once

#include "audio/synth.hpp"

#include <cmath>
#include <numbers>

namespace romp::test {

inline double energy(const Samples& samples) {
    double sum = 0;
    for (const float sample : samples) {
        sum += sample * sample;
    }
    return sum;
}

/// The root-mean-square frequency: by Parseval, the energy of the slope over that of the signal.
inline double typical_hertz(const Samples& samples) {
    double slope = 0;
    for (std::size_t at = 1; at < samples.size(); ++at) {
        slope += std::pow(samples[at] - samples[at - 1], 2);
    }
    return std::asin(std::sqrt(slope / energy(samples)) / 2) * sample_rate / std::numbers::pi;
}

/// When all but a thousandth of the energy has gone, which is a fall of 30 dB.
inline double decay_seconds(const Samples& samples) {
    double left = energy(samples) * 0.999;
    std::size_t at = 0;
    for (; left > 0; ++at) {
        left -= samples[at] * samples[at];
    }
    return static_cast<double>(at) / sample_rate;
}

} // namespace romp::test
