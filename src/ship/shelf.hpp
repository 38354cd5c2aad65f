// The games that a user has: their own, those that were shared with them, and the examples.
#pragma once

#include "ship/templates.hpp"

namespace romp {

struct ShelvedGame {
    enum class Origin : std::uint8_t { own, installed, example };

    Origin origin = Origin::own;
    std::filesystem::path folder;
    std::string title; ///< The folder's name, for one whose manifest can't be read.
    std::string description;
    std::optional<std::filesystem::path> banner;
    /// The game, or why it can't be played.
    Result<Game> game;
};

/// Whether one of the examples has a folder of this name.
bool is_an_example(const std::filesystem::path& name);

/// None of its folders need exist.
class GameShelf {
public:
    using Path = std::filesystem::path;

    GameShelf(Path data, Path cache) : data_(std::move(data)), cache_(std::move(cache)) {}
    /// With no home folder, it is among the temporary files.
    static GameShelf of_user();

    /// Those made here or edited anywhere, the last that was edited first.
    std::vector<ShelvedGame> own_games() const;
    std::vector<ShelvedGame> installed_games() const;
    /// They are built into the program, and are unpacked to the cache.
    std::vector<ShelvedGame> example_games() const;

    /// A game's folder or manifest, a .romp file to unpack, or else the name of an example.
    Result<Game> open(const Path& given) const;

    /// Where a new game of the user's with this title should go. Nothing is there yet.
    Path folder_for_new(std::string_view title) const;
    /// Lists a game among the user's own, wherever it is.
    void remember(const Path& folder) const;
    /// False for what is installed, shared or cached, which an update would replace. Remix those.
    bool may_edit(const Path& folder) const;

    /// Installs a .romp file, in place of any game with the same id.
    Result<Game> import(const Path& archive) const;
    /// The same without putting it on the shelf, for a run that mustn't touch the user's files.
    Result<Game> unpack(const Path& archive) const;
    Result<> uninstall(const Path& folder) const;
    Result<Game> remix(const Game& game) const;
    /// A template as a game to try.
    Result<Game> preview(std::string_view template_name) const;
    /// Makes a level into a game, and gives its folder, which `write_archive` and `export_linux`
    /// take.
    Result<Game> wrap(const LevelToShare& shared) const;
    /// For a level with no file, of which what is shared may be the only copy: "My level", with
    /// the first number that no other level was shared under.
    std::string title_for(const Level& level) const;
    bool has_wrapped(std::string_view title) const;

private:
    Path data_;
    Path cache_;
};

} // namespace romp
