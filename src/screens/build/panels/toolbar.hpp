// The row of buttons along the top. Each asks for the same action that its key does.
#pragma once

#include "app/modules/level_files.hpp"
#include "screens/build/panels/layout.hpp"
#include "screens/build/workbench.hpp"

namespace romp::build {

class Toolbar {
public:
    using Act = std::function<void(Action)>;

    Toolbar(Workbench& bench, ui::Form& form, LevelFiles& files, Panes& panes, Act act)
        : bench_(bench), form_(form), files_(files), panes_(panes), act_(std::move(act)) {}

    /// Gives where it ends, which is lower if it needs a second row.
    float add(Vec2 view, bool shows_outliner);

private:
    using Group = std::vector<ui::Control>;

    ui::Control button(std::string_view label, ui::Icon icon, Action action, std::string hint,
                       bool usable = true) const;
    Group gizmo_buttons() const;
    Group edit_buttons() const;
    Group pane_buttons(bool shows_outliner, bool as_tabs) const;
    void make_tabs_of(Group& panes) const;
    void flip_film() const;
    void flip_side_panel(bool land) const;
    void open_file_menu() const;
    void open_snap_menu() const;
    void open_edit_menu() const;

    Workbench& bench_;
    ui::Form& form_;
    LevelFiles& files_;
    Panes& panes_;
    Act act_;
};

} // namespace romp::build
