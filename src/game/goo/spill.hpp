// How the liquids looked at one moment, in under a third of their bytes.
#pragma once

#include "base/pool.hpp"
#include "fluid/liquid.hpp"

#include <span>

namespace romp {

class Spill {
public:
    explicit Spill(std::span<const fluid::Drop> drops);

    /// They stand still.
    std::vector<fluid::Drop> drops() const;
    std::size_t bytes() const { return sizeof(Spill) + std::span(drops_).size_bytes(); }

private:
    struct Packed {
        glm::u16vec3 place{}; ///< Across the bounds.
        fluid::Tint tint{};
        std::uint8_t liquid = 0;
        std::uint8_t temperature = 0;
        std::uint8_t neighbours : 7 = 0;
        bool has_set : 1 = false;
    };

    Bounds bounds_;
    PooledList<Packed> drops_;
};

} // namespace romp
