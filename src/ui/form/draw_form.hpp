// How each kind of control looks.
#pragma once

#include "ui/form/form.hpp"

namespace romp::ui {

/// The size of a form's text, in dp.
inline constexpr float form_text_dp = 15;

/// `hovered` may be null.
void draw_form(Canvas& canvas, const Form& form, const Control* hovered);

/// The field that is being typed in, and the keys. `draw_form` ends with it.
void draw_typing(Canvas& canvas, const Form& form);

/// Of a `note` that holds `text`.
float note_height(std::string_view text, float width, float dp);

} // namespace romp::ui
