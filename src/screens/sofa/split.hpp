// How a window is shared out among the players at one machine.
#pragma once

#include "ui/rect.hpp"

#include <vector>

namespace romp {

inline constexpr int most_seats = 4;
/// The top of each view has its player's name on a tab, this deep.
inline constexpr float name_tab_dp = 42;

/// A grid of equal views in reading order, each on whole pixels. It is the one that leaves their
/// interface biggest, so three players may get four.
std::vector<Rect> split_window(Vec2 window, int players);

} // namespace romp
