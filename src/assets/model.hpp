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
    std::array<std::uint16_t, 4> joints{};
    std::array<std::uint8_t, 4> weights{255, 0, 0, 0}; ///< Add up to 255.
    Vec2 second_uv{};
};

/// Another shape that a mesh can be blended toward.
struct Morph {
    struct Shift {
        Vec3 position{};
        Vec3 normal{};
    };

    std::uint32_t weight = 0;  ///< Which of its instance's weights says how far.
    std::vector<Shift> shifts; ///< One for each vertex.
};

/// Counter-clockwise triangles.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    /// Only in a skinned model. Their weights follow one another.
    std::vector<Morph> morphs;
};

using ImageRef = std::shared_ptr<const Image>;

/// Makes a material's texture an atlas of tiles, one of which is laid on each cell of a terrain.
struct Tiling {
    ImageRef cells;   ///< A pixel for each, with a rim of its neighbours'. UVs count in cells.
    ImageRef borders; ///< The shapes in which one tile gives way to another.
    float cell_metres = 1;
    std::uint32_t columns = 1;
    std::uint32_t rows = 1;
    bool is_built_in = true; ///< Its first tile is then the lawn's own grass.
};

/// The base colour is `colour` × the vertex colour × `texture` × the instance's tint. The other
/// maps multiply their numbers too, as in glTF.
struct Material {
    enum class Alpha : std::uint8_t { opaque, mask, blend };
    enum class Wrap : std::uint8_t { repeat, clamp, mirror };

    struct Map {
        ImageRef picture;
        std::array<Wrap, 2> wrap{};
        bool second_uv = false;
        bool blocky = false; ///< Its pixels stay square from close by.
    };

    Vec4 colour{1}; ///< Linear.
    float roughness = 0.6f;
    float metallic = 0;
    bool two_sided = false;
    Map texture;

    Alpha alpha = Alpha::opaque;
    float cutoff = 0.5f; ///< A mask leaves out what has less alpha than this.
    Vec3 emission{};
    float bumpiness = 1;
    float occlusion = 1;
    /// Whether a texture variant takes the place of `texture`.
    bool takes_variant = false;
    /// Kept for a toy whose parts have been made into one model. The renderer doesn't heed it.
    bool takes_paint = true;
    Map normal_map;
    Map roughness_map; ///< Its green.
    Map metal_map;     ///< Its blue.
    Map emission_map;
    Map occlusion_map; ///< Its red.
    std::optional<Tiling> tiling;
};

inline constexpr std::array material_maps{&Material::texture,       &Material::normal_map,
                                          &Material::roughness_map, &Material::metal_map,
                                          &Material::emission_map,  &Material::occlusion_map};

struct Rigging;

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
    /// Where the origin of an imported model's file has ended up.
    Vec3 origin{};
    /// How an imported model moves, if it does. The model itself is rigid, in its stored pose.
    std::shared_ptr<const Rigging> rigging;
};

using ModelRef = std::shared_ptr<const Model>;

} // namespace romp
