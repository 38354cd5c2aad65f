// Keeps Lua indented as it is typed.
#pragma once

#include "ui/text_buffer.hpp"

namespace romp::look {

/// Starts a new line, a step deeper if this one opened something. False if there is no room.
bool break_line(ui::TextBuffer& buffer);

/// After a letter is typed: a line that has just become `end` or the like steps back out.
void align_closing_word(ui::TextBuffer& buffer);

/// What Tab does: moves the selected lines a step in or out, or types one step.
void shift_lines(ui::TextBuffer& buffer, bool outward);

} // namespace romp::look
