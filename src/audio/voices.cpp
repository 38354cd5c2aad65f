#include "audio/voices.hpp"

#include <AL/al.h>

#include <cmath>

namespace romp {
namespace {

constexpr struct {
    float full_level_metres = 8; ///< The camera's usual distance.
    std::size_t cues_per_frame = 3;
    std::size_t impacts_per_frame = 6;
    // However busy the mix, new sounds may add up to this. What the player did gets more than the
    // clatter that follows, and the limiter takes care of the rare excess.
    float least_room_for_cues = 0.6f;
    float least_room_for_impacts = 0.2f;
    float quietest_level = 0.005f;
    /// However many there are, lasting sounds are no louder than this many times one.
    float loudest_loop = 1.5f;
    /// A loop's gain changes by at most this with each list, so that it doesn't click.
    float loop_step = 0.08f;
} tuning;

bool makes_sense(const Sound& sound) {
    return std::isfinite(sound.size) && std::isfinite(sound.speed) &&
           is_finite(sound.position.value_or(Vec3(0)));
}

float level_of(const Take& take) {
    return take.peak * take.gain;
}

bool is_playing(ALuint source) {
    ALint state = 0;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

void place_listener(const SoundList& list) {
    const Vec3 at = normalized_or(list.facing, -z_axis);
    const Vec3 up = glm::cross(normalized_or(glm::cross(at, y_axis), x_axis), at);
    const std::array orientation{at.x, at.y, at.z, up.x, up.y, up.z};
    alListener3f(AL_POSITION, list.listener.x, list.listener.y, list.listener.z);
    alListenerfv(AL_ORIENTATION, orientation.data());
}

} // namespace

float gain_at(float metres) {
    return std::sqrt(tuning.full_level_metres / std::max(metres, tuning.full_level_metres));
}

Voices::Voices() {
    alDistanceModel(AL_NONE);
    for (Voice& voice : voices_) {
        alGenSources(1, &voice.source);
        // A take may need to be louder than it was kept, and OpenAL would stop at 1.
        alSourcef(voice.source, AL_MAX_GAIN, 2);
    }
    for (std::size_t index = 0; index < loops_.size(); ++index) {
        ALuint& source = loops_.at(index).source;
        alGenSources(1, &source);
        alSourcei(source, AL_BUFFER, static_cast<ALint>(bank_.loop(index).buffer));
        alSourcei(source, AL_LOOPING, AL_TRUE);
        alSourcef(source, AL_MAX_GAIN, tuning.loudest_loop);
    }
}

Voices::~Voices() {
    for (const Voice& voice : voices_) {
        alDeleteSources(1, &voice.source);
    }
    for (const Loop& loop : loops_) {
        alDeleteSources(1, &loop.source);
    }
}

void Voices::play(const SoundList& list) {
    if (!is_finite(list.listener) || !is_finite(list.facing)) {
        return;
    }
    place_listener(list);
    cues_.clear();
    impacts_.clear();
    for (const Sound& sound : list.sounds) {
        if (makes_sense(sound)) {
            Take take = bank_.pick(sound, random_);
            take.gain *=
                gain_at(glm::distance(sound.position.value_or(list.listener), list.listener));
            if (level_of(take) > tuning.quietest_level) {
                (sound.cue == Cue::impact ? impacts_ : cues_).push_back({&sound, take});
            }
        }
    }
    volume_ = list.effects_volume;
    start_together(cues_, tuning.cues_per_frame, tuning.least_room_for_cues);
    start_together(impacts_, tuning.impacts_per_frame, tuning.least_room_for_impacts);
    for (const auto& [loop, cue] : std::views::zip(loops_, lasting_cues)) {
        keep_going(loop, cue, list);
    }
}

void Voices::keep_going(Loop& loop, Cue cue, const SoundList& list) {
    float power = 0;
    Vec3 weighted{};
    for (const LastingSound& sound : list.lasting) {
        if (sound.cue == cue && sound.loudness > 0 && is_finite(sound.position)) {
            const float gain = std::min(sound.loudness, 1.0f) *
                               gain_at(glm::distance(sound.position, list.listener));
            power += gain * gain;
            weighted += sound.position * (gain * gain);
        }
    }
    if (power > 0) {
        const Vec3 middle = weighted / power;
        alSource3f(loop.source, AL_POSITION, middle.x, middle.y, middle.z);
    }
    loop.gain =
        approach(loop.gain, std::min(std::sqrt(power), tuning.loudest_loop), tuning.loop_step);
    alSourcef(loop.source, AL_GAIN, loop.gain * list.effects_volume);
    if (const bool is_heard = loop.gain > 0; is_heard != is_playing(loop.source)) {
        (is_heard ? alSourcePlay : alSourcePause)(loop.source);
    }
}

float Voices::level_now(const Voice& voice) {
    if (!is_playing(voice.source)) {
        return 0;
    }
    float played_seconds = 0;
    alGetSourcef(voice.source, AL_SEC_OFFSET, &played_seconds);
    // Every sound dies away by about 60 dB over its length.
    return level_of(voice.take) * std::pow(0.001f, played_seconds / voice.take.seconds);
}

// Sounds that start together peak together, so their levels add. Those already playing have
// drifted out of step, so only their powers do.
void Voices::start_together(std::span<Wish> wishes, std::size_t most, float least_room) {
    if (wishes.empty()) {
        return;
    }
    std::ranges::sort(wishes, std::greater(), [](const Wish& wish) { return level_of(wish.take); });
    wishes = wishes.first(std::min(wishes.size(), most));
    float wanted = 0;
    for (const Wish& wish : wishes) {
        wanted += level_of(wish.take);
    }
    float power = 0;
    for (const Voice& voice : voices_) {
        const float level = level_now(voice);
        power += level * level;
    }
    const float room = std::max(1 - std::sqrt(power), least_room);
    for (Wish& wish : wishes) {
        wish.take.gain *= std::min(room / wanted, 1.0f);
        start(wish);
    }
}

void Voices::start(const Wish& wish) {
    Voice& voice = *std::ranges::min_element(voices_, {}, level_now);
    if (level_now(voice) >= level_of(wish.take)) {
        return;
    }
    voice.take = wish.take;
    const Vec3 position = wish.sound->position.value_or(-z_axis);
    alSourceStop(voice.source);
    alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(wish.take.buffer));
    alSourcei(voice.source, AL_SOURCE_RELATIVE, wish.sound->position ? AL_FALSE : AL_TRUE);
    alSource3f(voice.source, AL_POSITION, position.x, position.y, position.z);
    alSourcef(voice.source, AL_GAIN, wish.take.gain * volume_);
    alSourcef(voice.source, AL_PITCH, wish.take.pitch);
    alSourcePlay(voice.source);
}

} // namespace romp
