// Puts OpenAL's sources where the list says that their sounds arrive from, as loud and as muffled
// as they should be, and sends them to the rooms' reverbs. Every source goes through it.
#pragma once

#include "audio/space/chamber.hpp"
#include "audio/space/faders.hpp"

namespace romp {

/// A sound as it sets out.
struct Emission {
    std::optional<Vec3> position; ///< With none, it is in the middle and has no echo.
    SourceId source = SourceId::none;
    Bus bus = Bus::effects;
    float gain = 1;
    float pitch = 1;
    float treble = 1;
};

/// Its OpenAL context must be current whenever it is used.
class Soundstage {
public:
    Soundstage();
    ~Soundstage();
    Soundstage(const Soundstage&) = delete;
    Soundstage& operator=(const Soundstage&) = delete;

    /// Call it first for each list.
    void follow(const SoundList& list, float urgency);

    /// The share of it that gets to the ears, before its bus.
    float reach(const Emission& emission) const;
    void place(unsigned source, const Emission& emission) const;
    /// For one that is playing. It stays as it was if the list no longer tells of its source.
    void keep_in_place(unsigned source, const Emission& emission) const;

private:
    const Arrival* find(SourceId source) const;
    Arrival arrival_of(const Emission& emission) const;
    int filter(float gain, float treble) const;

    std::array<Chamber, SoundList::room_count> chambers_;
    Faders faders_;
    unsigned filter_ = 0;
    Vec3 listener_{};
    Falloff falloff_;
    float depth_ = 0; ///< How far under water it sounds, from 0 to 1.
    std::vector<Arrival> arrivals_;
};

} // namespace romp
