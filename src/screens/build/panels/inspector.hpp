// The fields of the selection, or with none, of the level. Its sections and rows come from what the
// components have registered.
#pragma once

#include "screens/build/workbench.hpp"
#include "ui/form/form.hpp"
#include "world/properties.hpp"

#include <set>

namespace romp::build {

class Inspector {
public:
    Inspector(Workbench& bench, ui::Form& form) : bench_(bench), form_(form) {}

    void add(const Rect& panel);

private:
    /// What is being edited, and the way to change all of it at once.
    template <class Owner>
    struct Subject {
        std::vector<const Owner*> owners;
        std::function<void(const std::function<void(Owner&)>&)> change;
        /// By section, what its menu last copied.
        std::map<std::string_view, Owner>* copies = nullptr;
    };

    void add_selection(Rect& sheet);
    void add_identity(Rect& sheet, const Subject<Placement>& subject);
    // In inspector_bones.cpp.
    void add_rig(Rect& sheet, const Placement& leader);
    void add_bones(Rect& sheet, const Placement& leader);

    // In inspector_ways.cpp.
    void add_ways(Rect& sheet);
    void add_level(Rect& sheet);
    void add_lights(Rect& sheet);
    void add_pins(Rect& sheet);
    template <class Owner>
    bool add_section(Rect& sheet, const Section<Owner>& section, const Subject<Owner>& subject);
    template <class Owner>
    void open_section_menu(const Section<Owner>& section, const Subject<Owner>& subject);
    /// True if it is unfolded.
    bool add_heading(Rect& sheet, std::string_view key, std::string_view label,
                     std::function<void()> open_menu);
    void add_button_row(Rect& sheet, std::string_view label, ui::Control button);
    void open_parent_menu();
    void open_add_menu(const Subject<Placement>& subject);
    /// The texture variants or the clips of the selection's models, or with none, the level's.
    std::vector<std::string> options_for(Field::Meaning meaning) const;

    Workbench& bench_;
    ui::Form& form_;
    std::set<std::string_view> folded_{"bones"};
    std::map<std::string_view, Placement> copied_things_;
    std::map<std::string_view, Settings> copied_settings_;
};

} // namespace romp::build
