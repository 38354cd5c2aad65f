// The console's polygons, while they are being cooked.
#pragma once

#include "cook/picture/carving/triangle_tree.hpp"

#include <console/format/picture.hpp>

#include <functional>

namespace romp::cook::picture {

namespace format = console::format;

struct Corner {
    Vec3 position{};
    Vec3 normal = y_axis;
    Vec2 uv{};      ///< In texels, from the middle of its texture's first.
    Vec3 colour{1}; ///< Linear, as it would be with no texture.
    Vec3 tint{1};   ///< What multiplies its texture.
    std::uint32_t bone = 0;
    Vec3 light{1};
    format::Rgb shade = 0; ///< What the GPU is given.

    void fields(this auto& self, auto&& field) {
        field("position", self.position);
        field("normal", self.normal);
        field("uv", self.uv);
        field("bone", self.bone);
    }
};

/// What the facets of one batch have in common, as `format::Batch` has it.
struct Treatment {
    std::uint8_t traits = 0;
    std::int16_t bias = 0;
    std::uint16_t layer = 0;
    std::uint16_t fussiness = 3;

    auto operator<=>(const Treatment&) const = default;
};

struct Facet {
    /// Three or four, counter-clockwise. A quad folds from its second to its fourth.
    std::vector<Corner> corners;
    format::Texture texture;
    float paleness = 0.35f; ///< About how light its texture is, in linear light.
    Treatment treatment;

    Vec3 middle() const;
    /// Along its normal.
    Vec3 area() const;
    int triangle_count() const { return static_cast<int>(corners.size()) - 2; }
    void add_triangles_to(std::vector<Triangle>& triangles) const;
    Facet from_behind() const;

    void fields(this auto& self, auto&& field) { field("corners", self.corners); }
};
using Facets = std::vector<Facet>;

int triangle_count(const Facets& facets);
Bounds bounds_of(const Facets& facets);

/// Triangles that share their corners.
struct Shell {
    std::vector<Vec3> points;
    std::vector<std::uint32_t> indices;

    std::size_t size() const { return indices.size() / 3; }
    Triangle operator[](std::size_t triangle) const {
        return {points[indices[3 * triangle]], points[indices[3 * triangle + 1]],
                points[indices[3 * triangle + 2]]};
    }
};

/// Three or four of a shell's points, and the first of the triangles that they came from.
struct Polygon {
    std::vector<std::uint32_t> points;
    std::size_t triangle = 0;
};

/// Two triangles cost less as a quad, so those that lie nearly flat are paired, if `may_pair`.
std::vector<Polygon> pair_up(const Shell& shell,
                             const std::function<bool(std::size_t, std::size_t)>& may_pair = {});

/// Until no edge is longer than that. No crack opens.
Facets split_long_edges(Facets facets, float longest);

} // namespace romp::cook::picture
