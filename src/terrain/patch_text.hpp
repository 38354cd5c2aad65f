// A patch as a short text, for a level's file. docs/terrain.md describes it.
#pragma once

#include "terrain/landscape.hpp"

#include <string_view>

namespace romp {

std::string patch_to_text(const Patch& patch);
/// Nothing if it is damaged.
std::optional<Patch> patch_from_text(std::string_view text);

} // namespace romp
