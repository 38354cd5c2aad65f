// Models name their textures by paths that were true on the artist's machine. This finds the file
// that was meant.
#pragma once

#include "assets/packs/pack_files.hpp"

#include <array>

namespace romp {

/// With forward slashes: as it is written, and without its URI escapes.
std::array<std::filesystem::path, 2> spellings_of(std::string_view name);

/// Tries `name` as a path from the model's folder; then just its file name, in that folder, the
/// few above it, and the folders of textures in those. Case doesn't matter. Failing that, a picture
/// of another kind stands in, or one with underscores for spaces, and for an artist's working file
/// such as "Town.psd", one whose name starts the same, or else that file itself. Last of all, it
/// searches the whole pack.
std::optional<std::filesystem::path>
find_texture(std::string_view name, const std::filesystem::path& model, PackFiles& files);

} // namespace romp
