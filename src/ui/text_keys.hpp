// What typing and the editing keys do to any text.
#pragma once

#include "input/clipboard.hpp"
#include "input/input_frame.hpp"
#include "ui/text_buffer.hpp"

namespace romp::ui {

enum class KeyEffect : std::uint8_t {
    none, ///< Its meaning is up to the owner of the text, as for Enter, Tab, up and down.
    done,
    too_long,
};

KeyEffect apply_key(TextBuffer& buffer, const Happening& happening, Clipboard& clipboard);

} // namespace romp::ui
