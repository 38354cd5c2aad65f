// Plays the lasting sounds. Those of one kind from one source share a loop, and are heard from the
// middle of them. When there are too many loops, the quietest wait.
#pragma once

#include "audio/sound_bank.hpp"
#include "audio/space/soundstage.hpp"
#include "base/pool.hpp"

namespace romp {

/// Its OpenAL context must be current whenever it is used.
class Loops {
public:
    static constexpr std::size_t count = 10;

    Loops(SoundBank& bank, const Soundstage& stage);
    ~Loops();
    Loops(const Loops&) = delete;
    Loops& operator=(const Loops&) = delete;

    void play(const SoundList& list);

private:
    struct Loop {
        unsigned source = 0;
        LastingSound sound; ///< Its `loudness` is what it is on its way to.
        float gain = 0;
    };

    /// The loudest, one of each kind and source.
    PooledList<LastingSound> gather(const SoundList& list) const;

    SoundBank& bank_;
    const Soundstage& stage_;
    std::array<Loop, count> loops_;
};

} // namespace romp
