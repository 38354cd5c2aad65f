#include "game/sharing/packed_drops.hpp"

#include "base/error.hpp"
#include "world/level.hpp"

namespace romp {
namespace {

using fluid::Drop;

constexpr struct {
    float places = 256; ///< To a metre.
    float speeds = 6;   ///< To a metre a second.
    float degrees = 8;  ///< In a step.
} drop_steps;

/// A drop is three whole numbers for its place, as a step from the drop before, and then these.
constexpr std::size_t drop_traits = 9;
constexpr std::size_t drop_bytes = 3 * sizeof(std::uint32_t) + drop_traits;

std::uint8_t byte_near(float value) {
    return static_cast<std::uint8_t>(std::clamp(std::round(value), 0.0f, 255.0f));
}

std::uint32_t folded(std::int32_t step) {
    return static_cast<std::uint32_t>(step) << 1 ^ static_cast<std::uint32_t>(step >> 31);
}

std::uint32_t unfolded(std::uint32_t word) {
    return word >> 1 ^ (0 - (word & 1));
}

} // namespace

// The first byte of every drop comes first, then every second byte, and so on. Most of those runs
// are nearly all alike, and pack down to nothing.
Bytes pack_drops(std::span<const Drop> drops) {
    Bytes bytes(drops.size() * drop_bytes);
    glm::ivec3 before{};
    for (const auto& [index, drop] : std::views::enumerate(drops)) {
        std::size_t at = index;
        const auto put = [&](std::uint32_t value) {
            bytes[std::exchange(at, at + drops.size())] = static_cast<std::byte>(value);
        };
        const glm::ivec3 place(glm::round(drop.position * drop_steps.places));
        for (int axis = 0; axis < 3; ++axis) {
            for (int shift = 0; shift < 32; shift += 8) {
                put(folded(place[axis] - before[axis]) >> shift);
            }
            put(byte_near(drop.velocity[axis] * drop_steps.speeds + 128));
            put(drop.tint.at(axis));
        }
        put(drop.liquid);
        put(byte_near(drop.temperature / drop_steps.degrees));
        put(std::min<std::uint16_t>(drop.hold, 255));
        before = place;
    }
    return bytes;
}

std::vector<Drop> unpack_drops(std::span<const std::byte> bytes, Tick now) {
    if (bytes.size() % drop_bytes != 0 || bytes.size() / drop_bytes > fluid::most_drops) {
        throw Failure({.sentence = "The liquid is cut short, or there is too much of it."});
    }
    std::vector<Drop> drops(bytes.size() / drop_bytes);
    glm::uvec3 place{};
    for (auto&& [index, drop] : std::views::enumerate(drops)) {
        std::size_t at = index;
        const auto take = [&] {
            return std::to_integer<std::uint8_t>(bytes[std::exchange(at, at + drops.size())]);
        };
        for (int axis = 0; axis < 3; ++axis) {
            std::uint32_t word = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                word |= std::uint32_t{take()} << shift;
            }
            place[axis] += unfolded(word);
            drop.velocity[axis] = (static_cast<float>(take()) - 128) / drop_steps.speeds;
            drop.tint.at(axis) = take();
        }
        drop.position =
            glm::clamp(Vec3(glm::ivec3(place)) / drop_steps.places, -Level::reach, Level::reach);
        drop.liquid = take();
        drop.temperature = static_cast<float>(take()) * drop_steps.degrees;
        drop.hold = take();
        drop.born = static_cast<std::uint32_t>(now);
    }
    return drops;
}

} // namespace romp
