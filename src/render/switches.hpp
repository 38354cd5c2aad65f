// The switches of shaders/frame.glsl, in order. A shader pays only for those that are on, which
// matters in software.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <ranges>
#include <vector>

namespace romp {

struct Switches {
    bool skinned = false;
    bool morphed = false;
    bool textured = false;
    bool mapped = false;   ///< With more maps than its texture.
    bool finished = false; ///< It heeds its instance's finish, and may give off light.
    bool masked = false;
    bool blended = false;
    bool gridded = false;
    bool any_weather = false;
    bool marked = false;
    bool holed = false; ///< The lawn has holes in it.
    bool clustered = false;
    bool raining = false;
    bool rich = false;   ///< As its `Tier` is. `ScenePipelines` sets it.
    bool sunken = false; ///< Only what is below the height in `cutoff` is drawn.

    auto operator<=>(const Switches&) const = default;
};

/// As a pipeline takes them.
inline std::vector<std::uint32_t> constants_of(const Switches& switches) {
    return {std::from_range, std::bit_cast<std::array<bool, sizeof switches>>(switches)};
}

} // namespace romp
