// Models as a PC would draw them, posed and put together, for the console's to be carved from.
#pragma once

#include "assets/model.hpp"
#include "cook/picture/carving/triangle_tree.hpp"

namespace romp::cook::picture {

class Sculpture {
public:
    /// How a model is added.
    struct Dressing {
        /// One for each of its joints, or just one for all of it.
        std::vector<Mat4> places{Mat4(1)};
        /// The bone for each of those. With none they count up from `first_bone`.
        std::vector<std::uint32_t> bones;
        std::uint32_t first_bone = 0;
        Vec3 tint{1};
        Vec3 glow{};
        std::optional<Vec3> paint;
    };
    /// A point on its surface.
    struct Spot {
        Vec3 position;
        Vec3 normal;
        Vec3 colour; ///< Linear.
        bool is_hole = false;
        std::uint32_t bone = 0;
    };

    void add(std::span<const Model::Part> parts, const Dressing& dressing);

    const std::vector<Triangle>& triangles() const { return triangles_; }
    const Bounds& bounds() const { return bounds_; }
    bool is_two_sided(std::size_t triangle) const { return coat_of(triangle).is_two_sided; }
    Spot at(std::uint32_t triangle, Vec3 shares) const;
    /// Of all that it is made of.
    std::uint64_t hash() const;

private:
    struct Coat {
        ImageRef picture;
        bool clamps = false;
        float cutoff = 0;
        bool is_two_sided = false;
        Vec3 glow{};
        std::optional<Vec3> paint;
    };
    struct Point {
        Vec3 normal;
        Vec4 colour;
        Vec2 uv;
        std::uint32_t bone;
        std::uint32_t coat;
    };

    const Coat& coat_of(std::size_t triangle) const { return coats_[points_[3 * triangle].coat]; }

    std::vector<Triangle> triangles_;
    std::vector<Point> points_; ///< Three for each triangle.
    std::vector<Coat> coats_;
    Bounds bounds_;
};

/// Of a pixel, with its alpha.
Vec4 linear_colour(const std::uint8_t* rgba);

} // namespace romp::cook::picture
