#include "audio/space/faders.hpp"

namespace romp {
namespace {

constexpr struct {
    float slide_seconds = 0.15f;
    float duck_seconds = 0.05f;
    float return_seconds = 1;
    float ducked_gain = 0.4f;
    /// Ducking begins at the one urgency, and is whole at the other.
    float least_urgency = 0.15f;
    float full_urgency = 0.5f;
} fader_tuning;

bool is_a_ping(Cue cue) {
    return cue == Cue::ping || cue == Cue::chime;
}

} // namespace

Bus bus_of(const Sound& sound) {
    if (sound.cue >= Cue::bark && sound.cue <= Cue::whistle) {
        return Bus::voices;
    }
    return !sound.position || is_a_ping(sound.cue) ? Bus::guide : Bus::effects;
}

float urgency_of(const Sound& sound) {
    if (is_a_ping(sound.cue) || bus_of(sound) == Bus::voices) {
        return 1.5f;
    }
    return sound.position && sound.cue != Cue::step ? 0.55f : 0;
}

void Faders::follow(const SoundList& list, float urgency) {
    const float wanted =
        list.ducks ? progress(fader_tuning.least_urgency, fader_tuning.full_urgency, urgency) : 0;
    duck_ = approach(
        duck_, wanted,
        list.seconds / (wanted > duck_ ? fader_tuning.duck_seconds : fader_tuning.return_seconds));
    const float ducked = glm::mix(1.0f, fader_tuning.ducked_gain, duck_);
    gains_ = {list.effects_volume, list.voices_volume, list.ambience_volume * ducked,
              list.music_volume * ducked, list.effects_volume};
    BusGains games = games_.value_or(list.gains);
    for (std::size_t bus = 0; bus < games.size(); ++bus) {
        games.at(bus) =
            approach(games.at(bus), list.gains.at(bus), list.seconds / fader_tuning.slide_seconds);
        gains_.at(bus) *= games.at(bus);
    }
    games_ = games;
}

} // namespace romp
