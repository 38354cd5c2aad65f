// The one choice between a better picture and a faster one.
#pragma once

#include <cstdint>

namespace romp {

enum class Quality : std::uint8_t {
    /// Edges are smoothed afterwards by a filter, and textures are read from one mipmap. Made for
    /// drawing in software, where multisampling more than doubles the time of a frame.
    quick,
    /// Four samples a pixel, and trilinear, anisotropic textures.
    fine
};

} // namespace romp
