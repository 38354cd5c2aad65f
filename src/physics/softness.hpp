// What makes a body soft, and the shape that a soft one is in.
#pragma once

#include "base/math.hpp"
#include "base/pool.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace romp {

struct Softness {
    enum class Kind : std::uint8_t {
        lump,  ///< Its whole shape gives, and springs back.
        sheet, ///< It is nothing but cloth.
        flag,  ///< Its shape is hard, and cloth hangs from it.
    };

    Kind kind = Kind::lump;
    float give = 0; ///< Of a lump, from 0, which is firm rubber, to 1, which barely stands.
    /// The cloth as it lies flat, in the body's own space. A flag hangs by the `down` edge.
    Vec3 corner{};
    Vec3 across{};
    Vec3 down{};

    bool is_cloth() const { return kind != Kind::lump; }
    bool operator==(const Softness&) const = default;

    void fields(this auto& self, auto&& field) {
        field("kind", self.kind);
        field("give", self.give);
        field("corner", self.corner);
        field("across", self.across);
        field("down", self.down);
    }
};

/// The grid of nodes that a soft body is simulated as. Equal bodies share one.
struct SoftForm {
    Softness softness;
    glm::ivec3 counts{};    ///< For cloth: across, down and 1.
    std::vector<Vec3> rest; ///< In the body's own space.

    /// Of the nearest node, for a cell outside the grid.
    std::uint32_t index(glm::ivec3 cell) const {
        const glm::ivec3 within = glm::clamp(cell, glm::ivec3(0), counts - 1);
        return static_cast<std::uint32_t>(within.x + counts.x * (within.y + counts.y * within.z));
    }
    glm::ivec3 cell(std::size_t index) const {
        const auto at = static_cast<int>(index);
        return {at % counts.x, at / counts.x % counts.y, at / (counts.x * counts.y)};
    }
};

struct SoftPose {
    std::shared_ptr<const SoftForm> form; ///< Null for a body that isn't soft.
    PooledList<Vec3> points;              ///< Where its nodes are, in the body's own space.
};

/// What cloth feels.
struct Air {
    Vec3 wind{};
    float seconds = 0; ///< Gusts come and go with this.
};

} // namespace romp
