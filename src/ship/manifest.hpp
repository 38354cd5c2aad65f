// What a game says about itself in `game.json`: KKE's fields, and a few of Romp's own.
// docs/games.md describes them.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace romp {

struct Manifest {
    /// How the player is in the game. `toys` keeps the palette.
    enum class Style : std::uint8_t { toys, walk, fly };

    struct Hardware {
        std::uint32_t video_megabytes = 0;
        std::string vulkan_version;
        std::vector<std::string> features;

        bool operator==(const Hardware&) const = default;
    };

    /// Paths are from the game's folder.
    struct Mention {
        std::string name;
        Place place;
    };

    std::filesystem::path file;
    std::string id;
    std::string title;
    std::string version = "0.1.0";
    std::string description;
    std::string icon;
    std::string banner;
    std::vector<std::string> tags;
    Hardware minimum;
    Hardware recommended;
    std::string hardware_notes;

    /// Empty for all that there are.
    std::vector<Mention> levels;
    bool intro = true;
    /// False for a game that has a title screen of its own.
    bool title_screen = true;
    Style style = Style::toys;
    /// Over a network, its peers exchange only inputs, and no server decides.
    bool rolls_back = false;
    /// The files and folders that an export takes, though no text names them.
    std::vector<Mention> keep;

    /// Why this Romp can't play it: it is too old, or lacks a module.
    std::optional<Error> obstacle;
};

/// Fails only for a file that can't be understood. One with an `obstacle` still has its title.
Result<Manifest> read_manifest(const std::filesystem::path& file);
/// The same for a text. `file` names it in errors.
Result<Manifest> manifest_from_text(std::string text, const std::filesystem::path& file);

/// A manifest's text as JSON, under another id and title. It throws `Failure`.
std::string renamed_manifest(std::string text, const std::string& id, const std::string& title);

std::string_view engine_version();
/// Compares the dotted numbers in two texts, such as ">=1.2" and "1.10.0-beta".
bool is_later_version(std::string_view version, std::string_view than);

} // namespace romp
