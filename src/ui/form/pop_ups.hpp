// The two pop-ups that forms share: a menu, and a colour picker.
#pragma once

#include "ui/form/form.hpp"

namespace romp::ui {

struct MenuItem {
    std::string label;
    std::function<void()> choose; ///< Without one, it is dim.
    Icon icon = Icon::none;
    bool lit = false;
    std::string hint;
};

/// Each row's id is "menu:" and its label in lower case.
void open_menu(Form& form, std::vector<MenuItem> items);

/// Colours are sRGB from 0 to 1. With `may_be_unset`, there is a button that chooses none.
void open_colour_picker(Form& form, Vec3 colour, bool may_be_unset,
                        std::function<void(std::optional<Vec3>)> choose);

Ink ink_of(Vec3 colour);
/// Lower case, with "_" for each space.
std::string id_from(std::string_view label);

} // namespace romp::ui
