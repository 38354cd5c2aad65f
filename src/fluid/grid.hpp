// Sorts drops into cells, and finds each one's neighbours. The cells wrap round a table, so a level
// of any size needs only as many as it has drops.
#pragma once

#include "fluid/lanes.hpp"
#include "fluid/liquid.hpp"

#include <span>

namespace romp::fluid {

/// How far one drop feels another.
inline constexpr float reach = 1.9f * spacing;

/// Of one drop, itself included, by their places in the sorted order.
struct alignas(64) Neighbours {
    static constexpr std::size_t most = 39; ///< At rest it has about 22.

    std::uint16_t count = 0;
    /// With room for a search to run past the last.
    std::array<std::uint16_t, most + 24> places{};
};

class Grid {
public:
    /// By where they will be in `seconds`. Those in one cell keep their order.
    void sort(std::span<const Drop> drops, float seconds);

    /// For each place, which of the drops is there.
    std::span<const std::uint16_t> order() const { return order_; }

    /// They come in the same order for `float` and for `Eight`.
    template <class F>
    void find(std::size_t place, Neighbours& found) const;

private:
    std::uint32_t cell_count_ = 0;
    std::vector<std::uint32_t> cell_of_drop_;
    std::vector<std::uint16_t> starts_;
    std::vector<std::uint16_t> order_;
    std::vector<float> x_;
    std::vector<float> y_;
    std::vector<float> z_;
};

} // namespace romp::fluid
