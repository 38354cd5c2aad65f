// The part of the view that no panel or palette covers, in Play or in Build.
#pragma once

#include "screens/build/build_screen.hpp"
#include "screens/play/play_screen.hpp"

namespace romp {

inline Rect uncovered_area(const Modules& modules) {
    if (const auto* build = modules.find<BuildScreen>(); build != nullptr && build->is_open()) {
        return build->world_area();
    }
    const auto* play = modules.find<PlayScreen>();
    if (play == nullptr) {
        return {{}, modules.get<Display>().size()};
    }
    const Palette& palette = play->palette();
    return {{0, palette.sky().high.y}, {palette.view().x, palette.top()}};
}

} // namespace romp
