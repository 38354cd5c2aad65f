// The sound chip: 24 voices that play ADPCM from its own memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace romp::console::sound_chip {

inline constexpr int voice_count = 24;

struct Tone {
    std::uint16_t pitch = 0; ///< 4,096 is 44,100 samples a second.
    std::uint16_t left = 0;  ///< Up to `full_volume`.
    std::uint16_t right = 0;
};
inline constexpr int full_volume = 0x3fff;

/// Silences every voice, too.
void start();
/// Both the address and the size are multiples of 64, and `bytes` is aligned to 4.
void upload(std::uint32_t address, std::span<const std::byte> bytes);

void set_tone(int voice, Tone tone);
void set_sample(int voice, std::uint32_t address);
/// A bit for each voice. The chip heeds these only once a sample, so all go in one call.
void key(std::uint32_t on, std::uint32_t off);

/// Only on a PC, where nothing else plays them: the next samples, left and right in turn.
void mix(std::span<std::int16_t> samples);

} // namespace romp::console::sound_chip
