// Puts what the tools say of a game's C++ into plain words.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <span>

namespace romp::cook {

/// `folder` is the game's.
Error explain_compiler(const std::string& output, const std::filesystem::path& folder);

/// What is missing may have been called by a header, so the game's own `objects` are searched for
/// the line that led to it.
Error explain_linker(const std::string& output, const std::filesystem::path& folder,
                     const std::filesystem::path& objdump,
                     std::span<const std::filesystem::path> objects);

} // namespace romp::cook
