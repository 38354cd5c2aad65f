// Finds room for textures and palettes in pages of video memory.
#pragma once

#include "cook/picture/carving/facet.hpp"
#include "cook/picture/carving/swatch.hpp"

namespace romp::cook::picture {

class VideoMemory {
public:
    /// It is less than a page high, and less than one wide. The same picture is kept only once.
    format::Texture add(const Indexed& picture);
    /// As a packet names it.
    std::uint16_t add_palette(std::span<const std::uint16_t> palette);

    /// Without the gaps.
    std::size_t bytes_used() const { return used_; }
    Bytes pages() const;

private:
    struct Page {
        std::array<int, format::page_width> skyline{};
        std::vector<std::uint16_t> words = std::vector<std::uint16_t>(format::page_bytes / 2);
    };
    struct Site {
        int page = 0;
        int x = 0;
        int y = 0;
    };

    /// `words` is in rows of `width`. Its left is at a multiple of `step`.
    Site place(std::span<const std::uint16_t> words, int width, int step);

    std::vector<Page> pages_;
    std::map<std::uint64_t, Site> placed_;
    std::size_t used_ = 0;
};

} // namespace romp::cook::picture
