// What a member of a component says about itself. One list of them serves the snapshot, the level
// file, the inspector and scripts.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace romp {

struct Field {
    /// What its type alone doesn't tell.
    enum class Meaning : std::uint8_t { plain, colour, texture, clip };

    const char* key = ""; ///< In files and in Lua.
    std::string_view label;
    /// The range of a number, or of each part of a vector.
    float low = 0;
    float high = 1;
    float step = 0.05f; ///< What − and + change it by.
    /// The names of an enumeration's values, in order, or what a text usually is.
    std::span<const std::string_view> choices;
    Meaning meaning = Meaning::plain;

    // NOLINTNEXTLINE(*-explicit-constructor): a snapshot takes it for a plain name.
    constexpr operator const char*() const { return key; }
};

} // namespace romp
