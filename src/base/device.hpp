// What the player has in their hands.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace romp {

/// The keyboard counts as `mouse`.
enum class Device : std::uint8_t { mouse, finger, pad };

/// One of three ways to say something, in the order of `Device`.
constexpr std::string_view said_for(Device device, const std::array<std::string_view, 3>& ways) {
    return ways.at(std::to_underlying(device));
}

} // namespace romp
