#include "assets/dds.hpp"

#include "assets/little_endian.hpp"

#include <algorithm>
#include <array>

namespace romp {
namespace {

/// 1 for BC1, and so on to 3. Any other kind is 0.
int dds_kind(std::string_view bytes) {
    constexpr auto names = std::to_array<std::string_view>({"DXT1", "DXT3", "DXT5"});
    const std::string_view name = bytes.substr(std::min<std::size_t>(84, bytes.size()), 4);
    if (name == "DX10") {
        // Each has three numbers: typeless, linear and sRGB.
        constexpr std::uint32_t first = 70;
        const std::uint32_t index = (number_at<std::uint32_t>(bytes, 128) - first) / 3;
        return index < names.size() ? static_cast<int>(index) + 1 : 0;
    }
    const auto* found = std::ranges::find(names, name);
    return found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

/// Of one channel: its two ends, and what lies between.
int dds_blend(int first, int second, int index, int steps) {
    if (index < 2) {
        return index == 0 ? first : second;
    }
    return (first * (steps + 1 - index) + second * (index - 1)) / steps;
}

int dds_alpha(std::string_view block, int kind, int pixel) {
    const auto bits = number_at<std::uint64_t>(block, 0);
    if (kind == 2) {
        return static_cast<int>(bits >> (4 * pixel) & 15) * 17;
    }
    const int first = number_at<std::uint8_t>(block, 0);
    const int second = number_at<std::uint8_t>(block, 1);
    const auto index = static_cast<int>(bits >> (16 + 3 * pixel) & 7);
    if (first <= second && index >= 6) {
        return index == 6 ? 0 : 255;
    }
    return dds_blend(first, second, index, first > second ? 7 : 5);
}

/// A block is 4 × 4 pixels: its alphas if it has any, two colours, and two bits for each pixel.
std::array<int, 4> dds_pixel(std::string_view block, int kind, int pixel) {
    const std::string_view colours = block.substr(block.size() - 8);
    const int first = number_at<std::uint16_t>(colours, 0);
    const int second = number_at<std::uint16_t>(colours, 2);
    const auto index = static_cast<int>(number_at<std::uint32_t>(colours, 4) >> (2 * pixel) & 3);
    const bool has_holes = kind == 1 && first <= second;
    if (has_holes && index == 3) {
        return {};
    }
    const auto channel = [&](int shift, int most) {
        return dds_blend((first >> shift & most) * 255 / most,
                         (second >> shift & most) * 255 / most, index, has_holes ? 2 : 3);
    };
    return {channel(11, 31), channel(5, 63), channel(0, 31),
            kind == 1 ? 255 : dds_alpha(block, kind, pixel)};
}

} // namespace

Result<Image> decode_dds(std::string_view bytes) {
    const int kind = dds_kind(bytes);
    if (kind == 0) {
        return fail({.sentence = "This is a kind of DDS that Romp can't read."});
    }
    Result<Image> image =
        blank_image(number_at<std::uint32_t>(bytes, 16), number_at<std::uint32_t>(bytes, 12));
    if (!image) {
        return image;
    }
    const std::size_t header = bytes.substr(84).starts_with("DX10") ? 148 : 128;
    const std::size_t size = kind == 1 ? 8 : 16;
    const std::size_t row_size = size * ((image->width + 3) / 4);
    if (header + row_size * ((image->height + 3) / 4) > bytes.size()) {
        return fail({.sentence = "This picture is damaged.", .detail = "It ends too soon."});
    }
    std::uint8_t* to = image->rgba.data();
    for (int y = 0; y < image->height; ++y) {
        for (int x = 0; x < image->width; ++x) {
            const std::string_view block =
                bytes.substr(header + row_size * (y / 4) + size * (x / 4), size);
            for (const int value : dds_pixel(block, kind, y % 4 * 4 + x % 4)) {
                *to++ = static_cast<std::uint8_t>(value);
            }
        }
    }
    return image;
}

} // namespace romp
