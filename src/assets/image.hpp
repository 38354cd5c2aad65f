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

/// Clear. Fails, with no source, if it would have no pixels or too many.
Result<Image> blank_image(std::int64_t width, std::int64_t height);
/// Half as wide and half as high.
Image halved(const Image& image);

/// Whether it is named as a kind of picture that can be decoded.
bool is_picture_name(const std::filesystem::path& path);
/// Decodes a PNG, a JPEG, a TGA or a BMP. `source` names it in errors.
Result<Image> decode_image(std::string_view bytes, const std::string& source);
Result<Image> load_image(const std::filesystem::path& path);
Result<> save_png(const Image& image, const std::filesystem::path& path);

} // namespace romp
