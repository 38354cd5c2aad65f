// Colours are written as sRGB hex, the way a paint program shows them, and used as linear light.
#pragma once

#include "base/math.hpp"

#include <cstdint>

namespace romp {

/// The linear colour of `0xRRGGBB`.
Vec3 rgb(std::uint32_t hex);

float linear_from_srgb(float srgb);
float srgb_from_linear(float linear);

} // namespace romp
