// The three things that every sound is made of: ringing modes, bursts of noise and sliding tones.
// A `ring_seconds` is the time to die away by 60 dB.
#pragma once

#include "base/random.hpp"

#include <vector>

namespace romp {

inline constexpr int sample_rate = 48'000;

/// Mono, within -1 to 1 once finished.
using Samples = std::vector<float>;

/// One way that a struck thing vibrates: a sine wave that dies away.
struct Partial {
    float hertz = 440;
    float level = 1;
    float ring_seconds = 0.2f;
    float start_seconds = 0;
};

/// A band of noise that swells, then dies away.
struct Noise {
    float hertz = 1000;
    float bend = 1;       ///< What `hertz` has been multiplied by at the end.
    float narrowness = 1; ///< The filter's Q.
    float level = 1;
    float swell_seconds = 0.0005f;
    float ring_seconds = 0.02f;
    float start_seconds = 0;
};

/// A tone that slides to another pitch, quickly at first.
struct Slide {
    float from_hertz = 440;
    float to_hertz = 440;
    float slide_seconds = 0.05f; ///< To get two thirds of the way.
    float level = 1;
    float swell_seconds = 0.002f;
    float ring_seconds = 0.2f;
    float start_seconds = 0;
    float wobble = 0; ///< As a fraction of the pitch.
    float wobble_hertz = 12;
};

/// Each makes `samples` longer if it must.
void add(Samples& samples, const Partial& mode);
void add(Samples& samples, const Noise& noise, Random& random);
void add(Samples& samples, const Slide& slide);

float peak_of(const Samples& samples);

/// Scales the loudest sample to `peak`, and fades the very end so that it doesn't click.
Samples finished(Samples samples, float peak);
/// Cuts it to a length, and lays what rings on past the end over the start.
Samples looped(Samples samples, float seconds);
/// A moment of a loop, which swells and dies away.
Samples snatch_of(Samples loop, float seconds);

} // namespace romp
