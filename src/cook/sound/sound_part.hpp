// Cooks the part of a level that console/format/sound.hpp describes.
#pragma once

#include "cook/cast.hpp"
#include "cook/larder.hpp"

namespace romp::cook {

struct CookedSound {
    Bytes part;
    /// Of the sound chip's memory. It may be more than there is.
    std::size_t memory = 0;
    std::string longest; ///< The name of the sound that takes most.
};

/// The runtime's own sounds, and those that are mentioned: built in, or in the `sounds` folder of
/// `game`. It throws `Failure` for a file that can't be read.
CookedSound cook_sound(const Mentions& mentions, const std::filesystem::path& game, Larder& larder);

} // namespace romp::cook
