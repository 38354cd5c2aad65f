// Where the lawn lies under something flat, such as a rug or a floor, that flowers would poke
// through.
#pragma once

#include "assets/toys/garden.hpp"
#include "render/draw_list.hpp"

#include <bitset>

namespace romp {

class CoveredLawn {
public:
    explicit CoveredLawn(std::span<const Instance> drawn);

    /// Whether a clump of flowers that stood here would reach under one.
    bool smothers(Vec3 foot) const;

private:
    static constexpr float cells_a_metre = 4;
    /// Along each side of a square that lies within the fence's own.
    static constexpr int side = static_cast<int>(2 * open_lawn_metres * cells_a_metre);

    static glm::ivec2 cell_of(Vec3 point);

    std::array<std::bitset<side>, side> rows_;
};

} // namespace romp
