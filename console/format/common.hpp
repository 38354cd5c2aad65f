// What all the parts of a cooked level have in common. The cooker and the runtime both include the
// headers of this folder, so they hold only plain whole numbers, laid out the same on either
// machine. A cooked level is read only by the runtime that it was exported with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace romp::console::format {

/// Stands for the name of a clip, a sound, a picture or an effect. No name gives 0.
using Name = std::uint32_t;

/// FNV-1a.
constexpr Name name_of(std::string_view text) {
    Name hash = 2'166'136'261;
    for (const char letter : text) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16'777'619;
    }
    return text.empty() ? 0 : hash;
}

/// An array somewhere in the same part of the level.
template <class T>
struct Slice {
    std::uint32_t offset = 0; ///< In bytes, from the part's start.
    std::uint32_t count = 0;

    std::span<const T> in(const void* part) const {
        return {reinterpret_cast<const T*>(static_cast<const std::byte*>(part) + offset), count};
    }
};

} // namespace romp::console::format
