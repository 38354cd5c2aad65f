#include "render/cut_out.hpp"

#include "base/math.hpp"

namespace romp {
namespace {

/// The sum of a square of pixels, less any that are off the picture.
glm::ivec4 sum_of(const Image& image, int left, int top, int side) {
    glm::ivec4 sum{};
    for (int y = std::max(top, 0); y < std::min(top + side, image.height); ++y) {
        for (int x = std::max(left, 0); x < std::min(left + side, image.width); ++x) {
            const std::uint8_t* pixel = &image.rgba[(std::size_t(y) * image.width + x) * 4];
            sum += glm::ivec4(pixel[0], pixel[1], pixel[2], pixel[3]);
        }
    }
    return sum;
}

} // namespace

Image cut_out(const Image& double_size) {
    Image image{double_size.width / 2, double_size.height / 2};
    image.rgba.reserve(double_size.rgba.size() / 4);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const glm::ivec4 own = sum_of(double_size, 2 * x, 2 * y, 2);
            const glm::ivec4 sum = own.w > 0 ? own : sum_of(double_size, 2 * x - 2, 2 * y - 2, 6);
            const glm::u8vec3 colour = glm::min(glm::ivec3(sum) * 255 / std::max(sum.w, 1), 255);
            const auto alpha = static_cast<std::uint8_t>((own.w + 2) / 4);
            image.rgba.append_range(std::array{colour.x, colour.y, colour.z, alpha});
        }
    }
    return image;
}

} // namespace romp
