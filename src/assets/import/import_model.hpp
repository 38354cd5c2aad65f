// Reads other people's models (glTF, GLB, FBX and OBJ) as rigid Romp models.
#pragma once

#include "assets/import/texture_cache.hpp"
#include "assets/model.hpp"
#include "base/files.hpp"

namespace romp {

struct ImportLimits {
    std::size_t bytes = 256 * megabyte; ///< Of the file, with its buffers or material library.
    std::size_t triangles = 2'000'000;
    std::size_t polygon_corners = 2'000;
    float metres = 10'000; ///< Along any side.
};

/// In metres with Y up, and with its origin at the bottom centre of its bounds. A model whose
/// texture can't be had still loads, in its plain colours: see `TextureCache::take_problems`.
Result<ModelRef> import_model(const std::filesystem::path& path, TextureCache& textures,
                              const ImportLimits& limits = {});

} // namespace romp
