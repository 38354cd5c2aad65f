// Reads other people's models: glTF, GLB, FBX and OBJ, on the disk or in a zip. The reading is
// done in another process, so no file can crash this one, stall it or fill its memory.
#pragma once

#include "assets/import/import_limits.hpp"
#include "assets/import/texture_cache.hpp"
#include "assets/packs/pack_files.hpp"
#include "base/sidecar.hpp"

namespace romp {

struct Imported {
    /// In metres with Y up, and with its origin at the bottom centre of its bounds.
    ModelRef model;
    /// The file names of the textures that it has to do without, and why.
    std::vector<std::string> missing_textures;
    std::vector<Error> problems;
    /// All that it was read from: its own file, and its buffers, materials and textures.
    std::vector<std::filesystem::path> files;
};

/// Its models share their textures. For one thread at a time.
class Importer {
public:
    Importer();

    Result<Imported> model(const std::filesystem::path& path, const ImportLimits& limits = {},
                           const std::stop_token& stop = {});
    Result<ImageRef> picture(const std::filesystem::path& path);

private:
    Result<ImageRef> texture_of(const std::filesystem::path& model, std::string_view name,
                                Imported& imported);

    PackFiles files_;
    TextureCache textures_;
    os::Sidecar reader_;
};

} // namespace romp
