#include "audio/voices.hpp"

#include "base/pool.hpp"

#include <AL/al.h>

#include <cmath>

namespace romp {

struct Voices::Share {
    std::size_t most_per_frame = 0;
    /// However busy the mix, new sounds may add up to this. The limiter takes the rare excess.
    float least_room = 0;
};

namespace {

constexpr float quietest_level = 0.005f;

bool makes_sense(const Sound& sound) {
    return is_finite({sound.size, sound.speed, sound.volume}) && std::isfinite(sound.pitch) &&
           sound.pitch > 0 && is_finite(sound.position.value_or(Vec3(0)));
}

bool is_playing(ALuint source) {
    ALint state = 0;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

} // namespace

Voices::Voices(const SoundBank& bank, const Soundstage& stage) : bank_(bank), stage_(stage) {
    for (Voice& voice : voices_) {
        alGenSources(1, &voice.source);
    }
}

Voices::~Voices() {
    for (const Voice& voice : voices_) {
        alDeleteSources(1, &voice.source);
    }
}

void Voices::play(const SoundList& list) {
    for (const Voice& voice : voices_) {
        if (is_playing(voice.source)) {
            stage_.keep_in_place(voice.source, voice.wish.emission);
        }
    }
    PooledList<Wish> cues;
    PooledList<Wish> impacts;
    PooledList<Wish> steps;
    for (const Sound& sound : list.sounds) {
        if (!makes_sense(sound)) {
            continue;
        }
        const Take take = bank_.pick(sound, random_);
        const Emission emission{sound.position, sound.source, bus_of(sound),
                                take.gain * sound.volume, take.pitch * sound.pitch};
        const float level = take.peak * emission.gain * stage_.reach(emission);
        if (level > quietest_level) {
            PooledList<Wish>& others = sound.cue == Cue::step ? steps : cues;
            (sound.cue == Cue::impact ? impacts : others)
                .push_back({take, emission, level, urgency_of(sound)});
        }
    }
    // What the player did gets more than the clatter that follows.
    start_together(cues, {.most_per_frame = 4, .least_room = 0.6f});
    start_together(impacts, {.most_per_frame = 6, .least_room = 0.2f});
    start_together(steps, {.most_per_frame = 2, .least_room = 0.1f});
}

float Voices::urgency() const {
    float most = 0;
    for (const Voice& voice : voices_) {
        most = std::max(most, voice.wish.urgency * level_now(voice));
    }
    return most;
}

float Voices::level_now(const Voice& voice) {
    if (!is_playing(voice.source)) {
        return 0;
    }
    float played_seconds = 0;
    alGetSourcef(voice.source, AL_SEC_OFFSET, &played_seconds);
    // Every sound dies away by about 60 dB over its length.
    return voice.wish.level * std::pow(0.001f, played_seconds / voice.wish.take.seconds);
}

// Sounds that start together peak together, so their levels add. Those already playing have
// drifted out of step, so only their powers do.
void Voices::start_together(std::span<Wish> wishes, const Share& share) {
    if (wishes.empty()) {
        return;
    }
    std::ranges::sort(wishes, std::greater(), &Wish::level);
    wishes = wishes.first(std::min(wishes.size(), share.most_per_frame));
    float wanted = 0;
    for (const Wish& wish : wishes) {
        wanted += wish.level;
    }
    float power = 0;
    for (const Voice& voice : voices_) {
        const float level = level_now(voice);
        power += level * level;
    }
    const float scale = std::min(std::max(1 - std::sqrt(power), share.least_room) / wanted, 1.0f);
    for (Wish& wish : wishes) {
        wish.level *= scale;
        wish.emission.gain *= scale;
        start(wish);
    }
}

void Voices::start(const Wish& wish) {
    Voice& voice = *std::ranges::min_element(voices_, {}, level_now);
    if (level_now(voice) >= wish.level) {
        return;
    }
    voice.wish = wish;
    alSourceStop(voice.source);
    alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(wish.take.buffer));
    stage_.place(voice.source, wish.emission);
    alSourcePlay(voice.source);
}

} // namespace romp
