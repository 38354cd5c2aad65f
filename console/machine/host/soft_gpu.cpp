#include "machine/host/soft_gpu.hpp"

#include <algorithm>

namespace romp::console::machine {
namespace {

constexpr std::array<int, 16> dither_pattern{-4, 0, -3, 1, 2, -2, 3, -1,
                                             -3, 1, -4, 0, 3, -1, 2, -2};
constexpr std::uint32_t dithers = 1 << 9;

int coordinate_in(std::uint32_t word) {
    return static_cast<std::int32_t>(word << 21) >> 21;
}

int byte_of(std::uint32_t word, int which) {
    return static_cast<int>(word >> 8 * which & 0xff);
}

} // namespace

void SoftGpu::clear(int width, int height, std::uint32_t colour) {
    width_ = width;
    height_ = height;
    mode_ = dithers;
    const auto pixel = static_cast<std::uint16_t>(
        byte_of(colour, 0) >> 3 | byte_of(colour, 1) >> 3 << 5 | byte_of(colour, 2) >> 3 << 10);
    for (int y = 0; y < height; ++y) {
        std::fill_n(pixels_.begin() + y * stride, width, pixel);
    }
}

void SoftGpu::draw(std::span<const std::uint32_t> words) {
    while (!words.empty()) {
        std::size_t used = 1;
        if (words[0] >> 29 == 1) {
            used = draw_polygon(words);
        } else if (words[0] >> 29 == 3) {
            used = draw_rectangle(words);
        } else if (words[0] >> 24 == 0xe1) {
            mode_ = words[0];
        }
        words = words.subspan(used);
    }
}

std::size_t SoftGpu::draw_polygon(std::span<const std::uint32_t> words) {
    const bool is_shaded = (words[0] & 1 << 28) != 0;
    const std::size_t count = (words[0] & 1 << 27) != 0 ? 4 : 3;
    Brush brush{(words[0] & 1 << 26) != 0, (words[0] & 1 << 25) != 0};
    brush.is_dithered = (is_shaded || brush.is_textured) && (mode_ & dithers) != 0;
    std::array<Corner, 4> corners;
    std::size_t at = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const std::uint32_t colour = index == 0 || is_shaded ? words[at++] : words[0];
        const std::uint32_t place = words[at++];
        const std::uint32_t uv = brush.is_textured ? words[at++] : 0;
        corners[index] = {coordinate_in(place),
                          coordinate_in(place >> 16),
                          {byte_of(colour, 0), byte_of(colour, 1), byte_of(colour, 2),
                           byte_of(uv, 0), byte_of(uv, 1)}};
        brush.palette = index == 0 ? uv >> 16 : brush.palette;
        mode_ = index == 1 && brush.is_textured ? (mode_ & ~0x1ffu) | (uv >> 16 & 0x1ff) : mode_;
    }
    for (std::size_t first = 0; first + 2 < count; ++first) {
        fill_triangle(corners[first], corners[first + 1], corners[first + 2], brush);
    }
    return at;
}

std::size_t SoftGpu::draw_rectangle(std::span<const std::uint32_t> words) {
    const bool is_textured = (words[0] & 1 << 26) != 0;
    const std::uint32_t uv = is_textured ? words[2] : 0;
    const std::uint32_t size = words[is_textured ? 3 : 2];
    const Brush brush{is_textured, (words[0] & 1 << 25) != 0, false, uv >> 16};
    for (int down = 0; down < static_cast<int>(size >> 16 & 0x1ff); ++down) {
        for (int across = 0; across < static_cast<int>(size & 0x3ff); ++across) {
            const int x = coordinate_in(words[1]) + across;
            const int y = coordinate_in(words[1] >> 16) + down;
            if (x >= 0 && x < width_ && y >= 0 && y < height_) {
                plot({x,
                      y,
                      {byte_of(words[0], 0), byte_of(words[0], 1), byte_of(words[0], 2),
                       byte_of(uv, 0) + across, byte_of(uv, 1) + down}},
                     brush);
            }
        }
    }
    return is_textured ? 4 : 3;
}

void SoftGpu::fill_triangle(Corner a, Corner b, Corner c, const Brush& brush) {
    const auto side = [](const Corner& from, const Corner& to, int x, int y) {
        return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    };
    if (side(a, b, c.x, c.y) < 0) {
        std::swap(b, c);
    }
    const int area = side(a, b, c.x, c.y);
    const auto [left, right] = std::minmax({a.x, b.x, c.x});
    const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
    // The hardware leaves out what is any bigger.
    if (area == 0 || right - left > 1023 || bottom - top > 511) {
        return;
    }
    // A pixel on an edge belongs to the triangle that is to its right, or below it.
    const auto least = [](const Corner& from, const Corner& to) {
        return to.y < from.y || (to.y == from.y && to.x > from.x) ? 0 : 1;
    };
    const std::array leasts{least(b, c), least(c, a), least(a, b)};
    const std::int64_t share = (std::int64_t{1} << 32) / area;
    for (int y = std::max(top, 0); y < std::min(bottom, height_); ++y) {
        for (int x = std::max(left, 0); x < std::min(right, width_); ++x) {
            const std::array weights{side(b, c, x, y), side(c, a, x, y), side(a, b, x, y)};
            if (weights[0] < leasts[0] || weights[1] < leasts[1] || weights[2] < leasts[2]) {
                continue;
            }
            Corner here{x, y};
            for (std::size_t each = 0; each < here.values.size(); ++each) {
                const int sum = weights[0] * a.values[each] + weights[1] * b.values[each] +
                                weights[2] * c.values[each];
                here.values[each] = static_cast<int>((sum * share + (1u << 31)) >> 32);
            }
            plot(here, brush);
        }
    }
}

std::uint16_t SoftGpu::texel(int u, int v, std::uint32_t palette) const {
    const int bits = 4 << std::min<int>(mode_ >> 7 & 3, 2);
    const int x = static_cast<int>(mode_ & 15) * 64 + (u & 255) * bits / 16;
    const int y = static_cast<int>(mode_ >> 4 & 1) * 256 + (v & 255);
    const std::uint16_t word = pixels_[y * stride + x % stride];
    const int index = word >> (u * bits & 15) & ((1 << bits) - 1);
    return bits == 16
               ? word
               : pixels_[(palette >> 6 & 511) * stride + ((palette & 63) * 16 + index) % stride];
}

void SoftGpu::plot(const Corner& at, const Brush& brush) {
    const std::uint16_t ink =
        brush.is_textured ? texel(at.values[3], at.values[4], brush.palette) : 0x8000;
    if (ink == 0) {
        return;
    }
    std::uint16_t& pixel = pixels_[at.y * stride + at.x];
    const int dither = brush.is_dithered ? dither_pattern[at.y % 4 * 4 + at.x % 4] : 0;
    int mixed = 0;
    for (int channel = 0; channel < 3; ++channel) {
        const int light = at.values[channel];
        const int exact = brush.is_textured ? (ink >> 5 * channel & 31) * light >> 4 : light;
        int value = std::clamp(exact + dither, 0, 255) >> 3;
        if (brush.is_see_through && (ink & 0x8000) != 0) {
            const int behind = pixel >> 5 * channel & 31;
            const std::array blends{(behind + value) / 2, behind + value, behind - value,
                                    behind + value / 4};
            value = std::clamp(blends[mode_ >> 5 & 3], 0, 31);
        }
        mixed |= value << 5 * channel;
    }
    pixel = static_cast<std::uint16_t>(mixed);
}

} // namespace romp::console::machine
