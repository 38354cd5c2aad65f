// Seeded random numbers that are the same on every machine (SplitMix64, by Steele, Lea and Flood).
#pragma once

#include <cstdint>
#include <iterator>

namespace romp {

class Random {
public:
    explicit constexpr Random(std::uint64_t seed = 0) : state_(seed) {}

    constexpr std::uint32_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return static_cast<std::uint32_t>((bits ^ (bits >> 31)) >> 32);
    }

    /// One of 0 to count - 1.
    constexpr int below(int count) {
        return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint64_t>(count)) >> 32);
    }

    constexpr float between(float low, float high) {
        return low + (high - low) * (static_cast<float>(next() >> 8) / (1 << 24));
    }

    constexpr bool chance(float probability) { return between(0, 1) < probability; }

    constexpr const auto& pick(const auto& choices) {
        return choices[below(static_cast<int>(std::size(choices)))];
    }

    void fields(this auto& self, auto&& field) { field("state", self.state_); }

private:
    std::uint64_t state_;
};

} // namespace romp
