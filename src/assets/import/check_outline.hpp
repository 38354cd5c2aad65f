// assimp follows a file's nesting by recursion and believes the counts in it, so a small file
// could overflow the stack or fill the memory. This looks at its outline first.
#pragma once

#include "assets/import/model_formats.hpp"
#include "base/error.hpp"

namespace romp {

/// Of nodes within nodes, and of brackets or records within each other.
inline constexpr std::size_t deepest_model_nesting = 256;

/// A file that is merely damaged passes, for assimp to say what is wrong with it.
Result<> check_outline(std::string_view bytes, ModelFormat format, std::size_t most_triangles);

} // namespace romp
