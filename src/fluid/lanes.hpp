// Arithmetic on one drop, as `float`, or on eight at once, as `Eight`. The solver is written once
// for both, and each lane rounds just as a lone float does.
#pragma once

#include <immintrin.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace romp::fluid {

using Eight = float __attribute__((vector_size(32)));

template <class F>
inline constexpr std::size_t lanes_in = std::is_same_v<F, float> ? 1 : 8;

template <class F>
struct Triple {
    F x{};
    F y{};
    F z{};

    Triple operator+(const Triple& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Triple operator-(const Triple& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Triple operator*(F factor) const { return {x * factor, y * factor, z * factor}; }
    F dot(const Triple& other) const { return x * other.x + y * other.y + z * other.z; }
};

/// A vector and one more number. A drop's are kept side by side, so that a neighbour is one load.
template <class F>
struct alignas(16) alignas(F) Quad {
    Triple<F> xyz;
    F w{};
};
using Record = Quad<float>;

/// The same in every lane.
template <class F>
F all(float value) {
    return value - F{};
}

inline float lane_of(float value, std::size_t /*lane*/) {
    return value;
}
inline float root(float value) {
    return std::sqrt(value);
}
inline float at_least(float value, float least) {
    return value > least ? value : least;
}
inline float at_most(float value, float most) {
    return value < most ? value : most;
}

inline float lane_of(Eight value, std::size_t lane) {
    return value[lane];
}
inline Eight root(Eight value) {
    return _mm256_sqrt_ps(value);
}
inline Eight at_least(Eight value, Eight least) {
    return _mm256_max_ps(value, least);
}
inline Eight at_most(Eight value, Eight most) {
    return _mm256_min_ps(value, most);
}

/// `record_for(lane)` for each lane. This is quicker than the processor's own gather.
template <class F>
[[gnu::always_inline]] inline Quad<F> gather(const auto& record_for) {
    if constexpr (lanes_in<F> == 1) {
        return record_for(0);
    } else {
        const auto pair = [&](std::size_t lane) {
            return _mm256_loadu2_m128(&record_for(lane + 4).xyz.x, &record_for(lane).xyz.x);
        };
        const __m256 first = pair(0);
        const __m256 second = pair(1);
        const __m256 third = pair(2);
        const __m256 fourth = pair(3);
        const __m256 low_xy = _mm256_unpacklo_ps(first, second);
        const __m256 high_xy = _mm256_unpacklo_ps(third, fourth);
        const __m256 low_zw = _mm256_unpackhi_ps(first, second);
        const __m256 high_zw = _mm256_unpackhi_ps(third, fourth);
        return {{_mm256_shuffle_ps(low_xy, high_xy, 0x44), _mm256_shuffle_ps(low_xy, high_xy, 0xee),
                 _mm256_shuffle_ps(low_zw, high_zw, 0x44)},
                _mm256_shuffle_ps(low_zw, high_zw, 0xee)};
    }
}

template <class F>
[[gnu::always_inline]] inline Quad<F> load(const Record* first) {
    return gather<F>([first](std::size_t lane) -> const Record& { return first[lane]; });
}

inline void store(Record* first, const Record& value) {
    *first = value;
}

[[gnu::always_inline]] inline void store(Record* first, const Quad<Eight>& value) {
    const __m256 low_xy = _mm256_unpacklo_ps(value.xyz.x, value.xyz.y);
    const __m256 high_xy = _mm256_unpackhi_ps(value.xyz.x, value.xyz.y);
    const __m256 low_zw = _mm256_unpacklo_ps(value.xyz.z, value.w);
    const __m256 high_zw = _mm256_unpackhi_ps(value.xyz.z, value.w);
    const auto pair = [&](std::size_t lane, __m256 both) {
        _mm256_storeu2_m128(&first[lane + 4].xyz.x, &first[lane].xyz.x, both);
    };
    pair(0, _mm256_shuffle_ps(low_xy, low_zw, 0x44));
    pair(1, _mm256_shuffle_ps(low_xy, low_zw, 0xee));
    pair(2, _mm256_shuffle_ps(high_xy, high_zw, 0x44));
    pair(3, _mm256_shuffle_ps(high_xy, high_zw, 0xee));
}

} // namespace romp::fluid
