// Telling when a screen needs its layout for a phone.
#pragma once

#include "base/math.hpp"

namespace romp {

inline bool is_a_phone(Vec2 view, float dp) {
    return view.y > view.x && view.x < 640 * dp;
}

} // namespace romp
