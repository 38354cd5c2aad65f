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

void TileSets::get_ready() {
    if (!built_in_.valid()) {
        built_in_ = std::async(std::launch::async, [] {
            return TileSet{.atlas = std::make_shared<Image>(tiles::built_in_atlas()),
                           .borders = std::make_shared<Image>(tiles::border_sheet())};
        });
    }
}

const TileSet& TileSets::of(const Terrain& terrain, Modules& modules) {
    get_ready();
    const std::optional<Atlas>& atlas = terrain.atlas;
    if (!atlas) {
        return built_in_.get();
    }
    if (const auto found = std::ranges::find(made_, *atlas, &Made::atlas); found != made_.end()) {
        return found->set;
    }
    if (made_.size() > most_tile_sets) {
        made_.clear();
    }
    TileSet set = built_in_.get();
    if (const Result<Image> picture = load_image(atlas_folder(modules) / atlas->picture)) {
        set.own = atlas;
        set.atlas =
            std::make_shared<Image>(tiles::padded_atlas(*picture, atlas->columns, atlas->rows));
    } else {
        modules.log().note(picture.error().describe() +
                           " The built-in tiles stand in for this atlas.");
    }
    return made_.emplace_back(*atlas, std::move(set)).set;
}

} // namespace romp
