#include "audio/space/soundstage.hpp"

#include <AL/al.h>
#include <AL/efx.h>

namespace romp {
namespace {

constexpr struct {
    /// A take may need to be louder than it was kept, and OpenAL would stop at 1.
    float most_gain = 2;
    float diving_seconds = 0.1f;
    float gain_under_water = 0.7f;
    float treble_under_water = 0.008f;
} stage_tuning;

} // namespace

Soundstage::Soundstage() {
    alDistanceModel(AL_NONE);
    alGenFilters(1, &filter_);
    alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
}

Soundstage::~Soundstage() {
    alDeleteFilters(1, &filter_);
}

void Soundstage::follow(const SoundList& list, float urgency) {
    faders_.follow(list, urgency);
    arrivals_ = list.arrivals;
    falloff_ = list.falloff;
    depth_ = approach(depth_, list.under_water ? 1 : 0, list.seconds / stage_tuning.diving_seconds);
    if (!is_finite(list.listener) || !is_finite(list.facing)) {
        return;
    }
    listener_ = list.listener;
    const Vec3 ahead = normalized_or(list.facing, -z_axis);
    const Vec3 right = normalized_or(glm::cross(ahead, y_axis), x_axis);
    const Vec3 up = glm::cross(right, ahead);
    const std::array orientation{ahead.x, ahead.y, ahead.z, up.x, up.y, up.z};
    alListener3f(AL_POSITION, listener_.x, listener_.y, listener_.z);
    alListenerfv(AL_ORIENTATION, orientation.data());
    for (auto&& [chamber, room] : std::views::zip(chambers_, list.rooms)) {
        const Vec3 way = normalized_or(room.from.value_or(listener_) - listener_, {});
        chamber.follow(room, {glm::dot(way, right), glm::dot(way, up), glm::dot(way, ahead)},
                       list.seconds);
    }
}

const Arrival* Soundstage::find(SourceId source) const {
    const auto found = std::ranges::find(arrivals_, source, &Arrival::source);
    return found != arrivals_.end() ? &*found : nullptr;
}

Arrival Soundstage::arrival_of(const Emission& emission) const {
    if (const Arrival* told = find(emission.source)) {
        return *told;
    }
    const Vec3 position = emission.position.value_or(listener_);
    return {.from = position, .metres = glm::distance(position, listener_)};
}

float Soundstage::reach(const Emission& emission) const {
    const Arrival arrival = arrival_of(emission);
    return arrival.gain * falloff_.gain_at(arrival.metres);
}

// A source copies a filter as it is given it, so one does for all.
int Soundstage::filter(float gain, float treble) const {
    alFilterf(filter_, AL_LOWPASS_GAIN, std::clamp(gain, 0.0f, 1.0f));
    alFilterf(filter_, AL_LOWPASS_GAINHF, std::clamp(treble, 0.0f, 1.0f));
    return static_cast<ALint>(filter_);
}

void Soundstage::place(unsigned source, const Emission& emission) const {
    const Arrival arrival = arrival_of(emission);
    const float depth = emission.bus == Bus::guide ? 0 : depth_;
    const float treble =
        emission.treble * arrival.treble * std::pow(stage_tuning.treble_under_water, depth);
    const float near = falloff_.gain_at(arrival.metres);
    const Vec3 position = emission.position ? arrival.from : -z_axis;
    alSourcei(source, AL_SOURCE_RELATIVE, emission.position ? AL_FALSE : AL_TRUE);
    alSource3f(source, AL_POSITION, position.x, position.y, position.z);
    alSourcef(source, AL_ROLLOFF_FACTOR, 0);
    alSourcef(source, AL_MAX_GAIN, stage_tuning.most_gain);
    alSourcef(source, AL_GAIN,
              emission.gain * arrival.gain * faders_.gain(emission.bus) *
                  glm::mix(1.0f, stage_tuning.gain_under_water, depth));
    alSourcef(source, AL_PITCH, emission.pitch * arrival.pitch);
    alSourcei(source, AL_DIRECT_FILTER, filter(near, treble));

    const bool rings = emission.position && emission.bus != Bus::guide;
    const auto send = [&](int which, std::size_t room, float gain) {
        const unsigned slot = rings && gain > 0 ? chambers_.at(room).slot() : 0;
        alSource3i(source, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(slot), which,
                   filter(gain, treble));
    };
    // An echo fills its room, so a sound that is further off has more of it beside itself.
    send(0, 0, std::sqrt(near));
    send(1, arrival.room, arrival.room > 0 ? near * arrival.room_share : 0);
}

void Soundstage::keep_in_place(unsigned source, const Emission& emission) const {
    if (emission.source == SourceId::none || find(emission.source) != nullptr) {
        place(source, emission);
    }
}

} // namespace romp
