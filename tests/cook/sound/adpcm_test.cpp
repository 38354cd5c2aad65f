#include "cook/sound/adpcm.hpp"

#include <gtest/gtest.h>

namespace romp::cook {
namespace {

Samples tone_of(double cycles, std::size_t count) {
    Samples samples(count);
    for (const auto [index, sample] : std::views::enumerate(samples)) {
        sample = static_cast<float>(
            0.7 * std::sin(2 * std::numbers::pi * cycles * static_cast<double>(index) /
                           static_cast<double>(count)));
    }
    return samples;
}

double decibels_apart(const Samples& wanted, const Samples& got) {
    double signal = 0;
    double noise = 0;
    for (const auto [a, b] : std::views::zip(wanted, got)) {
        signal += a * a;
        noise += (a - b) * (a - b);
    }
    return 10 * std::log10(signal / noise);
}

/// From the format's description, and in floating point, so that it shares nothing with the
/// encoder.
Samples played(std::span<const console::format::AdpcmBlock> blocks) {
    constexpr std::array<double, 5> first{0, 0.9375, 1.796875, 1.53125, 1.90625};
    constexpr std::array<double, 5> second{0, 0, -0.8125, -0.859375, -0.9375};
    Samples samples{0, 0};
    for (const auto& block : blocks) {
        const int filter = block.shift_and_filter >> 4;
        for (int index = 0; index < 28; ++index) {
            const int nibble = ((block.nibbles.at(index / 2) >> (index % 2 * 4) & 15) ^ 8) - 8;
            samples.push_back(static_cast<float>(
                std::ldexp(nibble, -3 - (block.shift_and_filter & 15)) +
                samples.end()[-1] * first.at(filter) + samples.end()[-2] * second.at(filter)));
        }
    }
    return {samples.begin() + 2, samples.end()};
}

} // namespace

TEST(Adpcm, AToneComesBackFortyDecibelsAboveItsNoise) {
    const Samples tone = tone_of(56, 2800);
    const auto blocks = encode_adpcm(tone, true);
    ASSERT_EQ(blocks.size(), 100);
    EXPECT_GT(decibels_apart(tone, played(blocks)), 40);
    EXPECT_EQ(blocks.front().flags, 4);
    EXPECT_EQ(blocks.back().flags, 3);
    EXPECT_EQ(encode_adpcm(tone, false).back().flags, 1);
}

TEST(Adpcm, ResamplingKeepsALowToneAndDropsOneThatIsTooHigh) {
    EXPECT_GT(decibels_apart(tone_of(100, 2205), resampled(tone_of(100, 4800), 2205, true)), 50);
    EXPECT_LT(peak_of(resampled(tone_of(1800, 4800), 2205, true)), 0.01);
}

} // namespace romp::cook
