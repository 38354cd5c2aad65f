// A recorded WAV file, and what can be measured from it.
#pragma once

#include "audio/measures.hpp"
#include "audio/mixer.hpp"
#include "support/scratch.hpp"

#include <cstring>
#include <numeric>

namespace romp::test {

struct Ears {
    Samples left;
    Samples right;

    Ears between(double from_seconds, double to_seconds) const {
        const auto part = [&](const Samples& ear) {
            EXPECT_LE(std::lround(to_seconds * sample_rate), std::ssize(ear));
            const auto at = [&](double seconds) {
                return ear.begin() + std::min(std::lround(seconds * sample_rate), std::ssize(ear));
            };
            return Samples(at(from_seconds), at(to_seconds));
        };
        return {part(left), part(right)};
    }
    double both() const { return energy(left) + energy(right); }
};

/// By the WAV specification's plain 44-byte layout.
inline Ears read_wav(const std::string& bytes) {
    const auto read = [&]<class Number>(std::size_t at, Number number) {
        std::memcpy(&number, &bytes.at(at), sizeof number);
        return number;
    };
    EXPECT_EQ(bytes.substr(8, 4), "WAVE");
    EXPECT_EQ(read(24, std::int32_t{}), 48'000);
    EXPECT_EQ(read(40, std::uint32_t{}), bytes.size() - 44);
    Ears ears;
    for (std::size_t at = 44; at < bytes.size(); at += 4) {
        ears.left.push_back(static_cast<float>(read(at, std::int16_t{})) / 32768);
        ears.right.push_back(static_cast<float>(read(at + 2, std::int16_t{})) / 32768);
    }
    return ears;
}

inline Ears recording_of(const Mixer& mixer) {
    const Scratch scratch;
    EXPECT_TRUE(mixer.save_wav(scratch / "sound.wav"));
    return read_wav(scratch.read("sound.wav"));
}

inline double decibels(double energy, double beside) {
    return 10 * std::log10(energy / beside);
}

/// The octave round `hertz`: two of the band-pass filters in Bristow-Johnson's "Audio EQ Cookbook".
inline Samples octave(Samples samples, double hertz) {
    const double angle = 2 * std::numbers::pi * hertz / sample_rate;
    const double width = std::sin(angle) / 2;
    const double push = 2 * std::cos(angle);
    for (int pass = 0; pass < 2; ++pass) {
        double first = 0;
        double second = 0;
        for (float& sample : samples) {
            const double now = (sample + push * first - (1 - width) * second) / (1 + width);
            sample = static_cast<float>(width * (now - second));
            second = first;
            first = now;
        }
    }
    return samples;
}

/// T20 in the octave round 1 kHz: three times as long as Schroeder's backward integral takes to
/// fall from -5 to -25 dB. It starts just after the sound that came straight, which is the loudest.
inline double reverberation_seconds(const Ears& ears) {
    const Samples left = octave(ears.left, 1000);
    const Samples right = octave(ears.right, 1000);
    std::vector<double> to_come(left.size() + 1);
    for (std::size_t at = left.size(); at-- > 0;) {
        to_come[at] = to_come[at + 1] + left[at] * left[at] + right[at] * right[at];
    }
    const auto start = std::ranges::max_element(left) - left.begin() + sample_rate / 50;
    const auto fallen_by = [&](double fall) {
        const double level = to_come.at(start) * std::pow(10, -fall / 10);
        return std::ranges::lower_bound(to_come, level, std::greater());
    };
    return 3.0 * static_cast<double>(fallen_by(25) - fallen_by(5)) / sample_rate;
}

/// The shift of the right ear that best matches the left, in seconds.
inline double left_ear_lead(const Ears& ears) {
    constexpr int most = sample_rate / 1000;
    const Samples left = octave(ears.left, 700);
    const Samples right = octave(ears.right, 700);
    const auto match = [&](int lag) {
        return std::inner_product(left.begin() + most, left.end() - most,
                                  right.begin() + most + lag, 0.0);
    };
    return static_cast<double>(std::ranges::max(std::views::iota(-most, most), {}, match)) /
           sample_rate;
}

/// Of a steady tone near `about`, from its upward crossings of zero.
inline double pitch_hertz(const Samples& samples, double about) {
    const Samples tone = octave(octave(samples, about), about);
    std::vector<std::size_t> crossings;
    for (std::size_t at = tone.size() / 4; at < tone.size(); ++at) {
        if (tone[at - 1] < 0 && tone[at] >= 0) {
            crossings.push_back(at);
        }
    }
    return crossings.size() < 2 ? 0
                                : sample_rate * static_cast<double>(crossings.size() - 1) /
                                      static_cast<double>(crossings.back() - crossings.front());
}

} // namespace romp::test
