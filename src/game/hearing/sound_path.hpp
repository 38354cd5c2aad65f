// How a sound gets to the ears: straight, through walls, or round them.
#pragma once

#include "game/hearing/linings.hpp"
#include "game/hearing/sound_rays.hpp"

namespace romp {

struct SoundPath {
    enum class Way : std::uint8_t { straight, through, round };
    static constexpr auto way_names =
        std::to_array<std::string_view>({"straight", "through", "round"});

    Way way = Way::straight; ///< The one by which most of it comes.
    Vec3 from{};             ///< Where it seems to be: the source, or the edge that it comes round.
    float metres = 0;
    Muffling muffling;
    Substance wall = Substance::wood; ///< The one that muffles most, unless it comes straight.
};

/// A detour takes some 400 rays to find, and the walls only a few.
SoundPath trace_sound(const SoundRays& rays, Vec3 source, Vec3 ears, bool finds_detours = true);

} // namespace romp
