// Plays the ambience of each sound list. A loop is made the first time that it is heard.
#pragma once

#include "audio/space/soundstage.hpp"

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
    };

    static void make(Loop& loop, Ambient kind);

    const Soundstage& stage_;
    std::array<Loop, ambient_names.size()> loops_;
};

} // namespace romp
