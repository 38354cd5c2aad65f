// Levels as `*.romp.json` files. docs/levels.md describes the format.
#pragma once

#include "base/files.hpp"
#include "world/blocks.hpp"
#include "world/level.hpp"

namespace romp {

class JsonFile;

inline constexpr std::string_view level_format = "romp.level";
inline constexpr int level_version = 4;
/// What a file calls each `ScriptKey::Owner`. A thing's script is kept beside the thing.
inline constexpr std::array<std::string_view, 3> script_owners{"module", "block", "level"};
inline constexpr std::size_t largest_level_file = 64 * megabyte;

/// One thing a line, in id order, so that moving a crate changes one line.
std::string level_to_text(const Level& level);
/// `source` names the text in errors. A block is known if `blocks` or the level has it.
Result<Level> level_from_text(std::string text, const std::string& source, const Blocks& blocks);
/// The same for a text that has been parsed. It throws `Failure`.
Level level_from_json(const JsonFile& file, const Blocks& blocks);

/// Such a file isn't damaged, though it can't be read.
bool is_from_newer_romp(const Error& error);

/// A file there that this Romp didn't write, such as one of an older version, is first copied to
/// NAME.bak, or NAME.bak2 and so on. A level that would be too big to open again is refused.
Result<> save_level(const Level& level, const std::filesystem::path& path);
Result<Level> load_level(const std::filesystem::path& path, const Blocks& blocks);

} // namespace romp
