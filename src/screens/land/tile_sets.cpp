#include "screens/land/tile_sets.hpp"

#include "app/modules/level_files.hpp"
#include "app/modules/open_game.hpp"
#include "terrain/tiles.hpp"

namespace romp {
namespace {

constexpr std::size_t most_tile_sets = Terrain::most + 1;

} // namespace

std::filesystem::path atlas_folder(Modules& modules) {
    if (const auto* open = modules.find<OpenGame>(); open != nullptr && open->game() != nullptr) {
        return open->game()->folder;
    }
    const auto* files = modules.find<LevelFiles>();
    return files != nullptr ? files->file().parent_path() : "";
}

const TileSet& TileSets::of(const Terrain& terrain, Modules& modules) {
    if (made_.size() > most_tile_sets) {
        made_.clear();
    }
    return of(terrain.atlas, modules);
}

const TileSet& TileSets::of(const std::optional<Atlas>& atlas, Modules& modules) {
    if (const auto found = std::ranges::find(made_, atlas, &Made::atlas); found != made_.end()) {
        return found->set;
    }
    borders_ = borders_ ? borders_ : std::make_shared<Image>(tiles::border_sheet());
    TileSet set{.borders = borders_, .own = atlas};
    if (!atlas) {
        set.atlas = std::make_shared<Image>(tiles::built_in_atlas());
    } else if (const Result<Image> picture = load_image(atlas_folder(modules) / atlas->picture)) {
        set.atlas =
            std::make_shared<Image>(tiles::padded_atlas(*picture, atlas->columns, atlas->rows));
    } else {
        modules.log().note(picture.error().describe() +
                           " The built-in tiles stand in for this atlas.");
        set = of(std::nullopt, modules);
    }
    return made_.emplace_back(atlas, std::move(set)).set;
}

} // namespace romp
