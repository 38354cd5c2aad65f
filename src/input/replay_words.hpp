// The words a replay has for buttons, axes and keys, and SDL's numbers for them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace romp {

struct Word {
    std::string_view text;
    int code = 0;
};

std::span<const Word> mouse_button_words();
std::span<const Word> finger_phase_words(); ///< Numbered as SDL's finger events.
std::span<const Word> pad_button_words();
std::span<const Word> pad_axis_words();
std::span<const Word> hat_position_words();

/// Of a joystick's buttons, axes or hats, which are written counting from 1.
inline constexpr int most_joystick_parts = 256;

std::optional<std::string_view> word_for(int code, std::span<const Word> words);
std::optional<int> code_of(std::string_view word, std::span<const Word> words);

// Keys are named as on a US keyboard, whatever this machine has, so a replay plays the same
// everywhere. They are numbered as SDL_Scancode.

/// Takes any case, and short forms such as Ctrl and Esc.
std::optional<int> key_named(std::string_view name);
/// One word. Empty for a key that has no name.
std::string key_name(int key);
/// The SDL_Keycode that the key gives.
std::uint32_t key_letter(int key);

} // namespace romp
