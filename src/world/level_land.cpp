// `LevelReader`: terrains. level_text.cpp writes them.
#include "terrain/patch_text.hpp"
#include "terrain/reshaping.hpp"
#include "world/level_reader.hpp"

namespace romp {
namespace {

constexpr auto terrain_keys = std::to_array<std::string_view>(
    {"id", "x", "z", "columns", "rows", "cell", "atlas", "atlas_columns", "atlas_rows", "seed",
     "hills", "props", "depth", "patches"});

} // namespace

void LevelReader::read_terrains(const Json& list) {
    Landscape& land = level_.land;
    for (const Json& entry : file_.list(list, "terrains", Terrain::most)) {
        const Json* given = member(file_.object(entry, "terrain"), "id");
        const TerrainId id = given != nullptr
                                 ? TerrainId{file_.whole_number(*given, "id", 1, Level::largest_id)}
                                 : next_terrain_id(land);
        if (land.terrains.contains(id)) {
            file_.refuse(entry,
                         fmt::format("Two terrains have the id {}.", std::to_underlying(id)));
        }
        const Terrain terrain = read_terrain(entry);
        if (terrain.wilds && endless_terrain(land) != TerrainId::none) {
            file_.refuse(entry, R"(Only one terrain can have a "seed", which makes it endless.)");
        }
        land.terrains.set(id, terrain);
        if (const Json* patches = member(entry, "patches")) {
            read_patches(*patches, id);
        }
    }
}

Terrain LevelReader::read_terrain(const Json& entry) const {
    const auto read_count = [&](const char* key, int& count, std::uint32_t most) {
        if (const Json* given = member(entry, key)) {
            count = static_cast<int>(file_.whole_number(*given, key, 1, most));
        }
    };
    const auto read_number = [&](const char* key, float& number, float low, float high) {
        if (const Json* given = member(entry, key)) {
            number = file_.small_number(*given, key, low, high);
        }
    };
    Terrain terrain{.unknown = unknown_in(entry, terrain_keys)};
    read_number("x", terrain.middle.x, -Level::reach, Level::reach);
    read_number("z", terrain.middle.y, -Level::reach, Level::reach);
    read_count("columns", terrain.columns, Terrain::most_cells);
    read_count("rows", terrain.rows, Terrain::most_cells);
    if (const Json* picture = member(entry, "atlas")) {
        Atlas& atlas = terrain.atlas.emplace(file_.text(*picture, "atlas"));
        read_count("atlas_columns", atlas.columns, Atlas::most_across);
        read_count("atlas_rows", atlas.rows, Atlas::most_across);
        if (atlas.picture.size() > Level::longest_text) {
            file_.refuse(*picture, "This is too long to be the name of a picture.");
        }
    }
    if (const Json* seed = member(entry, "seed")) {
        Wilds& wilds = terrain.wilds.emplace(file_.whole_number(*seed, "seed", 0, UINT32_MAX));
        read_number("hills", wilds.hills, 0, Wilds::highest_hills);
        read_number("props", wilds.props, 0, Wilds::most_props);
        read_number("depth", wilds.depth, 0, Wilds::deepest);
    }
    read_number("cell", terrain.cell, smallest_cell_of(terrain), Terrain::biggest_cell);
    return terrain;
}

void LevelReader::read_patches(const Json& list, TerrainId id) {
    Table<PatchKey, Patch>& patches = level_.land.patches;
    for (const Json& entry : file_.list(list, "patches", Patch::most - patches.size())) {
        if (!entry.is_array() || entry.size() != 3 || !entry[0].is_number_integer() ||
            !entry[1].is_number_integer()) {
            file_.refuse(
                entry,
                R"(A patch must be two whole numbers and a text, such as [0, 0, "A-HA-H"].)");
        }
        const auto index = [&](int part) {
            return static_cast<int>(
                file_.number(entry[part], "patch", -farthest_patch, farthest_patch));
        };
        const PatchKey key{id, index(0), index(1)};
        const std::optional<Patch> patch = patch_from_text(file_.text(entry[2], "patch"));
        if (!patch) {
            file_.refuse(
                entry[2],
                "This patch of terrain is damaged. Without its line, that ground starts again.");
        }
        if (patches.contains(key)) {
            file_.refuse(entry, fmt::format("Two patches are at {}, {}.", key.x, key.z));
        }
        patches.set(key, *patch);
    }
}

} // namespace romp
