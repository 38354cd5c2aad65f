// The brushes, and the fields of one terrain. land_panel_terrain.cpp has the second half.
#pragma once

#include "screens/build/land/brush_tool.hpp"
#include "screens/build/panels/file_dialog.hpp"
#include "screens/build/workbench.hpp"

namespace romp::build {

class LandPanel {
public:
    using AskForFile = std::function<void(FileDialog::Request)>;

    LandPanel(Workbench& bench, ui::Form& form, AskForFile ask)
        : bench_(bench), form_(form), ask_for_file_(std::move(ask)) {}

    void add(const Rect& panel);
    /// The one whose fields are shown, or none if the level has none.
    TerrainId chosen() const;

private:
    void add_brushes(Rect& sheet);
    void add_tiles(Rect& sheet);
    void add_prop_choice(Rect& sheet);
    void add_number(Rect& sheet, const Field& field, double value, std::function<void(double)> set);
    void add_buttons(Rect& sheet, std::vector<ui::Control> buttons);
    void take_up_brush();

    void add_terrain(Rect& sheet);
    void add_fields(Rect& sheet, const Terrain& terrain);
    void add_atlas(Rect& sheet, const Terrain& terrain);
    void open_terrain_menu();
    void lay(const Terrain& terrain);
    void change(const std::function<void(Terrain&)>& change);
    Result<> use_atlas(const std::filesystem::path& file);
    Result<> import_heights(const std::filesystem::path& file);
    Result<> export_heights(const std::filesystem::path& file);

    Workbench& bench_;
    ui::Form& form_;
    AskForFile ask_for_file_;
    BrushChoice choice_;
    TerrainId chosen_ = TerrainId::none;
    /// What white stands for, in a heightmap that doesn't say.
    float white_metres_ = 20;
};

} // namespace romp::build
