// A game is a folder: its manifest, levels, scripts, blocks, models and media, and perhaps C++.
#pragma once

#include "ship/manifest.hpp"
#include "world/blocks.hpp"

namespace romp {

struct Game {
    struct LevelFile {
        std::string name;
        std::filesystem::path file;

        bool operator==(const LevelFile&) const = default;
    };

    std::filesystem::path folder;
    Manifest manifest;
    /// In the order of play. A game with none plays on an empty lawn.
    std::vector<LevelFile> levels;
    /// Those in its folder that the manifest's list leaves out.
    std::vector<LevelFile> spare_levels;

    /// Null when it has none of that name, listed or spare.
    const LevelFile* level(std::string_view name) const;
    /// Its sounds, pictures and fonts, as paths from its folder.
    std::vector<std::string> media() const;
    /// Whether it has C++ to build.
    bool has_code() const;
    /// `base`, and a stand-in for each of its block files, so that its levels can be read.
    Blocks with_own_blocks(Blocks base) const;
};

/// Whether it is a folder or is called game.json, and so can't be a level.
bool names_a_game(const std::filesystem::path& path);
/// The newest of game.json, game.yml and game.yaml.
std::optional<std::filesystem::path> manifest_in(const std::filesystem::path& folder);
/// `path` is its folder or its manifest. Fails for one that this Romp can't play.
Result<Game> open_game(const std::filesystem::path& path);

/// "cellar" for cellar.romp.json or cellar.scene.yml.
std::string level_name_of(const std::filesystem::path& file);

/// What a machine can draw with, for a game's requirements.
struct Graphics {
    std::string name;
    Manifest::Hardware has;
};
/// A sentence for each way in which it falls short. They are only ever warnings.
std::vector<std::string> shortfalls(const Manifest& manifest, const Graphics& graphics);

} // namespace romp
