// Gives each of a tick's noises a voice of the sound chip.
#pragma once

#include "format/sound.hpp"
#include "machine/sound_chip.hpp"
#include "play/play.hpp"

namespace romp::console {

class Band {
public:
    /// Takes a level's sound part, in order, in whole sectors. `offset` is where this piece starts.
    void load(std::size_t offset, std::span<const std::byte> piece);
    /// Call after each tick.
    void play(const Noises& noises);

private:
    struct Voice {
        std::uint16_t loop = 0;
        int ticks_left = 0;
    };

    const format::Sample* sample_for(const Noise& noise) const;
    int voice_for(const Noise& noise) const;

    format::SoundTable table_;
    std::array<Voice, sound_chip::voice_count> voices_;
};

} // namespace romp::console
