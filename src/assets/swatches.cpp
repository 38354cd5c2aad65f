#include "assets/swatches.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace romp {
namespace {

constexpr int cell_side = 4;
constexpr int cells_across = 256 / cell_side;
constexpr std::size_t cell_count = std::size_t{cells_across} * cells_across * cells_across;
/// How far the pattern moves each channel, from its darkest to its lightest.
constexpr float dither_depth = 7;
constexpr std::array<float, 16> bayer_pattern{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

struct Shade {
    Vec3 colour{};
    float weight = 0;
};

/// Shades that will share one swatch.
struct Family {
    std::span<Shade> shades;
    Vec3 mean{};
    int widest_channel = 0;
    float spread = 0; ///< Along that channel.
};

Vec3 colour_at(const Image& picture, std::size_t pixel) {
    return Vec3(glm::ivec3(picture.rgba[4 * pixel], picture.rgba[4 * pixel + 1],
                           picture.rgba[4 * pixel + 2]));
}

std::size_t cell_of(Vec3 colour) {
    const glm::ivec3 cell = glm::ivec3(colour) / cell_side;
    const int index = (cell.x * cells_across + cell.y) * cells_across + cell.z;
    return static_cast<std::size_t>(index);
}

std::vector<Shade> shades_in(std::span<const Image> pictures) {
    std::vector<glm::dvec4> sums(cell_count, glm::dvec4(0));
    for (const Image& picture : pictures) {
        for (std::size_t pixel = 0; pixel < picture.rgba.size() / 4; ++pixel) {
            const Vec3 colour = colour_at(picture, pixel);
            sums[cell_of(colour)] += glm::dvec4(glm::dvec3(colour), 1.0);
        }
    }
    std::vector<Shade> shades;
    for (const glm::dvec4& sum : sums) {
        if (sum.w > 0) {
            // By their plain counts, the lawn and the sky would leave no colours for the toys.
            shades.push_back({Vec3(glm::dvec3(sum) / sum.w), static_cast<float>(std::sqrt(sum.w))});
        }
    }
    return shades;
}

Family family_of(std::span<Shade> shades) {
    Vec3 sum{};
    float weight = 0;
    for (const Shade& shade : shades) {
        sum += shade.colour * shade.weight;
        weight += shade.weight;
    }
    const Vec3 mean = glm::min(sum / weight, Vec3(255));
    Vec3 spread{};
    for (const Shade& shade : shades) {
        spread += (shade.colour - mean) * (shade.colour - mean) * shade.weight;
    }
    int widest = 0;
    for (const int channel : {1, 2}) {
        widest = spread[channel] > spread[widest] ? channel : widest;
    }
    return {shades, mean, widest, spread[widest]};
}

} // namespace

// After Heckbert's median cut, but each cut is through the mean of the family that is most spread.
Swatches::Swatches(std::span<const Image> pictures, std::size_t most)
    : nearest_(cell_count, std::int16_t{-1}) {
    std::vector<Shade> shades = shades_in(pictures);
    std::vector<Family> families{family_of(shades)};
    while (families.size() < most) {
        Family& family = *std::ranges::max_element(families, {}, &Family::spread);
        if (family.spread <= 0) {
            break;
        }
        const std::span<Shade> all = family.shades;
        const auto lighter = std::ranges::partition(all, [&](const Shade& shade) {
            return shade.colour[family.widest_channel] < family.mean[family.widest_channel];
        });
        if (lighter.empty() || lighter.size() == all.size()) {
            family.spread = 0;
            continue;
        }
        family = family_of(all.first(all.size() - lighter.size()));
        families.push_back(family_of(all.last(lighter.size())));
    }
    for (const Family& family : families) {
        colours_.push_back(family.mean);
    }
}

std::vector<std::uint8_t> Swatches::dither(const Image& picture) {
    const auto width = static_cast<std::size_t>(picture.width);
    std::vector<std::uint8_t> indices(picture.rgba.size() / 4);
    for (std::size_t pixel = 0; pixel < indices.size(); ++pixel) {
        const float rank = bayer_pattern[pixel / width % 4 * 4 + pixel % width % 4];
        const Vec3 colour = colour_at(picture, pixel) + (rank / 15 - 0.5f) * dither_depth;
        indices[pixel] = nearest_to(glm::clamp(colour, 0.0f, 255.0f));
    }
    return indices;
}

std::uint8_t Swatches::nearest_to(Vec3 colour) {
    std::int16_t& known = nearest_[cell_of(colour)];
    if (known < 0) {
        const Vec3 middle = Vec3(glm::ivec3(colour) / cell_side * cell_side + cell_side / 2);
        const auto nearest = std::ranges::min_element(
            colours_, {}, [&](Vec3 swatch) { return glm::dot(swatch - middle, swatch - middle); });
        known = static_cast<std::int16_t>(nearest - colours_.begin());
    }
    return static_cast<std::uint8_t>(known);
}

} // namespace romp
