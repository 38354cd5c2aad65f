#include "assets/import/import_material.hpp"

#include "assets/import/model_formats.hpp"

#include <assimp/scene.h>

#include <cmath>

namespace romp {
namespace {

float fraction_or(float value, float fallback) {
    return std::isnan(value) ? fallback : std::clamp(value, 0.0f, 1.0f);
}

std::shared_ptr<const Image> base_colour_texture(const aiScene& scene, const aiMaterial& material,
                                                 const std::filesystem::path& model,
                                                 TextureCache& textures) {
    aiString name;
    if (material.GetTexture(aiTextureType_BASE_COLOR, 0, &name) != aiReturn_SUCCESS &&
        material.GetTexture(aiTextureType_DIFFUSE, 0, &name) != aiReturn_SUCCESS) {
        return nullptr;
    }
    // With no height, an embedded texture is a picture file, and its width is that file's length.
    const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str());
    if (embedded != nullptr && embedded->mHeight == 0 && embedded->pcData != nullptr) {
        return textures.decode({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth},
                               model.string());
    }
    return textures.load(name.C_Str(), model);
}

} // namespace

Material import_material(const aiScene& scene, unsigned index, const std::filesystem::path& model,
                         TextureCache& textures) {
    const aiMaterial& from = *scene.mMaterials[index];
    const auto format = model_format_of(model);
    const bool is_gltf = format == ModelFormat::gltf || format == ModelFormat::glb;
    Material material{.texture = {base_colour_texture(scene, from, model, textures)}};

    // glTF multiplies the colour by the texture. In the older formats a texture replaces it.
    aiColor4D colour(1, 1, 1, 1);
    if (is_gltf || !material.texture.picture) {
        from.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    }
    material.colour = {fraction_or(colour.r, 1), fraction_or(colour.g, 1), fraction_or(colour.b, 1),
                       fraction_or(colour.a, 1)};

    // Beside a map these are only factors, and would make the whole model dull metal.
    if (is_gltf && from.GetTextureCount(aiTextureType_METALNESS) == 0) {
        from.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
        from.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
        material.metallic = fraction_or(material.metallic, 0);
        material.roughness = fraction_or(material.roughness, 1);
    }
    int two_sided = 0;
    from.Get(AI_MATKEY_TWOSIDED, two_sided);
    material.two_sided = two_sided != 0;
    return material;
}

} // namespace romp
