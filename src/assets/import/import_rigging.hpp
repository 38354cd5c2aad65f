// Assimp's nodes, bones and animations as a `Rigging`.
#pragma once

#include "assets/import/model_formats.hpp"
#include "assets/rigging.hpp"

#include <map>

struct aiAnimation;
struct aiMesh;
struct aiNode;
struct aiScene;

namespace romp {

/// Parents come before their children.
std::vector<const aiNode*> nodes_of(const aiScene& scene);

/// The joints and weights that move one mesh, at one of the places where the scene puts it.
struct MeshBinding {
    std::uint16_t own = 0; ///< For the vertices that no bone pulls on.
    std::vector<std::uint16_t> bones;
    std::uint32_t first_weight = 0;
};

/// Throws a `Failure` for a rig that makes no sense or is too big.
class RiggingReader {
public:
    RiggingReader(const aiScene& scene, ModelFormat format, Rigging& rigging);

    MeshBinding bind(const aiNode& node, const aiMesh& mesh);
    /// Once every mesh is bound.
    void read_clips();

private:
    struct Weights {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    std::uint16_t joint_for(std::uint32_t node, const Mat4& to_node);
    void add_weight_tracks(const aiAnimation& from, double ticks_a_second, Clip& clip) const;

    const aiScene& scene_;
    ModelFormat format_;
    Rigging& rigging_;
    std::map<const aiNode*, std::uint32_t> indices_;
    std::map<std::string, std::uint32_t> named_;
    std::multimap<std::uint32_t, std::uint16_t> joints_; ///< By node.
    std::map<std::uint32_t, Weights> weights_;           ///< By node.
};

} // namespace romp
