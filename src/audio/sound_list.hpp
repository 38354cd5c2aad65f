// Everything the mixer is told about a frame: where the ears are, and which sounds start or go on.
#pragma once

#include "assets/ambience.hpp"
#include "audio/sound.hpp"

namespace romp {

struct SoundList {
    Vec3 listener{};
    Vec3 facing{0, 0, -1};
    std::vector<Sound> sounds;
    std::vector<LastingSound> lasting;
    std::vector<FileSound> files;
    Music music;
    Ambience ambience{};
    /// The player's, each from 0 to 1.
    float effects_volume = 1;
    float music_volume = 1;
    float seconds = 0; ///< Since the last list.
};

} // namespace romp
