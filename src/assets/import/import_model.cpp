#include "assets/import/import_model.hpp"

#include "assets/import/check_outline.hpp"
#include "assets/import/import_material.hpp"
#include "assets/import/import_mesh.hpp"
#include "assets/import/limited_files.hpp"
#include "assets/import/model_formats.hpp"

#include <assimp/BaseImporter.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <set>
#include <span>

namespace romp {
namespace {

/// A mesh, at one of the places where the scene puts it.
struct Placement {
    const aiMesh* mesh = nullptr;
    Mat4 transform{1};
};

[[noreturn]] void refuse(std::string sentence, std::string detail = {}) {
    throw Failure({.sentence = std::move(sentence), .detail = std::move(detail)});
}

[[noreturn]] void refuse_as_damaged(std::string detail) {
    refuse("This model is damaged or cut short.", std::move(detail));
}

void require_finite(Vec3 point) {
    if (!is_finite(point)) {
        refuse("This model has a corner whose position isn't a finite number.");
    }
}

std::vector<Placement> placements_in(const aiScene& scene) {
    std::vector<Placement> placements;
    std::vector<std::pair<const aiNode*, Mat4>> waiting{{scene.mRootNode, Mat4(1)}};
    while (!waiting.empty()) {
        const auto [node, parent] = waiting.back();
        waiting.pop_back();
        if (node == nullptr) {
            continue;
        }
        const Mat4 transform = parent * glm::transpose(glm::make_mat4(node->mTransformation[0]));
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
            if (mesh >= scene.mNumMeshes) {
                refuse_as_damaged("A node uses a mesh that isn't there.");
            }
            placements.push_back({scene.mMeshes[mesh], transform});
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) {
            waiting.emplace_back(child, transform);
        }
    }
    return placements;
}

/// Assimp's later steps trust what they are given.
void check_mesh(const aiMesh& mesh, const aiScene& scene, const ImportLimits& limits) {
    if (!mesh.HasPositions() || mesh.mMaterialIndex >= scene.mNumMaterials) {
        refuse_as_damaged("A mesh lacks its positions or its material.");
    }
    for (const aiVector3D& point : std::span(mesh.mVertices, mesh.mNumVertices)) {
        require_finite({point.x, point.y, point.z});
    }
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices > limits.polygon_corners) {
            refuse(fmt::format("This model has a face with {} corners; the limit is {}.",
                               face.mNumIndices, limits.polygon_corners));
        }
        for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
            if (index >= mesh.mNumVertices) {
                refuse_as_damaged("A face uses a corner that isn't there.");
            }
        }
    }
}

void check_scene(const aiScene& scene, const ImportLimits& limits) {
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        check_mesh(*mesh, scene, limits);
    }
    std::size_t triangles = 0;
    for (const Placement& placement : placements_in(scene)) {
        for (const aiFace& face : std::span(placement.mesh->mFaces, placement.mesh->mNumFaces)) {
            triangles += std::max(face.mNumIndices, 2U) - 2;
        }
        if (triangles > limits.triangles) {
            refuse(fmt::format("This model has too many triangles: the limit is {}.",
                               limits.triangles));
        }
    }
    if (triangles == 0) {
        refuse("This model has no triangles.");
    }
}

/// Left to itself, assimp tries dozens of other formats on a file that isn't what its name says.
void keep_only_readers_of(const std::filesystem::path& path, Assimp::Importer& importer) {
    const std::string extension = lower_case(path.extension().string()).substr(1);
    for (std::size_t index = importer.GetImporterCount(); index-- > 0;) {
        std::set<std::string> extensions;
        importer.GetImporter(index)->GetExtensionList(extensions);
        if (!extensions.contains(extension)) {
            const std::unique_ptr<Assimp::BaseImporter> unwanted(importer.GetImporter(index));
            importer.UnregisterLoader(unwanted.get());
        }
    }
}

/// The scene belongs to `importer`.
const aiScene& read_scene(Assimp::Importer& importer, const std::filesystem::path& path,
                          ModelFormat format, const ImportLimits& limits) {
    auto* files = new LimitedFiles(limits.bytes);
    importer.SetIOHandler(files); // Takes ownership.
    const std::string_view bytes = or_throw(files->read(path));
    if (bytes.empty()) {
        refuse("This file is empty.");
    }
    or_throw(check_outline(bytes, format, limits.triangles));
    keep_only_readers_of(path, importer);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene* scene = importer.ReadFile(path.string(), 0);
    if (const std::optional<Error>& refusal = files->refusal(); scene == nullptr && refusal) {
        const std::string name = std::filesystem::path(refusal->source).filename().string();
        refuse(fmt::format("This model needs {}, which can't be read.", in_quotes(name)),
               refusal->describe());
    }
    if (scene != nullptr) {
        check_scene(*scene, limits);
        scene = importer.ApplyPostProcessing(aiProcess_GlobalScale | aiProcess_Triangulate |
                                             aiProcess_JoinIdenticalVertices);
    }
    if (scene == nullptr) {
        refuse_as_damaged(importer.GetErrorString());
    }
    return *scene;
}

void stand_on_origin(Model& model, const ImportLimits& limits) {
    Bounds bounds;
    for (const Model::Part& part : model.parts) {
        for (const Vertex& vertex : part.mesh.vertices) {
            require_finite(vertex.position);
            bounds.add(vertex.position);
        }
    }
    const Vec3 size = bounds.size();
    const float longest = std::max({size.x, size.y, size.z});
    if (longest > limits.metres) {
        refuse(fmt::format("This model is {:g} m across; the limit is {:g} m.", longest,
                           limits.metres));
    }
    if (longest <= 0) {
        refuse("This model has no size.");
    }
    const Vec3 origin = bounds.low + flat(size) * 0.5f;
    for (Model::Part& part : model.parts) {
        for (Vertex& vertex : part.mesh.vertices) {
            vertex.position -= origin;
        }
    }
    model.origin = -origin;
    model.bounds = {bounds.low - origin, bounds.high - origin};
}

ModelRef import_or_throw(const std::filesystem::path& path, TextureCache& textures,
                         const ImportLimits& limits) {
    const std::optional<ModelFormat> format = model_format_of(path);
    if (!format) {
        refuse("This isn't a glTF, GLB, FBX or OBJ file.");
    }
    Assimp::Importer importer;
    const aiScene& scene = read_scene(importer, path, *format, limits);

    // One part for each material makes the fewest draws.
    std::map<unsigned, Mesh> by_material;
    for (const auto& [mesh, transform] : placements_in(scene)) {
        append_triangles(by_material[mesh->mMaterialIndex], *mesh, transform);
    }
    auto model = std::make_shared<Model>();
    for (auto& [material, mesh] : by_material) {
        if (!mesh.indices.empty()) {
            model->parts.push_back(
                {std::move(mesh), import_material(scene, material, path, textures)});
        }
    }
    stand_on_origin(*model, limits);
    return model;
}

} // namespace

Result<ModelRef> import_model(const std::filesystem::path& path, TextureCache& textures,
                              const ImportLimits& limits) {
    try {
        return import_or_throw(path, textures, limits);
    } catch (const Failure& failure) {
        Error error = failure.error();
        error.source = path.string();
        return fail(std::move(error));
    }
}

} // namespace romp
