// The sounds, synthesised at the start so that they can't hold up a frame, but for rolls and
// scrapes. An impact is kept at a few sizes and speeds, and the nearest is bent the rest of the way
// as it plays.
#pragma once

#include "audio/sound.hpp"
#include "audio/synth.hpp"

#include <map>

namespace romp {

/// How to play one sound from the bank.
struct Take {
    unsigned buffer = 0;
    float seconds = 0; ///< At a pitch of 1.
    float peak = 0;    ///< At a gain of 1.
    float gain = 1;
    float pitch = 1;
};

/// Its OpenAL context must be current while it is made and destroyed.
class SoundBank {
public:
    SoundBank();
    ~SoundBank();
    SoundBank(const SoundBank&) = delete;
    SoundBank& operator=(const SoundBank&) = delete;

    /// No two impacts come out quite the same.
    Take pick(const Sound& sound, Random& random) const;
    /// Of one of `lasting_cues`. Rolling and scraping are short and many, so they are made here.
    const Take& loop(Cue cue, Substance substance);

private:
    Take pick_impact(const Sound& sound, Random& random) const;

    std::vector<Take> cues_;
    std::map<std::pair<Cue, Substance>, Take> loops_;
    std::vector<Take> steps_;   ///< By what is underfoot, then variant.
    std::vector<Take> impacts_; ///< By substance, then size, then speed, then variant.
};

} // namespace romp
