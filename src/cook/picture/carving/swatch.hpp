// Pictures as the GPU takes them: a number for each texel, and a palette of 15-bit colours.
#pragma once

#include "assets/image.hpp"
#include "base/snapshot.hpp"

#include <functional>

namespace romp::cook::picture {

struct Indexed {
    static constexpr std::size_t few_colours = 16; ///< With no more, a texel is four bits.
    static constexpr std::size_t most_colours = 64;

    int width = 0;
    int height = 0;
    Bytes texels;
    /// 0 is a hole. Every other has its top bit set, so that a packet may make it see-through.
    std::vector<std::uint16_t> palette;

    bool has_holes() const { return std::ranges::contains(palette, 0); }

    void fields(this auto& self, auto&& field) {
        field("width", self.width);
        field("height", self.height);
        field("texels", self.texels);
        field("palette", self.palette);
    }
};

/// Each channel of `srgb` is from 0 to 255.
std::uint16_t palette_entry(Vec3 srgb);

/// It has few colours if they will do. Whatever has less than half its alpha is a hole.
Indexed quantised(const Image& picture, std::size_t most_colours = Indexed::most_colours);

/// `colour_at` gives linear light and alpha, for a texel.
Image painted(int width, int height, const std::function<Vec4(Vec2)>& colour_at);

} // namespace romp::cook::picture
