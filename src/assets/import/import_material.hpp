// Assimp's materials as a draft's.
#pragma once

#include "assets/import/draft.hpp"
#include "assets/import/model_formats.hpp"

#include <map>

struct aiMaterial;
struct aiScene;

namespace romp {

/// Where one of a vertex's two UVs comes from. A texture's transform is worked into the vertices,
/// so that drawing needn't know of it.
struct UvSource {
    unsigned channel = 0;
    glm::mat3x2 transform{1};

    bool operator==(const UvSource&) const = default;
};

/// What a mesh has to know about its material.
struct MeshPaint {
    std::uint32_t index = 0; ///< Among the draft's paints.
    std::vector<UvSource> uvs;
    bool has_vertex_colours = true;
};

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, ModelFormat format, ModelDraft& draft)
        : scene_(scene), format_(format), draft_(draft) {}

    /// Adds it to the draft the first time.
    const MeshPaint& read(unsigned material);

private:
    void read_maps(const aiMaterial& from, ModelDraft::Paint& paint, MeshPaint& use);
    int picture_named(const std::string& name);

    const aiScene& scene_;
    ModelFormat format_;
    ModelDraft& draft_;
    std::map<unsigned, MeshPaint> known_;
};

} // namespace romp
