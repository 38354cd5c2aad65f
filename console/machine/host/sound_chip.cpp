// The chip in software. It blends between two samples, where the real one weighs four.
#include "machine/sound_chip.hpp"

#include "format/sound.hpp"

#include <algorithm>
#include <utility>

namespace romp::console::sound_chip {
namespace {

using format::AdpcmBlock;

struct ChipVoice {
    Tone tone;
    std::uint32_t first = 0;
    std::uint32_t loop = 0;
    std::uint32_t block = 0; ///< These three count blocks.
    bool is_on = false;
    int within = 0;
    int phase = 0; ///< In 4,096ths of a sample.
    int last = 0;
    int before_last = 0;
};

struct Chip {
    std::array<AdpcmBlock, format::sound_memory / sizeof(AdpcmBlock)> memory;
    std::array<ChipVoice, voice_count> voices;
};

Chip chip; // NOLINT(*-non-const-global-variables): there is one, as there is of the hardware.

void decode_next(ChipVoice& voice) {
    const AdpcmBlock& block = chip.memory[voice.block];
    voice.loop = (block.flags & AdpcmBlock::starts_loop) != 0 ? voice.block : voice.loop;
    const int nibble = ((block.nibbles[voice.within / 2] >> (voice.within % 2 * 4) & 15) ^ 8) - 8;
    const int filter = std::min(block.shift_and_filter >> 4, 4);
    voice.before_last =
        std::exchange(voice.last, AdpcmBlock::decoded(nibble, block.shift_and_filter & 15, filter,
                                                      voice.last, voice.before_last));
    if (++voice.within == AdpcmBlock::samples) {
        const bool ends = (block.flags & AdpcmBlock::ends) != 0;
        voice.within = 0;
        voice.block =
            ends ? voice.loop : static_cast<std::uint32_t>((voice.block + 1) % chip.memory.size());
        voice.is_on = !ends || (block.flags & AdpcmBlock::repeats) != 0;
    }
}

} // namespace

void start() {
    chip.voices = {};
}

void upload(std::uint32_t address, std::span<const std::byte> bytes) {
    std::ranges::copy(
        bytes.first(std::min<std::size_t>(bytes.size(), format::sound_memory - address)),
        std::as_writable_bytes(std::span(chip.memory)).begin() + address);
}

void set_tone(int voice, Tone tone) {
    chip.voices[voice].tone = tone;
}

void set_sample(int voice, std::uint32_t address) {
    chip.voices[voice].first = address / std::uint32_t{sizeof(AdpcmBlock)};
}

void key(std::uint32_t on, std::uint32_t off) {
    for (int index = 0; ChipVoice& voice : chip.voices) {
        voice.is_on &= (off >> index & 1) == 0;
        if ((on >> index++ & 1) != 0) {
            voice = {voice.tone, voice.first, voice.first, voice.first, true};
        }
    }
}

void mix(std::span<std::int16_t> samples) {
    for (std::size_t at = 0; at + 1 < samples.size(); at += 2) {
        int left = 0;
        int right = 0;
        for (ChipVoice& voice : chip.voices) {
            if (!voice.is_on) {
                continue;
            }
            for (voice.phase += voice.tone.pitch; voice.phase >= 4096 && voice.is_on;
                 voice.phase -= 4096) {
                decode_next(voice);
            }
            const int sample =
                voice.before_last + ((voice.last - voice.before_last) * (voice.phase % 4096) >> 12);
            left += sample * voice.tone.left >> 14;
            right += sample * voice.tone.right >> 14;
        }
        samples[at] = static_cast<std::int16_t>(std::clamp<int>(left, INT16_MIN, INT16_MAX));
        samples[at + 1] = static_cast<std::int16_t>(std::clamp<int>(right, INT16_MIN, INT16_MAX));
    }
}

} // namespace romp::console::sound_chip
