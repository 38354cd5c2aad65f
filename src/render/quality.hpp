// The one choice between a better picture and a faster one. render/tier.hpp says what each has.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace romp {

enum class Quality : std::uint8_t {
    quick, ///< Made for drawing in software.
    fine,  ///< For graphics that are built into the processor.
    grand  ///< For a graphics card.
};

inline constexpr auto quality_names = std::to_array<std::string_view>({"quick", "fine", "grand"});

} // namespace romp
