// One of assimp's materials as one of Romp's.
#pragma once

#include "assets/import/texture_cache.hpp"
#include "assets/model.hpp"

struct aiScene;

namespace romp {

Material import_material(const aiScene& scene, unsigned index, const std::filesystem::path& model,
                         TextureCache& textures);

} // namespace romp
