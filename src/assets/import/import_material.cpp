#include "assets/import/import_material.hpp"

#include "assets/packs/names.hpp"

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

#include <cmath>

namespace romp {
namespace {

/// What assimp may call each of `material_maps`, best first.
constexpr std::array<std::array<aiTextureType, 3>, material_maps.size()> map_kinds{
    {{aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR},
     {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT},
     {aiTextureType_DIFFUSE_ROUGHNESS, aiTextureType_SHININESS},
     {aiTextureType_METALNESS},
     {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR},
     {aiTextureType_LIGHTMAP, aiTextureType_AMBIENT_OCCLUSION}}};

/// The older formats have no place for normals or roughness, so exporters borrow those for bumps
/// and shininess. Only the picture's name tells which it is.
bool is_borrowed_rightly(aiTextureType kind, const std::string& name) {
    const std::string file = name.substr(name.find_last_of("/\\") + 1);
    const auto says = [&](std::string_view start) {
        return std::ranges::any_of(
            words_in_name(file), [&](const std::string& word) { return word.starts_with(start); });
    };
    if (kind == aiTextureType_HEIGHT) {
        return says("nor") || says("nrm");
    }
    return kind != aiTextureType_SHININESS || says("rough");
}

float number_in(const aiMaterial& from, const char* key, unsigned kind, unsigned index,
                float fallback, float most = 1) {
    float value = fallback;
    from.Get(key, kind, index, value);
    return std::isnan(value) ? fallback : std::clamp(value, 0.0f, most);
}

Vec4 colour_in(const aiMaterial& from, const char* key, unsigned kind, unsigned index,
               float fallback) {
    aiColor4D read(fallback, fallback, fallback, 1);
    from.Get(key, kind, index, read);
    const Vec4 colour{read.r, read.g, read.b, read.a};
    return glm::any(glm::isnan(colour)) ? Vec4(Vec3(fallback), 1) : glm::clamp(colour, 0.0f, 1.0f);
}

void read_gltf_numbers(const aiMaterial& from, Material& material) {
    constexpr float brightest = 100;
    material.metallic = number_in(from, AI_MATKEY_METALLIC_FACTOR, 1);
    material.roughness = number_in(from, AI_MATKEY_ROUGHNESS_FACTOR, 1);
    if (float gloss = 0; from.Get(AI_MATKEY_GLOSSINESS_FACTOR, gloss) == aiReturn_SUCCESS) {
        // Beside a map, the factor alone would make everything shiny.
        const bool has_map = from.GetTextureCount(aiTextureType_SPECULAR) > 0;
        material.metallic = 0;
        material.roughness =
            has_map ? Material{}.roughness : 1 - number_in(from, AI_MATKEY_GLOSSINESS_FACTOR, 0);
    }
    material.emission *= number_in(from, AI_MATKEY_EMISSIVE_INTENSITY, 1, brightest);
    material.bumpiness =
        number_in(from, AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0), 1, brightest);
    material.occlusion =
        number_in(from, AI_MATKEY_GLTF_TEXTURE_STRENGTH(aiTextureType_LIGHTMAP, 0), 1);
    material.cutoff = number_in(from, AI_MATKEY_GLTF_ALPHACUTOFF, material.cutoff, 2);

    aiString mode;
    from.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    if (mode == aiString("MASK")) {
        material.alpha = Material::Alpha::mask;
    } else if (mode == aiString("BLEND")) {
        material.alpha = Material::Alpha::blend;
    }
    // Glass that bends light is drawn as glass that only lets it through.
    if (const float clear = number_in(from, AI_MATKEY_TRANSMISSION_FACTOR, 0); clear > 0) {
        material.alpha = Material::Alpha::blend;
        material.colour.w *= 1 - 0.7f * clear;
    }
}

void read_older_numbers(const aiMaterial& from, Material& material) {
    // Exporters disagree on which way round this goes, and nobody models what can't be seen.
    const float opacity = number_in(from, AI_MATKEY_OPACITY, 1);
    material.colour.w = opacity > 0 ? opacity : 1;
    if (material.colour.w < 1) {
        material.alpha = Material::Alpha::blend;
    }
}

/// Assimp turns a picture about its middle and counts up from its bottom. This gets back glTF's
/// transform, which works from the top left corner.
glm::mat3x2 uv_transform(const aiUVTransform& from) {
    const Vec2 scale{from.mScaling.x, from.mScaling.y};
    const float cos = std::cos(from.mRotation);
    const float sin = -std::sin(from.mRotation);
    const Vec2 offset{from.mTranslation.x - scale.x / 2 * (sin - cos + 1),
                      scale.y / 2 * (sin + cos - 1) + 1 - scale.y - from.mTranslation.y};
    return {Vec2(cos, -sin) * scale.x, Vec2(sin, cos) * scale.y, offset};
}

Material::Wrap wrap_of(aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Mirror) {
        return Material::Wrap::mirror;
    }
    return mode == aiTextureMapMode_Wrap ? Material::Wrap::repeat : Material::Wrap::clamp;
}

/// Gives whether `source` is the second of them. A third has to make do with the first.
bool take_turn(std::vector<UvSource>& uvs, const UvSource& source) {
    if (uvs.size() < 2 && !std::ranges::contains(uvs, source)) {
        uvs.push_back(source);
    }
    return uvs.size() == 2 && uvs[1] == source;
}

} // namespace

const MeshPaint& MaterialReader::read(unsigned material) {
    const auto [entry, is_new] = known_.try_emplace(material);
    MeshPaint& use = entry->second;
    if (!is_new) {
        return use;
    }
    const aiMaterial& from = *scene_.mMaterials[material];
    ModelDraft::Paint paint{.material = {.colour = colour_in(from, AI_MATKEY_COLOR_DIFFUSE, 1),
                                         .emission = colour_in(from, AI_MATKEY_COLOR_EMISSIVE, 0)},
                            .is_exact = is_gltf(format_)};
    int two_sided = 0;
    from.Get(AI_MATKEY_TWOSIDED, two_sided);
    paint.material.two_sided = two_sided != 0;
    (paint.is_exact ? read_gltf_numbers : read_older_numbers)(from, paint.material);
    read_maps(from, paint, use);

    // Beside a texture, an FBX's vertex colours are mostly masks for some engine's wind.
    use.has_vertex_colours = paint.is_exact || paint.pictures[0] < 0;
    if (use.uvs.empty()) {
        use.uvs.emplace_back();
    }
    use.index = static_cast<std::uint32_t>(draft_.paints.size());
    draft_.paints.push_back(std::move(paint));
    return use;
}

void MaterialReader::read_maps(const aiMaterial& from, ModelDraft::Paint& paint, MeshPaint& use) {
    constexpr int nearest_filter = 9728;
    for (std::size_t role = 0; role < material_maps.size(); ++role) {
        for (const aiTextureType kind : map_kinds.at(role)) {
            aiString name;
            UvSource source;
            std::array<aiTextureMapMode, 3> wrap{};
            if (kind == aiTextureType_NONE ||
                from.GetTexture(kind, 0, &name, nullptr, &source.channel, nullptr, nullptr,
                                wrap.data()) != aiReturn_SUCCESS ||
                name.length == 0 || !is_borrowed_rightly(kind, name.C_Str())) {
                continue;
            }
            if (aiUVTransform moved;
                from.Get(AI_MATKEY_UVTRANSFORM(kind, 0), moved) == aiReturn_SUCCESS) {
                source.transform = uv_transform(moved);
            }
            int filter = 0;
            from.Get(AI_MATKEY_GLTF_MAPPINGFILTER_MAG(kind, 0), filter);
            paint.material.*material_maps.at(role) = {.wrap = {wrap_of(wrap[0]), wrap_of(wrap[1])},
                                                      .second_uv = take_turn(use.uvs, source),
                                                      .blocky = filter == nearest_filter};
            paint.pictures.at(role) = picture_named(name.C_Str());
            break;
        }
    }
}

int MaterialReader::picture_named(const std::string& name) {
    const auto known = std::ranges::find(draft_.pictures, name, &ModelDraft::Picture::name);
    const auto index = static_cast<int>(known - draft_.pictures.begin());
    if (known == draft_.pictures.end()) {
        draft_.pictures.push_back({name});
        // With no height, an embedded texture is a picture file, and its width is that file's
        // length.
        const aiTexture* embedded = scene_.GetEmbeddedTexture(name.c_str());
        if (embedded != nullptr && embedded->mHeight == 0 && embedded->pcData != nullptr) {
            draft_.pictures.back().bytes.assign(reinterpret_cast<const char*>(embedded->pcData),
                                                embedded->mWidth);
        }
    }
    return index;
}

} // namespace romp
