// The sound part of a cooked level: one sector that lists its samples, and then their ADPCM, which
// goes to the sound chip's memory just as it is.
#pragma once

#include "common.hpp"

#include <array>

namespace romp::console::format {

inline constexpr std::uint32_t sound_memory = 512 * 1024;
/// The chip keeps what comes before for itself.
inline constexpr std::uint32_t first_sample_address = 0x1040;

/// 28 samples of four bits.
struct AdpcmBlock {
    static constexpr int samples = 28;
    enum Flag : std::uint8_t { ends = 1, repeats = 2, starts_loop = 4 };
    /// Each sample is predicted from the two before, in 64ths.
    static constexpr std::array<std::array<int, 2>, 5> filters{
        {{0, 0}, {60, 0}, {115, -52}, {98, -55}, {122, -60}}};

    std::uint8_t shift_and_filter = 0;
    std::uint8_t flags = 0;
    std::array<std::uint8_t, samples / 2> nibbles{};

    /// `nibble` is from -8 to 7.
    static constexpr int decoded(int nibble, int shift, int filter, int last, int before_last) {
        const int guess = (last * filters[filter][0] + before_last * filters[filter][1] + 32) >> 6;
        const int sample = (nibble * 4096 >> shift) + guess;
        return sample < INT16_MIN ? INT16_MIN : sample > INT16_MAX ? INT16_MAX : sample;
    }
};

struct Sample {
    Name name = 0;
    std::uint32_t address = 0;
    std::uint16_t pitch = 0; ///< 4,096 is 44,100 samples a second.
    std::uint16_t ticks = 0; ///< How long it lasts. 0 for one that goes round by itself.
};

struct SoundTable {
    static constexpr std::size_t most = 170;

    std::uint32_t count = 0;
    std::uint32_t spare = 0;
    std::array<Sample, most> samples;
};
static_assert(sizeof(SoundTable) == 2048);

} // namespace romp::console::format
