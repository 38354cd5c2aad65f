// Moods as files: those of content/moods, which are compiled into the program, and a game's own.
#pragma once

#include "assets/atmosphere.hpp"
#include "base/error.hpp"

#include <filesystem>

namespace romp {

/// How many a game may have.
inline constexpr std::size_t most_moods = 200;

/// Null for an unknown name.
const Atmosphere* built_in_mood(std::string_view name);

/// `source` is what errors call it.
Result<Atmosphere> mood_from_text(std::string text, std::string source);
/// The mood's name is the file's, without ".json".
Result<Atmosphere> load_mood(const std::filesystem::path& file);

} // namespace romp
