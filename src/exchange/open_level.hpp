// Opens any level that Romp reads: its own, and KKE's scenes and layouts, in JSON or YAML. What a
// file holds decides which it is. docs/kke.md says how KKE's become Romp's.
#pragma once

#include "world/level_file.hpp"

namespace romp {

class JsonFile;

struct OpenedLevel {
    Level level;
    /// What couldn't be brought over just as it was. None of it stops the level from playing.
    std::vector<Error> notes;
    /// False for another engine's file, which a save shouldn't go to unasked.
    bool is_romps = true;
};

/// If there is no such file, the newest of its twins is opened.
Result<OpenedLevel> open_level(const std::filesystem::path& path, const Blocks& blocks);
Result<OpenedLevel> open_level_text(std::string text, const std::string& source,
                                    const Blocks& blocks);

/// JSON or YAML, whichever it is. It throws `Failure`.
JsonFile read_data(std::string text, const std::string& source);

/// Such a file may be sound, but it is of some other kind.
bool is_not_a_level(const Error& error);

/// Whether it ends in .json, .yml or .yaml.
bool is_data_file(const std::filesystem::path& path);
/// Of X.json, X.yml and X.yaml, as KKE chooses. `path` is any of them, or just X.
std::optional<std::filesystem::path> newest_twin(std::filesystem::path path);

} // namespace romp
