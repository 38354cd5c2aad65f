// The GPU, in software, for the commands that the renderer sends.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace romp::console::machine {

class SoftGpu {
public:
    static constexpr int stride = 1024;

    std::uint16_t* pixels() { return pixels_.data(); }
    /// It then draws only within that much of the top left.
    void clear(int width, int height, std::uint32_t colour);
    /// All the commands of one packet.
    void draw(std::span<const std::uint32_t> words);

private:
    struct Corner {
        int x = 0;
        int y = 0;
        std::array<int, 5> values{}; ///< Red, green, blue, U and V.
    };
    struct Brush {
        bool is_textured = false;
        bool is_see_through = false;
        bool is_dithered = false;
        std::uint32_t palette = 0;
    };

    /// These give the number of words that they have used.
    std::size_t draw_polygon(std::span<const std::uint32_t> words);
    std::size_t draw_rectangle(std::span<const std::uint32_t> words);
    void fill_triangle(Corner a, Corner b, Corner c, const Brush& brush);
    void plot(const Corner& at, const Brush& brush);
    std::uint16_t texel(int u, int v, std::uint32_t palette) const;

    std::array<std::uint16_t, std::size_t{stride} * 512> pixels_{};
    std::uint32_t mode_ = 0;
    int width_ = 0;
    int height_ = 0;
};

} // namespace romp::console::machine
