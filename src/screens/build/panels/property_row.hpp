// One registered field as a row of the inspector: its label, and controls that suit its kind.
#pragma once

#include "ui/form/form.hpp"
#include "world/properties.hpp"

namespace romp::build {

struct PropertyRow {
    using Change = std::function<PropertyValue(const PropertyValue&)>;

    std::string id;
    Field field;
    PropertyKind kind = PropertyKind::number;
    bool may_be_unset = false;
    /// One for each thing that is being edited.
    std::vector<PropertyValue> values;
    /// Gives each of them the value that `Change` makes of its own.
    std::function<void(const Change&)> change;
    /// What a text may be, if it is picked from a list.
    std::function<std::vector<std::string>()> options;
    std::function<void(std::string)> refuse;
};

/// As people type them: "1.5", "1,5", "+2", " -3 ".
std::optional<double> number_in(std::string text);

void add_property_row(ui::Form& form, Rect rect, const PropertyRow& row);

/// Adds a row's label, and leaves `rect` as the room for its controls.
void add_row_label(ui::Form& form, Rect& rect, std::string_view label);

} // namespace romp::build
