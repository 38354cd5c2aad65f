// Models name their textures by paths that were true on the artist's machine. This finds the file
// that was meant.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace romp {

/// Tries `name` as a path from the model's folder; then just its file name, in that folder and the
/// few above it, and in their "textures" folders. Case, the kind of slash and URI escapes don't
/// matter, and a PNG stands in for a picture of another kind.
std::optional<std::filesystem::path> find_texture(std::string_view name,
                                                  const std::filesystem::path& model);

} // namespace romp
