#include "assets/import/read_scene.hpp"

#include "assets/import/check_outline.hpp"
#include "assets/import/import_material.hpp"
#include "assets/import/import_mesh.hpp"
#include "assets/import/import_rigging.hpp"
#include "assets/import/limited_files.hpp"

#include <assimp/BaseImporter.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/format.h>

#include <set>

namespace romp {
namespace {

[[noreturn]] void refuse(std::string sentence, std::string detail = {}) {
    throw Failure({.sentence = std::move(sentence), .detail = std::move(detail)});
}

[[noreturn]] void refuse_as_damaged(std::string detail) {
    throw Failure(damaged_model(std::move(detail)));
}

/// Assimp's later steps trust what they are given.
void check_mesh(const aiMesh& mesh, const aiScene& scene, const ImportLimits& limits) {
    if (!mesh.HasPositions() || mesh.mMaterialIndex >= scene.mNumMaterials) {
        refuse_as_damaged("A mesh lacks its positions or its material.");
    }
    for (const aiVector3D& point : std::span(mesh.mVertices, mesh.mNumVertices)) {
        if (!is_finite({point.x, point.y, point.z})) {
            refuse("This model has a corner whose position isn't a finite number.");
        }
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
    for (const aiNode* node : nodes_of(scene)) {
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            if (index >= scene.mNumMeshes) {
                refuse_as_damaged("A node uses a mesh that isn't there.");
            }
            const aiMesh& mesh = *scene.mMeshes[index];
            for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
                triangles += std::max(face.mNumIndices, 2U) - 2;
            }
            if (triangles > limits.triangles) {
                refuse(fmt::format("This model has too many triangles: the limit is {}.",
                                   limits.triangles));
            }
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
const aiScene& parse(Assimp::Importer& importer, const std::filesystem::path& path,
                     ModelFormat format, const ImportLimits& limits, LimitedFiles* files) {
    importer.SetIOHandler(files); // Takes ownership.
    const std::string_view bytes = or_throw(files->read(path));
    if (bytes.empty()) {
        refuse("This file is empty.");
    }
    or_throw(check_outline(bytes, format, limits.triangles));
    keep_only_readers_of(path, importer);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
    const aiScene* scene = importer.ReadFile(path.string(), 0);
    // An OBJ does without its materials, so they are never the cause.
    if (const std::optional<Error>& refusal = files->refusal();
        scene == nullptr && refusal && is_gltf(format)) {
        const std::string name = std::filesystem::path(refusal->source).filename().string();
        refuse(fmt::format("This model needs {}, which can't be read.", in_quotes(name)),
               refusal->describe());
    }
    if (scene != nullptr) {
        check_scene(*scene, limits);
        // glTF shares its corners already.
        const unsigned joining = is_gltf(format) ? 0U : aiProcess_JoinIdenticalVertices;
        scene =
            importer.ApplyPostProcessing(aiProcess_GlobalScale | aiProcess_Triangulate | joining);
    }
    if (scene == nullptr &&
        std::string_view(importer.GetErrorString()).contains("old format version")) {
        refuse("This FBX is from before 2011, which Romp can't read. Export it again.");
    }
    if (scene == nullptr) {
        refuse_as_damaged(importer.GetErrorString());
    }
    return *scene;
}

ModelDraft draft_of(const aiScene& scene, ModelFormat format) {
    ModelDraft draft;
    RiggingReader rigging(scene, format, draft.rigging);
    MaterialReader materials(scene, format, draft);
    for (const aiNode* node : nodes_of(scene)) {
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh& from = *scene.mMeshes[index];
            const MeshPaint& paint = materials.read(from.mMaterialIndex);
            Mesh mesh = import_mesh(from, paint, rigging.bind(*node, from));
            if (!mesh.indices.empty()) {
                draft.pieces.push_back({std::move(mesh), paint.index});
            }
        }
    }
    rigging.read_clips();
    return draft;
}

} // namespace

Result<ModelDraft> read_scene(const std::filesystem::path& path, const ImportLimits& limits,
                              PackFiles& files) {
    const std::optional<ModelFormat> format = model_format_of(path);
    if (!format) {
        return fail({.sentence = "This isn't a glTF, GLB, FBX or OBJ file."});
    }
    try {
        Assimp::Importer importer;
        auto* limited = new LimitedFiles(files, path.parent_path(), limits.bytes);
        ModelDraft draft = draft_of(parse(importer, path, *format, limits, limited), *format);
        draft.files = limited->found();
        return draft;
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

} // namespace romp
