#include "cook/picture/video_memory.hpp"

namespace romp::cook::picture {

VideoMemory::Site VideoMemory::place(std::span<const std::uint16_t> words, int width, int step) {
    const auto [known, is_new] =
        placed_.try_emplace(hash_of(std::as_bytes(words), width * 64 + step));
    Site& site = known->second;
    if (!is_new) {
        return site;
    }
    // A packet names the texel beyond a picture's last, which must still fit in a byte.
    const int height = static_cast<int>(words.size()) / width;
    const int last_x = format::page_width - width - (step == 1 ? 1 : 0);
    for (;; ++site.page) {
        pages_.resize(std::max<std::size_t>(pages_.size(), site.page + 1));
        const auto& skyline = pages_[site.page].skyline;
        site.y = format::page_height;
        for (int x = 0; x <= last_x; x += step) {
            if (const int y = std::ranges::max(std::span(skyline).subspan(x, width)); y < site.y) {
                site = {site.page, x, y};
            }
        }
        if (site.y + height < format::page_height) {
            break;
        }
    }
    Page& page = pages_[site.page];
    std::fill_n(page.skyline.begin() + site.x, width, site.y + height);
    for (int row = 0; row < height; ++row) {
        std::copy_n(words.begin() + row * width, width,
                    page.words.begin() + (site.y + row) * format::page_width + site.x);
    }
    used_ += words.size_bytes();
    return site;
}

std::uint16_t VideoMemory::add_palette(std::span<const std::uint16_t> palette) {
    const Site site = place(palette, static_cast<int>(palette.size()), 16);
    return static_cast<std::uint16_t>((format::page_y(site.page) + site.y) << 6 |
                                      ((format::page_x(site.page) + site.x) / 16 & 63));
}

format::Texture VideoMemory::add(const Indexed& picture) {
    constexpr int adds = 1 << 5;
    const bool is_deep = picture.palette.size() > Indexed::few_colours;
    const int per_word = is_deep ? 2 : 4;
    const int width = (picture.width + per_word - 1) / per_word;
    std::vector<std::uint16_t> words(static_cast<std::size_t>(width) * picture.height);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            words[y * width + x / per_word] |= static_cast<std::uint16_t>(
                std::to_integer<int>(picture.texels[y * picture.width + x])
                << x % per_word * (16 / per_word));
        }
    }
    const Site site = place(words, width, 1);
    return {static_cast<std::uint8_t>(site.x * per_word),
            static_cast<std::uint8_t>(site.y),
            static_cast<std::uint8_t>(picture.width),
            static_cast<std::uint8_t>(picture.height),
            add_palette(picture.palette),
            static_cast<std::uint16_t>((format::page_x(site.page) / format::page_width & 15) |
                                       format::page_y(site.page) / format::page_height << 4 | adds |
                                       (is_deep ? 1 << 7 : 0))};
}

Bytes VideoMemory::pages() const {
    Bytes bytes;
    for (const Page& page : pages_) {
        bytes.append_range(std::as_bytes(std::span(page.words)));
    }
    return bytes;
}

} // namespace romp::cook::picture
