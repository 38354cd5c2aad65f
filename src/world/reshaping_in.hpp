// The part of an edit that is about the terrain.
#pragma once

#include "world/history.hpp"

namespace romp {

inline Reshaping reshaping_in(const Edit& edit) {
    Reshaping reshaping;
    for (const auto& [id, change] : edit.terrains) {
        reshaping.terrains.set(id, change.after);
    }
    for (const auto& [key, change] : edit.patches) {
        reshaping.patches.set(key, change.after);
    }
    return reshaping;
}

} // namespace romp
