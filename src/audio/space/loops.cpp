#include "audio/space/loops.hpp"

#include "base/sort_stably.hpp"

#include <AL/al.h>

namespace romp {
namespace {

constexpr struct {
    /// However many share a loop, it is no louder than this many times one,
    float loudest = 1.5f;
    /// and all the loops together than this.
    float loudest_together = 2;
    /// Its gain changes by at most this with each list, so that it doesn't click.
    float step = 0.08f;
} loop_tuning;

bool share_a_loop(const LastingSound& one, const LastingSound& other) {
    return one.cue == other.cue && one.substance == other.substance && one.source == other.source;
}

Emission emission_of(const LastingSound& sound, float gain) {
    return {.position = sound.position, .source = sound.source, .gain = gain, .pitch = sound.pitch};
}

} // namespace

Loops::Loops(SoundBank& bank, const Soundstage& stage) : bank_(bank), stage_(stage) {
    for (Loop& loop : loops_) {
        alGenSources(1, &loop.source);
        alSourcei(loop.source, AL_LOOPING, AL_TRUE);
    }
}

Loops::~Loops() {
    for (const Loop& loop : loops_) {
        alDeleteSources(1, &loop.source);
    }
}

// While they are gathered, each `loudness` is a power.
PooledList<LastingSound> Loops::gather(const SoundList& list) const {
    PooledList<LastingSound> groups;
    for (LastingSound sound : list.lasting) {
        sound.loudness = std::pow(std::clamp(sound.loudness, 0.0f, 1.0f), 2.0f);
        if (!(sound.loudness > 0 && sound.pitch > 0 && is_finite(sound.position))) {
            continue;
        }
        const auto group = std::ranges::find_if(groups, std::bind_front(share_a_loop, sound));
        if (group == groups.end()) {
            groups.push_back(sound);
        } else {
            group->loudness += sound.loudness;
            group->position =
                glm::mix(group->position, sound.position, sound.loudness / group->loudness);
        }
    }
    const auto heard = [this](const LastingSound& group) {
        return group.loudness * stage_.reach(emission_of(group, 1));
    };
    float power = 0;
    for (LastingSound& group : groups) {
        group.loudness = std::min(std::sqrt(group.loudness), loop_tuning.loudest);
        power += heard(group) * heard(group);
    }
    sort_stably(groups, std::greater(), heard);
    groups.resize(std::min(groups.size(), count));
    for (LastingSound& group : groups) {
        group.loudness /= std::max(std::sqrt(power) / loop_tuning.loudest_together, 1.0f);
    }
    return groups;
}

void Loops::play(const SoundList& list) {
    for (Loop& loop : loops_) {
        loop.sound.loudness = 0;
    }
    for (const LastingSound& sound : gather(list)) {
        const auto going = std::ranges::find_if(loops_, [&](const Loop& loop) {
            return loop.gain > 0 && share_a_loop(loop.sound, sound);
        });
        const auto idle = std::ranges::find_if(
            loops_, [](const Loop& loop) { return loop.gain == 0 && loop.sound.loudness == 0; });
        if (going != loops_.end()) {
            going->sound = sound;
        } else if (idle != loops_.end()) {
            idle->sound = sound;
            alSourcei(idle->source, AL_BUFFER,
                      static_cast<ALint>(bank_.loop(sound.cue, sound.substance).buffer));
        }
    }
    for (Loop& loop : loops_) {
        const float before = loop.gain;
        loop.gain = approach(before, loop.sound.loudness, loop_tuning.step);
        if (loop.gain > 0) {
            stage_.place(loop.source, emission_of(loop.sound, loop.gain));
        }
        if ((before > 0) != (loop.gain > 0)) {
            (before > 0 ? alSourceStop : alSourcePlay)(loop.source);
        }
    }
}

} // namespace romp
