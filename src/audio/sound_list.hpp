// Everything the mixer is told about a frame: where the ears are, which sounds start or go on, and
// what the place does to them.
#pragma once

#include "assets/ambience.hpp"
#include "assets/buses.hpp"
#include "audio/sound.hpp"

namespace romp {

/// The echo of one room.
struct Reverb {
    Vec3 decay{1};  ///< Seconds to die away by 60 dB, for low, middle and high notes.
    float size = 5; ///< Metres across.
    float wetness = 0;
    /// Where it comes out, for a room that the ears aren't in.
    std::optional<Vec3> from;
};

/// How the sounds of one source reach the ears just now. It stands in for their own positions.
struct Arrival {
    SourceId source = SourceId::none;
    Vec3 from{};
    float metres = 0; ///< By the way that it comes.
    float gain = 1;
    float treble = 1;
    float pitch = 1;
    /// The room that it is in, and how much it rings there. It always rings in the first.
    std::size_t room = 0;
    float room_share = 0;
};

/// How sounds fade with distance. As it stands it is for the flying camera, and far gentler than
/// air, so that the lawn is still heard when that is zoomed right out.
struct Falloff {
    float full_level_metres = 8;
    float power = 0.5f;

    float gain_at(float metres) const {
        return std::pow(full_level_metres / std::max(metres, full_level_metres), power);
    }
};

struct SoundList {
    /// The room that the ears are in, and two others.
    static constexpr std::size_t room_count = 3;

    Vec3 listener{};
    Vec3 facing{0, 0, -1};
    std::vector<Sound> sounds;
    std::vector<LastingSound> lasting;
    std::vector<FileSound> files;
    Music music;
    /// Ready-made sound, such as a console's, with left and right in turn.
    static constexpr int feed_rate = 44'100;
    std::vector<std::int16_t> feed;
    Ambience ambience{};
    /// The player's, each from 0 to 1.
    float effects_volume = 1;
    float music_volume = 1;
    float voices_volume = 1;
    float ambience_volume = 1;
    float seconds = 0; ///< Since the last list.

    std::vector<Arrival> arrivals;
    std::array<Reverb, room_count> rooms{};
    BusGains gains = full_gains; ///< The game's.
    Falloff falloff;
    float shelter = 0; ///< From the weather, from 0 to 1.
    bool under_water = false;
    bool ducks = true;
    bool headphones = false;
};

} // namespace romp
