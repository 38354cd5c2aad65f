// A vocabulary for making toys in code: start from a rounded shape, place it, paint it, and add it
// to others.
//
//     Piece head = ellipsoid(Vec3(0.2f)).paint(skin);
//     head.add(capsule({0, 0, 0.15f}, {0, 0, 0.25f}, 0.04f, 0.03f).paint(skin));
//     return finish({head.part({.roughness = 0.5f})});
#pragma once

#include "assets/model.hpp"

#include <functional>

namespace romp::sculpt {

/// A mesh being worked on. Each step changes it and returns it, so that steps can be chained.
/// It starts white, and bound to joint 0. Colours are linear.
class Piece {
public:
    Piece() = default;
    explicit Piece(Mesh mesh) : mesh_(std::move(mesh)) {}

    Piece& move(Vec3 offset);
    /// These two work about the origin. A negative factor mirrors.
    Piece& turn(Quat rotation);
    Piece& scale(Vec3 factors);
    Piece& transform(const Mat4& matrix);
    /// Moves each vertex to `to(position)`, which must be smooth: the normals follow its slope.
    Piece& bend(const std::function<Vec3(Vec3)>& to);

    Piece& paint(Vec3 colour);
    Piece& paint(const std::function<Vec3(const Vertex&)>& colour_of);
    /// Multiplies the paint, to bake in the shade of a crease or the blush of a cheek.
    Piece& shade(const std::function<Vec3(const Vertex&)>& factor_of);

    Piece& bind(int joint);
    /// Shares each vertex between two joints: 0 gives it all to `joint`, and 1 all to `other`.
    Piece& bind(int joint, int other, const std::function<float(Vec3)>& share_of_other);

    /// Shares each vertex between the two nearest of a chain of joints, numbered along it from 0.
    Piece& bind_along(int joints, const std::function<float(Vec3)>& share_of_chain);

    Piece& add(const Piece& other);
    /// Adds `count` copies, spaced evenly round `axis`.
    Piece& add_around(const Piece& other, int count, Vec3 axis = y_axis);
    /// Drops the triangles whose corners all pass the test, such as those buried in another piece.
    Piece& trim(const std::function<bool(const Vertex&)>& is_hidden);

    const Mesh& mesh() const { return mesh_; }
    Model::Part part(Material material = {}) const { return {mesh_, std::move(material)}; }

private:
    Mesh mesh_;
};

// `sides` is the level of detail: the number of flats that a full circle is cut into.

/// Centred. Edges are rounded to `radius` in a quarter of `sides` steps; 4 gives a soft bevel.
Piece rounded_box(Vec3 size, float radius, int sides = 12);
/// Centred, with sharp edges.
Piece box(Vec3 size);
/// The smallest convex shape that holds the points, softly bevelled. Empty if they are all flat.
Piece bevelled_hull(std::vector<Vec3> points, float bevel);
/// A convex outline in X and Y, cut from a board that lies about z = 0.
Piece slab(const std::vector<Vec2>& outline, float thickness, float bevel);
/// Centred on the origin and standing along Y, with its rims rounded to `bevel`.
Piece disc(float radius, float height, float bevel, int sides = 16);
/// A round cord of even thickness through the points, with rounded ends.
Piece cord(const std::vector<Vec3>& points, float radius, int sides = 8);
/// Centred, with its poles on Y.
Piece ellipsoid(Vec3 radii, int sides = 16);
/// Two balls and the taper that joins them.
Piece capsule(Vec3 from, Vec3 to, float from_radius, float to_radius, int sides = 12);

/// Part of a circle, from its start to its end.
struct Arc {
    float from = 0;
    float to = 2 * pi;
};

/// Spins a profile of (radius, height) points about Y, starting at +Z and heading for +X. List
/// the points from the bottom, up the outside. A point given twice makes a sharp crease.
Piece lathe(const std::vector<Vec2>& profile, int sides = 16, Arc arc = {});
/// A tube bent round Z, starting at +X and heading for +Y. An open one has rounded ends.
Piece torus(float radius, float tube_radius, int sides = 24, int tube_sides = 8, Arc arc = {});
/// A flat convex polygon, seen from the side on which its corners run counter-clockwise.
Piece polygon(const std::vector<Vec3>& corners);

/// A linear colour as the opaque bytes of a vertex or a pixel.
std::array<std::uint8_t, 4> srgb_bytes(Vec3 colour);

/// Makes the model, with the bounds of its parts. Empty parts are left out.
ModelRef finish(std::vector<Model::Part> parts, std::vector<Model::Part> simple_parts = {},
                int joint_count = 0);

} // namespace romp::sculpt
