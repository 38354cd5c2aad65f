// How video memory is shared out. It is 1,024 by 512 words of 16 bits, with the screen at its left.
// A level's video part is a run of pages, which fill it from the right.
#pragma once

#include <cstdint>

namespace romp::console::format {

/// 320 by 240 with two buffers, or 640 by 480, interlaced, with one.
enum class Resolution : std::uint32_t { low, high };

constexpr int screen_width(Resolution resolution) {
    return resolution == Resolution::low ? 320 : 640;
}
constexpr int screen_height(Resolution resolution) {
    return resolution == Resolution::low ? 240 : 480;
}

inline constexpr int page_width = 64;
inline constexpr int page_height = 256;
inline constexpr std::uint32_t page_bytes = 2 * page_width * page_height;

constexpr int most_pages(Resolution resolution) {
    return (1024 - screen_width(resolution)) / page_width * 2;
}
constexpr int page_x(int page) {
    return 1024 - page_width * (page / 2 + 1);
}
constexpr int page_y(int page) {
    return page % 2 * page_height;
}

} // namespace romp::console::format
