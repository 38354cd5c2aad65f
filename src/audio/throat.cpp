#include "audio/throat.hpp"

#include "base/math.hpp"

#include <cmath>

namespace romp {
namespace {

/// A state-variable band-pass filter, with a gain of 1 at its peak.
class Formant {
public:
    float next(float input, float hertz, float narrowness) {
        low_ += 2 * pi * hertz / sample_rate * band_;
        band_ += 2 * pi * hertz / sample_rate * (input - low_ - band_ / narrowness);
        return band_ / narrowness;
    }

private:
    float low_ = 0;
    float band_ = 0;
};

/// With its jump rounded off over two samples (polyBLEP), so that it doesn't alias.
float sawtooth(float turns, float step) {
    const float after = std::max(1 - turns / step, 0.0f);
    const float before = std::max(1 - (1 - turns) / step, 0.0f);
    return 2 * turns - 1 + after * after - before * before;
}

} // namespace

void add(Samples& samples, const Utterance& utterance, Random& random) {
    constexpr float lips_hertz = 2700;
    const auto start = static_cast<std::size_t>(utterance.start_seconds * sample_rate);
    const auto count = static_cast<std::size_t>(utterance.moments.back().seconds * sample_rate);
    samples.resize(std::max(samples.size(), start + count));

    Formant jaw;
    Formant tongue;
    Formant lips;
    float turns = 0;
    float unevenness = 0;
    float mellow = 0;
    auto to = utterance.moments.begin() + 1;
    for (std::size_t index = 0; index < count; ++index) {
        const float seconds = static_cast<float>(index) / sample_rate;
        while (seconds > to->seconds && to + 1 != utterance.moments.end()) {
            ++to;
        }
        const Utterance::Moment& from = *(to - 1);
        const float share = eased(from.seconds, to->seconds, seconds);
        const auto now = [&](float Utterance::Moment::* value) {
            return glm::mix(from.*value, (*to).*value, share);
        };
        const float shake = std::sin(2 * pi * utterance.quaver_hertz * seconds);
        const float step = now(&Utterance::Moment::hertz) / sample_rate *
                           (1 + utterance.quaver * shake + 0.12f * unevenness);
        turns += step;
        if (turns >= 1) {
            turns -= 1;
            unevenness = utterance.rasp * random.between(-1, 1);
        }
        const float source = sawtooth(turns, step) * (1 + 0.6f * unevenness) +
                             utterance.breath * random.between(-3, 3);
        const float voiced = jaw.next(source, now(&Utterance::Moment::jaw_hertz), 4) +
                             0.9f * tongue.next(source, now(&Utterance::Moment::tongue_hertz), 6) +
                             0.25f * lips.next(source, lips_hertz, 7);
        mellow += 0.35f * (voiced - mellow);
        samples[start + index] +=
            mellow * now(&Utterance::Moment::level) * (1 - utterance.bleat * (0.5f - 0.5f * shake));
    }
}

} // namespace romp
