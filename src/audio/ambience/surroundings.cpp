#include "audio/ambience/surroundings.hpp"

#include "audio/ambience/ambient_loops.hpp"

#include <AL/al.h>
#include <AL/alext.h>

namespace romp {
namespace {

/// A loop takes at least this long to come or go, as when a level opens.
constexpr float ambient_fade_seconds = 0.5f;
/// A fixed wait, so that a recording is the same on any machine.
constexpr float ambient_making_seconds = 0.1f;
constexpr float sheltered_gain = 0.4f;
constexpr float sheltered_treble = 0.25f;

/// Whether it stays out of doors.
bool is_weather(Ambient kind) {
    return kind != Ambient::drips && kind != Ambient::crowd;
}

} // namespace

Surroundings::~Surroundings() {
    for (const Loop& loop : loops_) {
        if (loop.source != 0) {
            alDeleteSources(1, &loop.source);
            alDeleteBuffers(1, &loop.buffer);
        }
    }
}

void Surroundings::play(const SoundList& list) {
    for (std::size_t index = 0; index < loops_.size(); ++index) {
        Loop& loop = loops_.at(index);
        const float loudness = list.ambience.at(index);
        if (loop.source == 0 &&
            !(loudness > 0 && make(loop, static_cast<Ambient>(index), list.seconds))) {
            continue;
        }
        const float before = loop.gain;
        loop.gain = approach(before, loudness > 0 ? std::min(loudness, 1.0f) : 0,
                             list.seconds / ambient_fade_seconds);
        if (before == 0 && loop.gain == 0) {
            continue;
        }
        const float shelter = is_weather(static_cast<Ambient>(index)) ? list.shelter : 0;
        stage_.place(loop.source, {.bus = Bus::ambience,
                                   .gain = loop.gain * std::pow(sheltered_gain, shelter),
                                   .treble = std::pow(sheltered_treble, shelter)});
        if (before == 0 || loop.gain == 0) {
            (before == 0 ? alSourcePlay : alSourcePause)(loop.source);
        }
    }
}

bool Surroundings::make(Loop& loop, Ambient kind, float seconds) {
    if (!loop.making.valid()) {
        loop.making = std::async(std::launch::async, synthesise_ambient, kind);
    }
    loop.seconds_making += seconds;
    if (loop.seconds_making < ambient_making_seconds) {
        return false;
    }
    const Samples samples = loop.making.get();
    alGenBuffers(1, &loop.buffer);
    alBufferData(loop.buffer, AL_FORMAT_MONO_FLOAT32, samples.data(),
                 static_cast<ALsizei>(std::span(samples).size_bytes()), sample_rate);
    alGenSources(1, &loop.source);
    alSourcei(loop.source, AL_BUFFER, static_cast<ALint>(loop.buffer));
    alSourcei(loop.source, AL_LOOPING, AL_TRUE);
    return true;
}

} // namespace romp
