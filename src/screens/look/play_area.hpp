// The part of the window that Look inside leaves to the game, and how big its interface is there.
#pragma once

#include "app/modules.hpp"
#include "app/modules/display.hpp"
#include "screens/look/looker.hpp"

namespace romp {

inline Rect play_area(const Modules& modules, const Display& display) {
    const auto* looker = modules.find<Looker>();
    return looker != nullptr ? looker->play_area() : Rect{{}, display.size()};
}

/// Pixels to a dp.
inline float play_scale(const Rect& area, const Display& display) {
    return display.scale_within(area.size());
}

} // namespace romp
