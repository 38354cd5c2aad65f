// A `.romp` file: a zip of a game that has only scripts, which is safe to take from a stranger.
#pragma once

#include "ship/game.hpp"

#include <span>

namespace romp {

struct ArchiveLimits {
    /// As they unpack, whatever the zip claims.
    std::uint64_t bytes = std::uint64_t{256} << 20;
    std::size_t files = 5000;
};

/// Whether it ends in .romp.
bool names_an_archive(const std::filesystem::path& path);

/// It takes only the files that the game uses, with any models from `packs`. A game with C++ is
/// refused.
Result<> write_archive(const Game& game, const std::filesystem::path& file,
                       std::span<const std::filesystem::path> packs = {});

/// Unpacks it to a folder in `shelf` that is named for its id, in place of any that is there. If
/// anything is wrong with it, nothing changes.
Result<Game> import_archive(const std::filesystem::path& file, const std::filesystem::path& shelf,
                            const ArchiveLimits& limits = {});

} // namespace romp
