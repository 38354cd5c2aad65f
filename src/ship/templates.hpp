// New games: from a template, from another game, or from one level.
#pragma once

#include "assets/image.hpp"
#include "ship/game.hpp"
#include "world/level.hpp"

#include <span>

namespace romp {

/// It only picks the starter code: any game can mix all three.
enum class Flavour : std::uint8_t { lua, graph, cpp };
inline constexpr auto flavour_names = std::to_array<std::string_view>({"lua", "graph", "cpp"});

struct GameTemplate {
    std::string name; ///< "third-person".
    std::string title;
    std::string summary;
    std::string_view picture; ///< The bytes of a PNG, for `decode_image`.
};

/// The simplest first.
std::vector<GameTemplate> list_templates();

// Each of these makes `folder`, which must be new or empty, or else leaves nothing behind.

/// With no title, it takes one from the folder's name.
Result<Game> create_game(const std::filesystem::path& folder, std::string_view template_name,
                         Flavour flavour, std::string title = {});
/// A copy to change, with an id of its own.
Result<Game> remix_game(const Game& original, const std::filesystem::path& folder);

struct LevelToShare {
    Level level;
    std::string title;
    Manifest::Style style = Manifest::Style::walk;
    /// None leaves it without.
    Image banner;
    /// Where to find the models that it uses, which are copied in.
    std::vector<std::filesystem::path> packs;
};
/// A game that this made there before is replaced, and keeps its id, so that sharing it again
/// updates a friend's copy.
Result<Game> game_from_level(const LevelToShare& shared, const std::filesystem::path& folder);

/// A game's CMakeLists.txt, for the sources in a folder.
std::string cmake_lists_for(std::string_view sources);

} // namespace romp
