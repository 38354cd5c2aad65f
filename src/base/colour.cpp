#include "base/colour.hpp"

#include <cmath>

namespace romp {

Vec3 rgb(std::uint32_t hex) {
    const auto channel = [hex](int shift) {
        return linear_from_srgb(static_cast<float>((hex >> shift) & 0xff) / 255);
    };
    return {channel(16), channel(8), channel(0)};
}

float linear_from_srgb(float srgb) {
    return srgb <= 0.04045f ? srgb / 12.92f : std::pow((srgb + 0.055f) / 1.055f, 2.4f);
}

float srgb_from_linear(float linear) {
    return linear <= 0.0031308f ? linear * 12.92f : 1.055f * std::pow(linear, 1 / 2.4f) - 0.055f;
}

} // namespace romp
