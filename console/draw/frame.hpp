// One frame's packets, and the ordering table that has the GPU draw them from far to near.
#pragma once

#include "format/picture.hpp"
#include "machine/machine.hpp"

namespace romp::console::draw {

using format::Rgb;
using Word = std::uint32_t;

/// The top byte of a polygon's first word.
enum Code : Word {
    polygon = 0x20 << 24,
    see_through = 0x02 << 24,
    with_texture = 0x04 << 24,
    four_corners = 0x08 << 24,
    shaded = 0x10 << 24,
};

/// How a see-through packet meets what is behind it, as a texture's page says it.
enum class Blend : Word { half = 0, add = 1 << 5, subtract = 2 << 5 };

inline constexpr Rgb plain_light = 0x80'8080;

constexpr Word pixel(int x, int y) {
    return static_cast<std::uint16_t>(x) | static_cast<Word>(y) << 16;
}
constexpr int x_of(Word place) {
    return static_cast<std::int16_t>(place);
}
constexpr int y_of(Word place) {
    return static_cast<std::int32_t>(place) >> 16;
}
/// From 0xRRGGBB.
constexpr Rgb rgb_of(std::uint32_t hex) {
    return (hex >> 16 & 0xff) | (hex & 0xff00) | (hex & 0xff) << 16;
}
/// What turns a white texture that colour.
constexpr Rgb as_tint(Rgb colour) {
    return (colour >> 1 & 0x7f'7f7f) + 0x01'0101;
}
/// `share` is from 0 to 256.
constexpr Rgb mixed_colour(Rgb from, Rgb to, int share) {
    const auto lanes = [=](Word mask) {
        return ((from & mask) * (256 - share) + (to & mask) * share) >> 8 & mask;
    };
    return lanes(0xff'00ff) | lanes(0x00'ff00);
}

/// In pixels. The right and the bottom are just outside it.
struct Rectangle {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr Rectangle around(int x, int y, int half_width, int half_height) {
        return {x - half_width, y - half_height, x + half_width, y + half_height};
    }
};

class Frame {
public:
    /// A slot is 3 cm deep up to here, and 25 cm beyond.
    static constexpr int knee = 4096;
    static constexpr int depth_slots = 1280;
    /// Nothing that is drawn is this far off, even with its bias.
    static constexpr int deepest = knee + (depth_slots - knee / 8) * 64 - 1;
    /// In this slot, what is added later is drawn over the rest, and over the whole world.
    static constexpr int overlay = -1;
    static constexpr int sky = depth_slots + format::Batch::most_layers;

    static constexpr int slot_at(int depth) {
        return depth < knee ? (depth < 0 ? 0 : depth >> 3)
                            : ((depth < deepest ? depth : deepest) >> 6) + (knee / 8 - knee / 64);
    }
    static constexpr int slot_of_layer(int layer) { return sky - layer; }

    /// Takes the memory that the frame before last had.
    Frame();
    void send(Rgb background);

    /// False, and the frame is counted as crowded, if the world would leave the HUD too little.
    bool has_room(int words) {
        const bool fits = cursor + words <= world_end_;
        is_crowded_ = is_crowded_ || !fits;
        return fits;
    }
    /// Gives the packet's words to fill in. With no room, they go nowhere.
    Word* add(int slot, int words);

    void fill(int slot, const Rectangle& area, Rgb colour);
    void fill(int slot, const Rectangle& area, Rgb colour, Blend blend);
    /// Its top left, top right, bottom left and bottom right.
    void shade(int slot, const Rectangle& area, const std::array<Rgb, 4>& colours);
    /// `colour` may have `see_through` in it.
    void paste(int slot, const Rectangle& area, const format::Texture& texture, Word colour,
               Blend blend = Blend::half);

    Word* table;
    Word* cursor;
    Word triangles = 0;
    Word lit_textured_triangles = 0;

private:
    Word* world_end_;
    Word* end_;
    Word* last_overlay_;
    bool is_crowded_ = false;
};

} // namespace romp::console::draw
