// The sound chip's compression, which takes 16 bytes for 28 samples.
#pragma once

#include "audio/synth.hpp"

#include <console/format/sound.hpp>

namespace romp::cook {

/// To `count` samples, leaving out what is too high for that many. A loop's ends run together.
Samples resampled(const Samples& samples, std::size_t count, bool loops);

/// The last block is filled out with silence, so a loop should be a whole number of them.
std::vector<console::format::AdpcmBlock> encode_adpcm(const Samples& samples, bool loops);

} // namespace romp::cook
