#include "assets/bitmaps.hpp"

#include "assets/little_endian.hpp"

#include <bit>

namespace romp {
namespace {

constexpr std::size_t tga_header = 18;
constexpr int tga_palette = 1;
constexpr int tga_colour = 2;
constexpr int tga_grey = 3;
constexpr int tga_with_runs = 8;

std::unexpected<Error> cut_short() {
    return fail({.sentence = "This picture is damaged.", .detail = "It ends too soon."});
}

/// `from` is a grey, or blue, green, red and perhaps alpha.
void put_pixel(Image& image, int x, int y, std::string_view from) {
    std::uint8_t* to = &image.rgba[(static_cast<std::size_t>(y) * image.width + x) * 4];
    for (std::size_t channel = 0; channel < 3; ++channel) {
        to[channel] = from[from.size() == 1 ? 0 : 2 - channel];
    }
    to[3] = from.size() == 4 ? static_cast<std::uint8_t>(from[3]) : 255;
}

/// Many programs leave an alpha channel that they don't use at nothing.
void mend_unused_alpha(Image& image) {
    for (std::size_t at = 3; at < image.rgba.size(); at += 4) {
        if (image.rgba[at] != 0) {
            return;
        }
    }
    for (std::size_t at = 3; at < image.rgba.size(); at += 4) {
        image.rgba[at] = 255;
    }
}

std::unexpected<Error> other_kind_of(std::string_view format) {
    return fail(
        {.sentence = "This is a kind of " + std::string(format) + " that Romp can't read."});
}

template <class Number>
Number big_endian_at(std::string_view bytes, std::size_t at) {
    return std::byteswap(number_at<Number>(bytes, at));
}

/// Undoes PackBits, until it has `length` bytes or runs out.
std::string without_runs(std::string_view packed, std::size_t length) {
    std::string plain;
    for (std::size_t at = 0; at + 1 < packed.size() && plain.size() < length;) {
        const std::size_t mark = number_at<std::uint8_t>(packed, at++);
        if (mark < 128) {
            plain += packed.substr(at, mark + 1);
            at += mark + 1;
        } else if (mark > 128) {
            plain.append(257 - mark, packed[at++]);
        }
    }
    return plain;
}

} // namespace

bool looks_like_tga(std::string_view bytes) {
    const int kind = number_at<std::uint8_t>(bytes, 2) & ~tga_with_runs;
    const int bits = number_at<std::uint8_t>(bytes, 16);
    const auto is_true_colour = [](int depth) { return depth == 24 || depth == 32; };
    if (bytes.size() > tga_header && kind == tga_palette) {
        return bytes[1] == 1 && bits == 8 && is_true_colour(bytes[7]);
    }
    return bytes.size() > tga_header && bytes[1] == 0 &&
           ((kind == tga_colour && is_true_colour(bits)) || (kind == tga_grey && bits == 8));
}

Result<Image> decode_tga(std::string_view bytes) {
    Result<Image> image =
        blank_image(number_at<std::uint16_t>(bytes, 12), number_at<std::uint16_t>(bytes, 14));
    if (!image) {
        return image;
    }
    const bool has_runs = (bytes[2] & tga_with_runs) != 0;
    const bool top_first = (bytes[17] & 0x20) != 0;
    const std::size_t size = number_at<std::uint8_t>(bytes, 16) / 8;
    const std::size_t palette = tga_header + number_at<std::uint8_t>(bytes, 0);
    const std::size_t swatch = bytes[1] == 1 ? number_at<std::uint8_t>(bytes, 7) / 8 : 0;
    const std::size_t swatches = number_at<std::uint16_t>(bytes, 5);
    std::size_t at = palette + swatches * swatch;
    int left_in_run = 0;
    bool repeats = false;
    for (int row = 0; row < image->height; ++row) {
        for (int x = 0; x < image->width; ++x) {
            if (has_runs && left_in_run == 0) {
                const int run = number_at<std::uint8_t>(bytes, at++);
                left_in_run = (run & 0x7f) + 1;
                repeats = run >= 0x80;
            }
            if (at + size > bytes.size()) {
                return cut_short();
            }
            const std::size_t index = std::size_t{number_at<std::uint8_t>(bytes, at)} -
                                      number_at<std::uint16_t>(bytes, 3);
            if (swatch > 0 && index >= swatches) {
                return cut_short();
            }
            put_pixel(*image, x, top_first ? row : image->height - 1 - row,
                      swatch > 0 ? bytes.substr(palette + index * swatch, swatch)
                                 : bytes.substr(at, size));
            --left_in_run;
            at += repeats && left_in_run > 0 ? 0 : size;
        }
    }
    mend_unused_alpha(*image);
    return image;
}

Result<Image> decode_bmp(std::string_view bytes) {
    constexpr std::size_t file_header = 14;
    constexpr std::uint32_t bit_fields = 3;
    const std::int64_t height = number_at<std::int32_t>(bytes, 22);
    const std::size_t size = number_at<std::uint16_t>(bytes, 28) / 8;
    const auto packing = number_at<std::uint32_t>(bytes, 30);
    if ((size != 1 && size != 3 && size != 4) || (packing != 0 && packing != bit_fields)) {
        return other_kind_of("BMP");
    }
    Result<Image> image = blank_image(number_at<std::int32_t>(bytes, 18), std::abs(height));
    if (!image) {
        return image;
    }
    const std::size_t palette = file_header + number_at<std::uint32_t>(bytes, file_header);
    const std::size_t first = number_at<std::uint32_t>(bytes, 10);
    const std::size_t row_size = (size * image->width + 3) / 4 * 4;
    for (int row = 0; row < image->height; ++row) {
        for (int x = 0; x < image->width; ++x) {
            const std::size_t own = first + row * row_size + x * size;
            const std::size_t at =
                size == 1 ? palette + std::size_t{4} * number_at<std::uint8_t>(bytes, own) : own;
            const std::size_t length = std::max<std::size_t>(size, 3);
            if (own >= bytes.size() || at + length > bytes.size()) {
                return cut_short();
            }
            put_pixel(*image, x, height < 0 ? row : image->height - 1 - row,
                      bytes.substr(at, length));
        }
    }
    mend_unused_alpha(*image);
    return image;
}

Result<Image> decode_psd(std::string_view bytes) {
    constexpr int grey_mode = 1;
    constexpr int colour_mode = 3;
    const std::size_t channels = big_endian_at<std::uint16_t>(bytes, 12);
    const int mode = big_endian_at<std::uint16_t>(bytes, 24);
    // The flattened picture comes after the palette, the resources and the layers.
    std::size_t at = 26;
    for (int section = 0; section < 3; ++section) {
        at += std::size_t{4} + big_endian_at<std::uint32_t>(bytes, at);
    }
    const int packing = big_endian_at<std::uint16_t>(bytes, at);
    const std::size_t colours = mode == grey_mode ? 1 : 3;
    if (big_endian_at<std::uint16_t>(bytes, 4) != 1 ||
        big_endian_at<std::uint16_t>(bytes, 22) != 8 ||
        (mode != grey_mode && mode != colour_mode) || channels < colours || packing > 1) {
        return other_kind_of("PSD");
    }
    Result<Image> image = blank_image(big_endian_at<std::uint32_t>(bytes, 18),
                                      big_endian_at<std::uint32_t>(bytes, 14));
    if (!image) {
        return image;
    }
    const std::size_t pixels = image->rgba.size() / 4;
    const std::size_t length = pixels * std::min(channels, colours + 1);
    at += 2 + (packing == 1 ? 2 * channels * image->height : 0);
    const std::string_view stored = bytes.substr(std::min(at, bytes.size()));
    const std::string planes =
        packing == 1 ? without_runs(stored, length) : std::string(stored.substr(0, length));
    if (planes.size() < length) {
        return cut_short();
    }
    for (std::size_t channel = 0; channel < (channels > colours ? 4U : 3U); ++channel) {
        const std::size_t plane = channel == 3 ? colours : channel % colours;
        for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
            image->rgba[4 * pixel + channel] = planes[plane * pixels + pixel];
        }
    }
    mend_unused_alpha(*image);
    return image;
}

} // namespace romp
