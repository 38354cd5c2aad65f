// A fixed number of sounds can play at once. They share the room below full scale, and
// when more are wanted, the quietest gives way.
#pragma once

#include "audio/sound_bank.hpp"
#include "audio/space/soundstage.hpp"

#include <array>
#include <span>

namespace romp {

/// Its OpenAL context must be current whenever it is used.
class Voices {
public:
    Voices(const SoundBank& bank, const Soundstage& stage);
    ~Voices();
    Voices(const Voices&) = delete;
    Voices& operator=(const Voices&) = delete;

    void play(const SoundList& list);
    /// How hard what is playing should duck the music.
    float urgency() const;

    static constexpr int count = 32;

private:
    struct Wish {
        Take take;
        Emission emission;
        float level = 0; ///< Its peak, at the ears.
        float urgency = 0;
    };

    struct Voice {
        unsigned source = 0;
        Wish wish;
    };

    /// Sounds of one kind have a share of the mix, so that none can crowd out the others.
    struct Share;

    static float level_now(const Voice& voice);
    void start_together(std::span<Wish> wishes, const Share& share);
    void start(const Wish& wish);

    const SoundBank& bank_;
    const Soundstage& stage_;
    std::array<Voice, count> voices_;
    Random random_;
};

} // namespace romp
