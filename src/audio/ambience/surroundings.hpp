// Plays the ambience of each sound list. A loop is made on another thread when it is first wanted.
#pragma once

#include "audio/space/soundstage.hpp"
#include "audio/synth.hpp"

#include <future>

namespace romp {

/// Its OpenAL context must be current whenever it is used.
class Surroundings {
public:
    explicit Surroundings(const Soundstage& stage) : stage_(stage) {}
    ~Surroundings();
    Surroundings(const Surroundings&) = delete;
    Surroundings& operator=(const Surroundings&) = delete;

    void play(const SoundList& list);

private:
    struct Loop {
        unsigned buffer = 0;
        unsigned source = 0;
        float gain = 0;
        std::future<Samples> making;
        float seconds_making = 0;
    };

    /// Gives whether it can be played yet.
    static bool make(Loop& loop, Ambient kind, float seconds);

    const Soundstage& stage_;
    std::array<Loop, ambient_names.size()> loops_;
};

} // namespace romp
