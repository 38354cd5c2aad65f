// DirectDraw Surface pictures, which packs made for a particular engine often have.
#pragma once

#include "assets/image.hpp"

namespace romp {

/// Its largest level, if that is BC1, BC2 or BC3 (DXT1, DXT3 or DXT5). An error has no source.
Result<Image> decode_dds(std::string_view bytes);

} // namespace romp
