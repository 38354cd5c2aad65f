// A voice, by the source-filter model: a buzzing larynx, heard through the resonances of a mouth.
#pragma once

#include "audio/synth.hpp"

namespace romp {

/// One breath's worth of sound, which glides from each of its moments to the next.
struct Utterance {
    struct Moment {
        float seconds = 0;
        float hertz = 200;
        float level = 1;
        /// The two lowest resonances make the vowel. "Oo" is about 300 and 800, "ah" 800 and 1300.
        float jaw_hertz = 600;
        float tongue_hertz = 1200;
    };

    std::vector<Moment> moments; ///< In order. The first and the last should be silent.
    float start_seconds = 0;
    float quaver_hertz = 8;
    float quaver = 0; ///< How far the pitch shakes, as a fraction of it.
    float bleat = 0;  ///< How deeply the level shakes with it, from 0 to 1.
    float rasp = 0;   ///< How uneven the larynx's pulses are, from 0 to 1.
    float breath = 0.05f;
};

void add(Samples& samples, const Utterance& utterance, Random& random);

} // namespace romp
