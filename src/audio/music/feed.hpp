// Plays sound that is made elsewhere, as it arrives.
#pragma once

#include "audio/sound_list.hpp"

namespace romp {

class Soundstage;

/// Its OpenAL context must be current whenever it is used.
class SoundFeed {
public:
    explicit SoundFeed(const Soundstage& stage) : stage_(stage) {}
    ~SoundFeed();
    SoundFeed(const SoundFeed&) = delete;
    SoundFeed& operator=(const SoundFeed&) = delete;

    void play(const SoundList& list);

private:
    const Soundstage& stage_;
    /// Made when the first sound arrives.
    unsigned source_ = 0;
    std::array<unsigned, 12> buffers_{};
    std::vector<unsigned> idle_;
};

} // namespace romp
