// The files that a game needs in order to play, and no others. Everything here throws `Failure`.
#pragma once

#include "ship/folders.hpp"
#include "ship/game.hpp"
#include "world/level.hpp"

#include <span>

namespace romp {

/// Its manifest, levels, scripts and blocks; the media that those name; and its models. It refuses
/// a game with a level that can't be read or a script that isn't Lua.
FileSet files_used_by(const Game& game, std::span<const std::filesystem::path> packs);

/// Those of its own models whose ids are quoted in its scripts, so that `play.spawn` can make them.
std::vector<std::string> models_named_in_scripts(const Game& game);

/// Adds the models that the levels use, with their buffers, textures and licences, under models/
/// and so that they keep their ids. Their scripts and `texts` may name more models, and texture
/// variants. `sources` are searched in order, and what comes from `own` stays where it is.
void add_models(FileSet& files, std::span<const Level> levels, std::string_view texts,
                std::span<const std::filesystem::path> sources,
                const std::filesystem::path& own = {});

} // namespace romp
