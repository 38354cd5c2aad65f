#include "cook/picture/carving/swatch.hpp"

#include "assets/sculpt.hpp"
#include "assets/swatches.hpp"

namespace romp::cook::picture {
namespace {

/// The most that the average texel may be out by, in 256ths, before more colours are used.
constexpr float tolerable_error = 8;

Vec3 colour_of_entry(std::uint16_t entry) {
    return Vec3(entry & 31, entry >> 5 & 31, entry >> 10 & 31) * 8.0f + 3.5f;
}

/// Gives the picture, and the root of its mean squared error.
std::pair<Indexed, float> with_palette_of(const Image& picture, const Image& solid,
                                          std::size_t colours) {
    Indexed made{picture.width, picture.height};
    const std::size_t holes = solid.rgba.size() < picture.rgba.size() ? 1 : 0;
    made.palette.resize(holes);
    if (!solid.rgba.empty()) {
        const Swatches swatches({&solid, 1}, colours - holes);
        for (const Vec3 swatch : swatches.colours()) {
            if (!std::ranges::contains(made.palette, palette_entry(swatch))) {
                made.palette.push_back(palette_entry(swatch));
            }
        }
    }
    std::map<std::uint16_t, std::size_t> nearest;
    float squares = 0;
    for (std::size_t at = 0; at < picture.rgba.size(); at += 4) {
        if (picture.rgba[at + 3] < 128) {
            made.texels.push_back({});
            continue;
        }
        const Vec3 colour(picture.rgba[at], picture.rgba[at + 1], picture.rgba[at + 2]);
        const auto miss_of = [&](std::uint16_t entry) {
            return glm::dot(colour_of_entry(entry) - colour, colour_of_entry(entry) - colour);
        };
        const auto [known, is_new] = nearest.try_emplace(palette_entry(colour));
        if (is_new) {
            known->second =
                std::ranges::min_element(made.palette | std::views::drop(holes), {}, miss_of) -
                made.palette.begin();
        }
        made.texels.push_back(static_cast<std::byte>(known->second));
        squares += miss_of(made.palette[known->second]);
    }
    return {made, std::sqrt(squares / static_cast<float>(std::max(solid.width, 1)))};
}

} // namespace

std::uint16_t palette_entry(Vec3 srgb) {
    const glm::ivec3 level = glm::clamp(glm::ivec3(srgb) / 8, 0, 31);
    return static_cast<std::uint16_t>(0x8000 | level.x | level.y << 5 | level.z << 10);
}

Indexed quantised(const Image& picture, std::size_t most_colours) {
    Image solid{0, 1};
    for (std::size_t at = 0; at < picture.rgba.size(); at += 4) {
        if (picture.rgba[at + 3] >= 128) {
            solid.rgba.append_range(std::span(picture.rgba).subspan(at, 4));
            ++solid.width;
        }
    }
    const auto [plain, error] = with_palette_of(picture, solid, Indexed::few_colours);
    return error <= tolerable_error || most_colours <= Indexed::few_colours
               ? plain
               : with_palette_of(picture, solid, most_colours).first;
}

Image painted(int width, int height, const std::function<Vec4(Vec2)>& colour_at) {
    Image picture{width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vec4 colour = colour_at(Vec2(x, y));
            picture.rgba.append_range(sculpt::srgb_bytes(glm::clamp(Vec3(colour), 0.0f, 1.0f)));
            picture.rgba.back() = colour.w < 0.5f ? 0 : 255;
        }
    }
    return picture;
}

} // namespace romp::cook::picture
