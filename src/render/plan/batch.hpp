// Instances as the GPU takes them, and the draws that they share.
#pragma once

#include "render/draw_list.hpp"

namespace romp {

/// An `Instance`, as shaders/placement.glsl reads it.
struct PlacedInstance {
    std::array<Vec4, 3> rows;
    Vec3 tint;
    Vec3 glow;
    std::uint32_t first_joint;
    Vec4 paint;
    /// Metal and roughness, which are below 0 to be the material's, opacity and char.
    Vec4 finish;
    std::uint32_t first_weight;
    std::uint32_t scrolled; ///< Two fractions of 16 bits.
    float distance;         ///< Only for sorting.
};

/// All that instances must have in common to be drawn together.
struct BatchKind {
    const Model* model = nullptr;
    bool simple = false;
    /// Which of the model's `DetailLevel`s it has, from 1. At 0 it has none.
    std::uint8_t coarseness = 0;
    /// Its triangles wind the other way.
    bool mirrored = false;
    /// Its `Finish` has a metal or a roughness.
    bool finished = false;
    bool gridded = false;
    bool outlined = false;
    std::uint8_t outline_colour = 0;
    bool ghostly = false; ///< All of it is see-through.
    const Image* variant = nullptr;
    DecalRange decals;

    auto operator<=>(const BatchKind&) const = default;
};

/// Instances that one draw call for each part can share.
struct Batch : BatchKind {
    float nearest = 0;
    std::uint32_t first_instance = 0;
    std::uint32_t instance_count = 0;
};

} // namespace romp
