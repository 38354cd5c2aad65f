// KKE's two level formats, as Romp levels. Both throw `Failure` for what KKE would refuse.
#pragma once

#include "exchange/open_level.hpp"

namespace romp::kke {

inline constexpr std::string_view scene_format = "kke.scene";
inline constexpr std::string_view layout_format = "kke-sandbox-layout";

OpenedLevel read_scene(const JsonFile& file, const Blocks& blocks);
OpenedLevel read_layout(const JsonFile& file);

} // namespace romp::kke
