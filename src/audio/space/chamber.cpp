#include "audio/space/chamber.hpp"

#include <AL/al.h>
#include <AL/efx.h>

namespace romp {
namespace {

constexpr struct {
    /// OpenAL starts a new tail at each retuning, and keeps only the one before it.
    float least_change = 0.1f;
    float least_seconds_between = 0.3f;
    float fade_seconds = 0.25f;
    float driest = 0.02f;
    /// With these, a wetness of 1 has about the energy of the sound itself.
    float gain = 0.7f;
    float early_gain = 0.6f;
    float late_gain = 1;
    float focus = 0.75f; ///< Of a room that is heard from outside.
    float least_turn = 0.05f;
} chamber_tuning;

bool differ(float one, float other) {
    return std::abs(one - other) > chamber_tuning.least_change * std::min(one, other);
}

} // namespace

Chamber::Chamber() {
    alGenAuxiliaryEffectSlots(1, &slot_);
    alAuxiliaryEffectSloti(slot_, AL_EFFECTSLOT_AUXILIARY_SEND_AUTO, AL_FALSE);
    alGenEffects(1, &effect_);
    alEffecti(effect_, AL_EFFECT_TYPE, AL_EFFECT_EAXREVERB);
    alEffectf(effect_, AL_EAXREVERB_GAIN, chamber_tuning.gain);
    alEffectf(effect_, AL_EAXREVERB_REFLECTIONS_GAIN, chamber_tuning.early_gain);
    alEffectf(effect_, AL_EAXREVERB_LATE_REVERB_GAIN, chamber_tuning.late_gain);
    // The air is in the decay times already.
    alEffecti(effect_, AL_EAXREVERB_DECAY_HFLIMIT, AL_FALSE);
}

Chamber::~Chamber() {
    alDeleteAuxiliaryEffectSlots(1, &slot_);
    alDeleteEffects(1, &effect_);
}

void Chamber::follow(const Reverb& room, Vec3 toward, float seconds) {
    const bool is_wet = room.wetness > chamber_tuning.driest && is_finite(room.decay) &&
                        room.decay.y > 0 && room.size > 0;
    if (!is_wet && !tuned_to_) {
        return;
    }
    // A new tail starts from silence, so it needs no fading in.
    wetness_ = approach(wetness_, is_wet ? std::min(room.wetness, 1.0f) : 0,
                        tuned_to_ ? seconds / chamber_tuning.fade_seconds : 1);
    alAuxiliaryEffectSlotf(slot_, AL_EFFECTSLOT_GAIN, wetness_);
    seconds_since_tuning_ += seconds;
    if (wetness_ == 0) {
        tuned_to_.reset();
        alAuxiliaryEffectSloti(slot_, AL_EFFECTSLOT_EFFECT, AL_EFFECT_NULL);
        return;
    }
    const bool retunes =
        is_wet && (!tuned_to_ || (seconds_since_tuning_ > chamber_tuning.least_seconds_between &&
                                  (differ(room.decay.y, tuned_to_->decay.y) ||
                                   differ(std::sqrt(room.size), std::sqrt(tuned_to_->size)))));
    if (retunes) {
        tune(room);
    }
    if (retunes || glm::distance(toward, toward_) > chamber_tuning.least_turn) {
        toward_ = toward;
        const Vec3 pan = toward * chamber_tuning.focus;
        alEffectfv(effect_, AL_EAXREVERB_REFLECTIONS_PAN, &pan.x);
        alEffectfv(effect_, AL_EAXREVERB_LATE_REVERB_PAN, &pan.x);
        alAuxiliaryEffectSloti(slot_, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect_));
    }
}

void Chamber::tune(const Reverb& room) {
    tuned_to_ = room;
    seconds_since_tuning_ = 0;
    const auto set = [this](ALenum parameter, float value, float least, float most) {
        alEffectf(effect_, parameter, std::clamp(value, least, most));
    };
    const float middle = room.decay.y;
    const float crossing_seconds = room.size / 343;
    set(AL_EAXREVERB_DECAY_TIME, middle, AL_EAXREVERB_MIN_DECAY_TIME, AL_EAXREVERB_MAX_DECAY_TIME);
    // Each ratio holds halfway up a shelf, and counts twice beyond it. So at 2, which OpenAL
    // allows, the lowest notes would ring for ever.
    const float bass = room.decay.x / middle;
    set(AL_EAXREVERB_DECAY_LFRATIO, 2 * bass / (1 + bass), AL_EAXREVERB_MIN_DECAY_LFRATIO, 1.4f);
    set(AL_EAXREVERB_DECAY_HFRATIO, room.decay.z / middle, AL_EAXREVERB_MIN_DECAY_HFRATIO, 1);
    set(AL_EAXREVERB_REFLECTIONS_DELAY, 0.5f * crossing_seconds, 0,
        AL_EAXREVERB_MAX_REFLECTIONS_DELAY);
    set(AL_EAXREVERB_LATE_REVERB_DELAY, 0.5f * crossing_seconds, 0,
        AL_EAXREVERB_MAX_LATE_REVERB_DELAY);
    // Density sets the length of its delay lines. Short ones ring like a pipe if the decay is long,
    // and long ones can't die away quickly.
    set(AL_EAXREVERB_DENSITY, middle * middle * room.size / 20, 0.002f, AL_EAXREVERB_MAX_DENSITY);
    // Soft surfaces take the treble off the very first bounce.
    set(AL_EAXREVERB_GAINHF, room.decay.z / middle + 0.2f, 0.1f, AL_EAXREVERB_MAX_GAINHF);
}

} // namespace romp
