// Triangles and what they are painted with. Built-in toys and imported models are both this.
#pragma once

#include "assets/image.hpp"
#include "base/math.hpp"

#include <array>
#include <memory>

namespace romp {

struct Vertex {
    Vec3 position{};
    Vec3 normal{0, 1, 0};
    Vec2 uv{};
    std::array<std::uint8_t, 4> colour{255, 255, 255, 255}; ///< sRGB, and alpha.
    std::array<std::uint8_t, 4> joints{};
    std::array<std::uint8_t, 4> weights{255, 0, 0, 0}; ///< Add up to 255.
};

/// Counter-clockwise triangles.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// The base colour is `colour` × the vertex colour × `texture` × the instance's tint.
struct Material {
    Vec4 colour{1}; ///< Linear.
    float roughness = 0.6f;
    float metallic = 0;
    bool two_sided = false;
    std::shared_ptr<const Image> texture;
};

/// Always owned by a `shared_ptr` and never changed once drawn: the renderer keeps its own copy
/// for as long as the model lives.
struct Model : std::enable_shared_from_this<Model> {
    struct Part {
        Mesh mesh;
        Material material;
    };

    std::vector<Part> parts;
    /// A cheaper stand-in for shadows and for when the model is small on screen. May be empty.
    std::vector<Part> simple_parts;
    Bounds bounds;
    /// How many skinning matrices an instance brings. Zero for a rigid model.
    int joint_count = 0;
};

using ModelRef = std::shared_ptr<const Model>;

} // namespace romp
