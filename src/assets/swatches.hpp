// The few colours that best stand for some pictures, for a format that can hold no more.
#pragma once

#include "assets/image.hpp"
#include "base/math.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace romp {

class Swatches {
public:
    /// `most` is from 1 to 256, and the pictures must have a pixel between them.
    Swatches(std::span<const Image> pictures, std::size_t most);

    /// Each channel is from 0 to 255.
    std::span<const Vec3> colours() const { return colours_; }
    /// An index into `colours` for each pixel. The pattern is fixed, so a pixel that is the same in
    /// two pictures gets the same index.
    std::vector<std::uint8_t> dither(const Image& picture);

private:
    std::uint8_t nearest_to(Vec3 colour);

    std::vector<Vec3> colours_;
    /// For each cell of the colour cube, or -1 until it is asked for.
    std::vector<std::int16_t> nearest_;
};

} // namespace romp
