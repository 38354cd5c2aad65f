#include "terrain/noise.hpp"

#include "base/random.hpp"

namespace romp {

std::uint64_t luck_at(glm::ivec2 square, std::uint32_t seed) {
    const std::uint64_t place = std::uint64_t{static_cast<std::uint32_t>(square.x)} << 32 |
                                static_cast<std::uint32_t>(square.y);
    return place * 0x2545f4914f6cdd1d ^ std::uint64_t{seed} * 0xd1342543de82ef95;
}

// Gradient noise, with the quintic fade of Perlin's "Improving Noise" (2002).
float noise_at(Vec2 at, std::uint32_t seed, int period) {
    const int column = static_cast<int>(std::floor(at.x));
    const int row = static_cast<int>(std::floor(at.y));
    const float x = at.x - static_cast<float>(column);
    const float y = at.y - static_cast<float>(row);
    const auto slope = [&](int right, int down) {
        const glm::ivec2 corner{column + right, row + down};
        const std::uint32_t bits =
            Random(luck_at(period > 0 ? (corner % period + period) % period : corner, seed)).next();
        return (static_cast<float>(bits & 0xffff) / 32768 - 1) * (x - static_cast<float>(right)) +
               (static_cast<float>(bits >> 16) / 32768 - 1) * (y - static_cast<float>(down));
    };
    const auto blend = [](float from, float to, float t) {
        return from + (to - from) * t * t * t * (t * (6 * t - 15) + 10);
    };
    const float sum =
        blend(blend(slope(0, 0), slope(1, 0), x), blend(slope(0, 1), slope(1, 1), x), y);
    return std::clamp(1.6f * sum, -1.0f, 1.0f);
}

float layered_noise(Vec2 at, std::uint32_t seed, int layers, int period) {
    float sum = 0;
    for (int layer = 0; layer < layers; ++layer) {
        const auto fineness = static_cast<float>(1 << layer);
        sum += noise_at(at * fineness, seed * 31 + layer, period << layer) / fineness;
    }
    return sum;
}

} // namespace romp
