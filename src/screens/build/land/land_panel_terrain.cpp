// `LandPanel`: laying terrains, their fields, and their files.
#include "app/modules/level_files.hpp"
#include "base/random.hpp"
#include "screens/build/land/land_panel.hpp"
#include "screens/build/panels/property_row.hpp"
#include "screens/land/tile_sets.hpp"
#include "terrain/heightmaps.hpp"
#include "terrain/reshaping.hpp"
#include "ui/form/pop_ups.hpp"

namespace romp::build {
namespace {

std::string name_of(TerrainId id, const Terrain& terrain) {
    return terrain.wilds
               ? "Endless"
               : fmt::format("{}: {} × {}", std::to_underlying(id), terrain.columns, terrain.rows);
}

} // namespace

TerrainId LandPanel::chosen() const {
    const auto& terrains = bench_.level().land.terrains;
    return terrains.contains(chosen_) ? chosen_
           : terrains.empty()         ? TerrainId::none
                                      : terrains.begin()->first;
}

void LandPanel::add_terrain(Rect& sheet) {
    const Terrain* terrain = bench_.level().land.terrains.find(chosen());
    Rect row = sheet.cut_top(form_.row());
    add_row_label(form_, row, "Terrain");
    form_.add({.kind = ui::Control::Kind::choice,
               .rect = row,
               .id = "land.terrain",
               .text = terrain != nullptr ? name_of(chosen(), *terrain) : "Add one",
               .hint = "Chooses a terrain, or adds one. Brushes work on the bare lawn too",
               .click = [this] { open_terrain_menu(); }});
    if (terrain == nullptr) {
        return;
    }
    add_fields(sheet, *terrain);
    add_atlas(sheet, *terrain);
    const auto asking = [this](FileDialog::Purpose purpose, std::string name, auto deed) {
        return [this, purpose, name = std::move(name), deed] {
            ask_for_file_({purpose, bench_.modules.get<LevelFiles>().folder(), name,
                           std::bind_front(deed, this)});
        };
    };
    add_number(sheet, {"white", "White is", 1, 127, 1}, white_metres_,
               [this](double to) { white_metres_ = static_cast<float>(to); });
    add_buttons(sheet,
                {{.id = "land.import",
                  .text = "Import PNG",
                  .icon = ui::Icon::folder,
                  .hint = "Takes its heights from a grey picture, where black is 0 m",
                  .click = asking(FileDialog::Purpose::picture, "", &LandPanel::import_heights)},
                 {.id = "land.export",
                  .text = "Export PNG",
                  .icon = ui::Icon::save,
                  .hint = "Saves its heights as a 16-bit picture",
                  .click = asking(FileDialog::Purpose::new_picture, "heights",
                                  &LandPanel::export_heights)}});
    add_buttons(sheet,
                {{.id = "land.atlas",
                  .text = "Atlas",
                  .icon = ui::Icon::tiles,
                  .hint = "A picture of your own tiles, in rows and columns",
                  .click = asking(FileDialog::Purpose::picture, "", &LandPanel::use_atlas)},
                 {.id = "land.remove", .text = "Remove", .icon = ui::Icon::bin, .click = [this] {
                      command::Revise revise;
                      revise.land.terrains.set(chosen(), std::nullopt);
                      bench_.revise(std::move(revise));
                  }}});
}

void LandPanel::add_fields(Rect& sheet, const Terrain& terrain) {
    const auto add = [&](const Field& field, auto member_of) {
        Terrain now = terrain;
        add_number(sheet, field, member_of(now), [this, member_of](double to) {
            change([&](Terrain& each) {
                auto& member = member_of(each);
                member = static_cast<std::remove_reference_t<decltype(member)>>(to);
            });
        });
    };
    const auto wilds_of = [](Terrain& each) -> Wilds& {
        return each.wilds ? *each.wilds : each.wilds.emplace();
    };
    if (terrain.wilds) {
        add({"seed", "Seed", 0, 4'294'967'040.0f, 1},
            [=](Terrain& each) -> auto& { return wilds_of(each).seed; });
        add({"hills", "Hills", 0, Wilds::highest_hills, 5},
            [=](Terrain& each) -> auto& { return wilds_of(each).hills; });
        add({"props", "Props", 0, Wilds::most_props, 0.25f},
            [=](Terrain& each) -> auto& { return wilds_of(each).props; });
        add({"depth", "Sea bed", 0, Wilds::deepest, 1},
            [=](Terrain& each) -> auto& { return wilds_of(each).depth; });
    } else {
        add({"x", "Middle X", -Level::reach, Level::reach, terrain.cell},
            [](Terrain& each) -> auto& { return each.middle.x; });
        add({"z", "Middle Z", -Level::reach, Level::reach, terrain.cell},
            [](Terrain& each) -> auto& { return each.middle.y; });
        add({"columns", "Columns", 1, Terrain::most_cells, 1}, std::mem_fn(&Terrain::columns));
        add({"rows", "Rows", 1, Terrain::most_cells, 1}, std::mem_fn(&Terrain::rows));
    }
    add({"cell", "Cell", smallest_cell_of(terrain), Terrain::biggest_cell, 0.25f},
        std::mem_fn(&Terrain::cell));
}

void LandPanel::add_atlas(Rect& sheet, const Terrain& terrain) {
    if (!terrain.atlas) {
        return;
    }
    const Atlas atlas = *terrain.atlas;
    Rect row = sheet.cut_top(form_.row());
    add_row_label(form_, row, "Atlas");
    form_.add({.kind = ui::Control::Kind::flat,
               .rect = row.cut_right(form_.row()),
               .id = "land.atlas.remove",
               .icon = ui::Icon::cross,
               .hint = "Goes back to the built-in tiles",
               .click = [this] { change([](Terrain& each) { each.atlas.reset(); }); }});
    form_.add({.rect = row, .text = std::filesystem::path(atlas.picture).filename().string()});
    for (const auto& [field, count] :
         {std::pair{Field{"atlas.columns", "Across", 1, Atlas::most_across, 1}, &Atlas::columns},
          {Field{"atlas.rows", "Down", 1, Atlas::most_across, 1}, &Atlas::rows}}) {
        add_number(sheet, field, atlas.*count, [this, atlas, count](double to) {
            change([&](Terrain& each) { each.atlas.emplace(atlas).*count = static_cast<int>(to); });
        });
    }
}

void LandPanel::open_terrain_menu() {
    const Landscape& land = bench_.level().land;
    std::vector<ui::MenuItem> items;
    if (const Terrain* terrain = land.terrains.find(chosen()); terrain == nullptr) {
        const Vec3 middle = bench_.camera.camera().target;
        const Terrain fresh{glm::round(from_above(middle) / Terrain{}.cell) * Terrain{}.cell};
        items.push_back({"New", [this, fresh] { lay(fresh); }, ui::Icon::plus});
    } else if (!terrain->wilds) {
        const Vec2 size = from_above(extent_of(*terrain).size());
        for (const auto& [label, way] : {std::pair{"New at +X", Vec2(1, 0)},
                                         {"New at −X", {-1, 0}},
                                         {"New at +Z", {0, 1}},
                                         {"New at −Z", {0, -1}}}) {
            const Terrain next{terrain->middle + way * size, terrain->columns, terrain->rows,
                               terrain->cell, terrain->atlas};
            const bool is_free =
                ground_at(land, next.middle).terrain == TerrainId::none && is_valid(next);
            items.push_back({label,
                             is_free ? std::function<void()>([this, next] { lay(next); }) : nullptr,
                             ui::Icon::plus, false, "Beside this one"});
        }
    }
    const Wilds wilds{
        static_cast<std::uint32_t>(Random(bench_.world().editor().revision()).below(1000))};
    items.push_back({"New endless", [this, wilds] { lay({.wilds = wilds}); }, ui::Icon::hill, false,
                     "In place of all the others"});
    for (const auto& [id, terrain] : land.terrains) {
        items.push_back(
            {name_of(id, terrain), [this, id] { chosen_ = id; }, ui::Icon::grid, id == chosen()});
    }
    ui::open_menu(form_, std::move(items));
}

void LandPanel::lay(const Terrain& terrain) {
    chosen_ = next_terrain_id(bench_.level().land);
    bench_.revise({.land = with_terrain(bench_.level().land, terrain)});
}

void LandPanel::change(const std::function<void(Terrain&)>& change) {
    if (const Terrain* now = bench_.level().land.terrains.find(chosen())) {
        Terrain terrain = *now;
        change(terrain);
        bench_.revise({.land = with_fields(bench_.level().land, chosen(), terrain)});
    }
}

// Its tiles are taken to be square, and four to its shorter side, until the panel is told better.
Result<> LandPanel::use_atlas(const std::filesystem::path& file) {
    return load_image(file).transform([&](const Image& picture) {
        const std::filesystem::path folder = atlas_folder(bench_.modules);
        std::error_code ignored;
        const std::filesystem::path inside =
            folder.empty() ? "" : std::filesystem::relative(file, folder, ignored);
        const auto count = [&](int side) {
            return std::min(4 * side / std::min(picture.width, picture.height), Atlas::most_across);
        };
        change([&](Terrain& each) {
            each.atlas = {(inside.empty() ? file : inside).generic_string(), count(picture.width),
                          count(picture.height)};
        });
    });
}

Result<> LandPanel::import_heights(const std::filesystem::path& file) {
    if (chosen() == endless_terrain(bench_.level().land)) {
        return fail(
            {"An endless terrain's heights come from its seed. Remove it, and add another."});
    }
    return load_heightmap(file).transform([&](const Heightmap& map) {
        bench_.revise(
            {.land = with_heightmap(bench_.level().land, chosen(), map, {0, white_metres_})});
    });
}

Result<> LandPanel::export_heights(const std::filesystem::path& file) {
    if (chosen() == TerrainId::none) {
        return fail({"The level has no terrain."});
    }
    const Heightmap map = heightmap_of(bench_.level().land, chosen());
    const Vec2 range = map.range.value_or(Vec2());
    return save_heightmap(map, file).transform([&] {
        bench_.say(fmt::format("Saved {}. Black is {:.2f} m, and white is {:.2f} m.",
                               file.filename().string(), range.x, range.y));
    });
}

} // namespace romp::build
