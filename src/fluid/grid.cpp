#include "fluid/grid.hpp"

#include <bit>
#include <numeric>

namespace romp::fluid {
namespace {

/// The last of the kernel's reach adds next to nothing, so it isn't searched.
constexpr float cell_side = 0.95f * reach;
/// Cells along X are side by side. In any table of `fewest_cells` or more, these steps keep the
/// nine rows round a cell apart, so that no neighbour is found twice.
constexpr std::uint32_t step_along_z = 73;
constexpr std::uint32_t step_along_y = 73 * 61;
constexpr std::size_t fewest_cells = 4096;

std::uint32_t cell_along(float metres) {
    return static_cast<std::uint32_t>(static_cast<int>(std::floor(metres * (1 / cell_side))));
}

/// For each set of lanes, as bits, their numbers in a row.
constexpr auto lanes_of_bits = [] {
    std::array<std::array<std::uint16_t, 8>, 256> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits) {
        for (std::uint16_t lane = 0, count = 0; lane < 8; ++lane) {
            if ((bits >> lane & 1) != 0) {
                table[bits][count++] = lane;
            }
        }
    }
    return table;
}();

/// Three cells seldom hold more. Testing so many every time is quicker than guessing how many to.
constexpr std::size_t drops_at_a_go = 3 * lanes_in<Eight>;

template <class F>
struct Search {
    [[gnu::always_inline]] void through(std::size_t first, std::size_t end) {
        constexpr std::size_t stride = lanes_in<F> == 1 ? 1 : drops_at_a_go;
        for (; first < end && count < Neighbours::most; first += stride) {
            if constexpr (lanes_in<F> == 1) {
                const Triple<F> gap = here - Triple<F>{x[first], y[first], z[first]};
                found.places[count] = static_cast<std::uint16_t>(first);
                count += gap.dot(gap) < cell_side * cell_side ? 1 : 0;
            } else {
                const unsigned wanted = (1U << std::min(end - first, stride)) - 1;
                const __m128i base = _mm_set1_epi16(static_cast<short>(first));
                test_eight(first, base, wanted);
                test_eight(first + 8, _mm_add_epi16(base, _mm_set1_epi16(8)), wanted >> 8);
                test_eight(first + 16, _mm_add_epi16(base, _mm_set1_epi16(16)), wanted >> 16);
            }
        }
    }

    [[gnu::always_inline]] void test_eight(std::size_t first, __m128i base, unsigned wanted) {
        const Triple<F> gap =
            here - Triple<F>{_mm256_loadu_ps(x + first), _mm256_loadu_ps(y + first),
                             _mm256_loadu_ps(z + first)};
        const unsigned near =
            wanted & _mm256_movemask_ps(
                         _mm256_cmp_ps(gap.dot(gap), all<F>(cell_side * cell_side), _CMP_LT_OQ));
        const __m128i places = _mm_add_epi16(std::bit_cast<__m128i>(lanes_of_bits[near]), base);
        _mm_storeu_si128(reinterpret_cast<__m128i*>(&found.places[count]), places);
        count += std::popcount(near);
    }

    const float* x;
    const float* y;
    const float* z;
    std::size_t place;
    Neighbours& found;
    Triple<F> here{all<F>(x[place]), all<F>(y[place]), all<F>(z[place])};
    std::size_t count = 0;
};

} // namespace

void Grid::sort(std::span<const Drop> drops, float seconds) {
    const std::size_t count = drops.size();
    cell_count_ = static_cast<std::uint32_t>(std::bit_ceil(std::max(count, fewest_cells)));
    cell_of_drop_.resize(count);
    order_.resize(count);
    starts_.assign(cell_count_ + 2, 0);
    for (std::vector<float>* axis : {&x_, &y_, &z_}) {
        axis->resize(count + drops_at_a_go);
    }

    const auto ahead = [&](std::size_t drop) {
        return drops[drop].position + drops[drop].velocity * seconds;
    };
    for (std::size_t drop = 0; drop < count; ++drop) {
        const Vec3 at = ahead(drop);
        cell_of_drop_[drop] =
            (cell_along(at.x) + step_along_z * cell_along(at.z) + step_along_y * cell_along(at.y)) &
            (cell_count_ - 1);
        ++starts_[cell_of_drop_[drop] + 2];
    }
    std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t drop = 0; drop < count; ++drop) {
        const std::uint16_t place = starts_[cell_of_drop_[drop] + 1]++;
        const Vec3 at = ahead(drop);
        order_[place] = static_cast<std::uint16_t>(drop);
        x_[place] = at.x;
        y_[place] = at.y;
        z_[place] = at.z;
    }
}

template <class F>
void Grid::find(std::size_t place, Neighbours& found) const {
    Search<F> search{x_.data(), y_.data(), z_.data(), place, found};
    const std::uint16_t* starts = starts_.data();
    const std::uint32_t cells = cell_count_;
    const std::uint32_t corner = cell_of_drop_[order_[place]] - 1 - step_along_z - step_along_y;
    for (std::uint32_t y = 0; y < 3; ++y) {
#pragma GCC unroll 3
        for (std::uint32_t z = 0; z < 3; ++z) {
            const std::uint32_t first =
                (corner + y * step_along_y + z * step_along_z) & (cells - 1);
            search.through(starts[first], starts[std::min(first + 3, cells)]);
            if (first + 3 > cells) {
                search.through(0, starts[first + 3 - cells]);
            }
        }
    }
    found.count = static_cast<std::uint16_t>(std::min(search.count, Neighbours::most));
}

template void Grid::find<float>(std::size_t, Neighbours&) const;
template void Grid::find<Eight>(std::size_t, Neighbours&) const;

} // namespace romp::fluid
