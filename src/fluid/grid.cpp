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

} // namespace

void Grid::sort(std::span<const Drop> drops, float seconds) {
    const std::size_t count = drops.size();
    cell_count_ = static_cast<std::uint32_t>(std::bit_ceil(std::max(count, fewest_cells)));
    cell_of_drop_.resize(count);
    order_.resize(count);
    starts_.assign(cell_count_ + 2, 0);
    for (std::vector<float>* axis : {&x_, &y_, &z_}) {
        axis->resize(count + lanes_in<Eight>);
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
[[gnu::always_inline]] inline std::size_t Grid::search(std::size_t place, std::uint32_t first_cell,
                                                       std::uint32_t end_cell, std::size_t count,
                                                       Neighbours& found) const {
    const Triple<F> here{all<F>(x_[place]), all<F>(y_[place]), all<F>(z_[place])};
    const std::size_t end = starts_[end_cell];
    for (std::size_t other = starts_[first_cell]; other < end && count < Neighbours::most;
         other += lanes_in<F>) {
        if constexpr (lanes_in<F> == 1) {
            const Triple<F> gap = here - Triple<F>{x_[other], y_[other], z_[other]};
            found.places[count] = static_cast<std::uint16_t>(other);
            count += gap.dot(gap) < cell_side * cell_side ? 1 : 0;
        } else {
            const Triple<F> gap =
                here - Triple<F>{_mm256_loadu_ps(&x_[other]), _mm256_loadu_ps(&y_[other]),
                                 _mm256_loadu_ps(&z_[other])};
            const auto near = static_cast<unsigned>(_mm256_movemask_ps(
                _mm256_cmp_ps(gap.dot(gap), all<F>(cell_side * cell_side), _CMP_LT_OQ)));
            const unsigned bits = near & ((1U << std::min(end - other, lanes_in<F>)) - 1);
            const __m128i places = _mm_add_epi16(std::bit_cast<__m128i>(lanes_of_bits[bits]),
                                                 _mm_set1_epi16(static_cast<short>(other)));
            _mm_storeu_si128(reinterpret_cast<__m128i*>(&found.places[count]), places);
            count += std::popcount(bits);
        }
    }
    return std::min(count, Neighbours::most);
}

template <class F>
void Grid::find(std::size_t place, Neighbours& found) const {
    const std::uint32_t corner = cell_of_drop_[order_[place]] - 1 - step_along_z - step_along_y;
    std::size_t count = 0;
    for (std::uint32_t y = 0; y < 3; ++y) {
        for (std::uint32_t z = 0; z < 3; ++z) {
            const std::uint32_t first =
                (corner + y * step_along_y + z * step_along_z) & (cell_count_ - 1);
            count = search<F>(place, first, std::min(first + 3, cell_count_), count, found);
            if (first + 3 > cell_count_) {
                count = search<F>(place, 0, first + 3 - cell_count_, count, found);
            }
        }
    }
    found.count = static_cast<std::uint16_t>(count);
}

template void Grid::find<float>(std::size_t, Neighbours&) const;
template void Grid::find<Eight>(std::size_t, Neighbours&) const;

} // namespace romp::fluid
