// An imported skeleton as a shape: where each joint is, and which points of skin it moves.
#pragma once

#include "assets/rigging.hpp"

namespace romp::rigs {

/// A place among a rigging's nodes.
using Node = int;
inline constexpr Node no_node = -1;

struct Armature {
    struct Bone {
        Mat4 placed{1};
        Node parent = no_node; ///< The nearest joint above it.
        bool is_joint = false;
        /// It is a joint, and moves something that is drawn. An IK control doesn't.
        bool matters = false;
        std::vector<Vec3> skin;
        std::vector<Vec3> worn; ///< Of rigid meshes, such as a helmet or a sword.
        std::vector<std::string> words;

        Vec3 joint() const { return placed[3]; }
        /// Of its skin. Its joint, if it has none.
        Vec3 middle() const;
        bool is_called(std::initializer_list<std::string_view> any) const;
    };

    /// A file's stored pose may be any frame of a clip. The pose that its skin was bound in is
    /// nearly always even and upright, but some files have lost it.
    enum class Posed : std::uint8_t { as_bound, as_stored };

    Armature(const Rigging& rigging, Posed posed);

    /// One for each node.
    std::vector<Bone> bones;
    /// The joints that matter, each after its parent.
    std::vector<Node> joints;
    /// Of the space that the artist worked in.
    glm::mat3 axes{1};
    /// All that has been done to it by `move`.
    Mat4 moved{1};

    const Bone& operator[](Node node) const { return bones.at(node); }
    void move(const Mat4& by);
    /// A node counts as being under itself.
    bool is_under(Node node, Node ancestor) const;
    Bounds skin_bounds() const;
    /// The longest side of those.
    float size() const;
};

Bounds bounds_round(std::span<const Vec3> points);
/// The turn in a matrix that may also scale or mirror.
Quat turn_in(const Mat4& matrix);

} // namespace romp::rigs
