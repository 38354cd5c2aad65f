#include "audio/synth.hpp"

#include "base/math.hpp"

#include <cmath>
#include <span>
#include <utility>

namespace romp {
namespace {

constexpr float seconds_per_sample = 1.0f / sample_rate;
/// Above this a tone is barely heard, and would alias when played higher.
constexpr float highest_hertz = 14'000;

std::size_t count_of(float seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

std::span<float> stretch(Samples& samples, float start_seconds, float seconds) {
    const std::size_t start = count_of(start_seconds);
    samples.resize(std::max(samples.size(), start + count_of(seconds)));
    return std::span(samples).subspan(start, count_of(seconds));
}

/// What to multiply by at each sample, to end up multiplied by `ratio` after `seconds`.
float per_sample(float ratio, float seconds) {
    return std::pow(ratio, seconds_per_sample / seconds);
}

float fade_per_sample(float ring_seconds) {
    return per_sample(0.001f, ring_seconds);
}

class Envelope {
public:
    Envelope(float level, float swell_seconds, float ring_seconds)
        : level_(level), swell_step_(seconds_per_sample / swell_seconds),
          fade_(fade_per_sample(ring_seconds)) {}

    float next() {
        if (swell_ < 1) {
            swell_ += swell_step_;
            return level_ * eased(0, 1, swell_);
        }
        return level_ *= fade_;
    }

private:
    float level_;
    float swell_ = 0;
    float swell_step_;
    float fade_;
};

} // namespace

// A two-pole resonator, which needs no sine for each sample.
void add(Samples& samples, const Partial& mode) {
    if (mode.hertz > highest_hertz) {
        return;
    }
    const double angle = 2 * pi * mode.hertz * seconds_per_sample;
    const double fade = fade_per_sample(mode.ring_seconds);
    const double push = 2 * fade * std::cos(angle);
    const double pull = fade * fade;
    double now = 0;
    double before = -mode.level * std::sin(angle) / fade;
    for (float& sample : stretch(samples, mode.start_seconds, mode.ring_seconds)) {
        sample += static_cast<float>(now);
        before = std::exchange(now, push * now - pull * before);
    }
}

// Chamberlin's state-variable filter, which stays smooth while its frequency moves.
void add(Samples& samples, const Noise& noise, Random& random) {
    constexpr float highest_stable_step = 0.8f;
    const float seconds = noise.swell_seconds + noise.ring_seconds;
    const float bend = per_sample(noise.bend, seconds);
    const float damping = 1 / noise.narrowness;
    float step = std::min(2 * pi * noise.hertz * seconds_per_sample, highest_stable_step);
    // A narrow or low band lets less through; this makes `level` mean the same for all.
    const float level = noise.level * std::sqrt(2 * damping / step);
    Envelope envelope(level, noise.swell_seconds, noise.ring_seconds);
    float low = 0;
    float band = 0;
    float mellow = 0;
    for (float& sample : stretch(samples, noise.start_seconds, seconds)) {
        low += step * band;
        band += step * (random.between(-1, 1) - low - damping * band);
        step = std::min(step * bend, highest_stable_step);
        // On its own the band leaves a hiss above it.
        mellow += step * (band - mellow);
        sample += mellow * envelope.next();
    }
}

void add(Samples& samples, const Slide& slide) {
    Envelope envelope(slide.level, slide.swell_seconds, slide.ring_seconds);
    const float settle = per_sample(1 / std::numbers::e_v<float>, slide.slide_seconds);
    float gap = slide.from_hertz - slide.to_hertz;
    float turns = 0;
    float seconds = 0;
    for (float& sample :
         stretch(samples, slide.start_seconds, slide.swell_seconds + slide.ring_seconds)) {
        sample += envelope.next() * std::sin(2 * pi * turns);
        const float wobble = 1 + slide.wobble * std::sin(2 * pi * slide.wobble_hertz * seconds);
        turns += (slide.to_hertz + gap) * wobble * seconds_per_sample;
        turns -= turns >= 1 ? 1.0f : 0.0f;
        gap = std::abs(gap) < 0.01f ? 0 : gap * settle;
        seconds += seconds_per_sample;
    }
}

float peak_of(const Samples& samples) {
    float loudest = 0;
    for (const float sample : samples) {
        loudest = std::max(loudest, std::abs(sample));
    }
    return loudest;
}

Samples finished(Samples samples, float peak) {
    constexpr float fade_samples = 0.004f * sample_rate;
    const float scale = peak / std::max(peak_of(samples), 1e-6f);
    auto left = static_cast<float>(samples.size());
    for (float& sample : samples) {
        left -= 1;
        sample *= scale * std::min(left / fade_samples, 1.0f);
    }
    return samples;
}

Samples looped(Samples samples, float seconds) {
    const std::size_t length = count_of(seconds);
    for (std::size_t late = length; late < samples.size(); ++late) {
        samples[late % length] += samples[late];
    }
    samples.resize(length);
    return samples;
}

Samples snatch_of(Samples loop, float seconds) {
    loop.resize(count_of(seconds));
    float along = 0;
    for (float& sample : loop) {
        sample *= eased(0, 0.1f, along) * eased(1, 0.6f, along);
        along += seconds_per_sample / seconds;
    }
    return loop;
}

} // namespace romp
