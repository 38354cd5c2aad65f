// The plain picture formats that model packs still use: TGA, BMP and Photoshop's own.
#pragma once

#include "assets/image.hpp"

namespace romp {

/// A TGA has no signature, so this goes by whether its header makes sense.
bool looks_like_tga(std::string_view bytes);

/// These give an error with no source. Grey, true colour or a palette, with or without runs.
Result<Image> decode_tga(std::string_view bytes);
/// Uncompressed, of 8, 24 or 32 bits a pixel.
Result<Image> decode_bmp(std::string_view bytes);
/// The flattened copy in a file of 8 bits a channel, grey or RGB.
Result<Image> decode_psd(std::string_view bytes);

} // namespace romp
