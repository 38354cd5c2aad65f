// Has assimp read a model's file, within limits. A damaged file can still make it crash, so this
// is for `Importer`'s other process.
#pragma once

#include "assets/import/draft.hpp"
#include "assets/import/import_limits.hpp"
#include "assets/packs/pack_files.hpp"

namespace romp {

Result<ModelDraft> read_scene(const std::filesystem::path& path, const ImportLimits& limits,
                              PackFiles& files);

} // namespace romp
