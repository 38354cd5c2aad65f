// A picture in memory, and its way in and out of files.
#pragma once

#include "base/error.hpp"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace romp {

/// sRGB with straight alpha, four bytes a pixel, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

inline constexpr int largest_image_side = 8192;

/// Decodes a PNG or a JPEG. `source` names it in errors.
Result<Image> decode_image(std::string_view bytes, const std::string& source);
Result<Image> load_image(const std::filesystem::path& path);
Result<> save_png(const Image& image, const std::filesystem::path& path);

} // namespace romp
