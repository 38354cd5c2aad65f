#include "input/replay_words.hpp"

#include "base/text.hpp"

#include <SDL3/SDL_events.h>

#include <algorithm>
#include <array>
#include <map>

namespace romp {
namespace {

constexpr auto mouse_buttons = std::to_array<Word>({
    {"left", SDL_BUTTON_LEFT},
    {"right", SDL_BUTTON_RIGHT},
    {"middle", SDL_BUTTON_MIDDLE},
    {"back", SDL_BUTTON_X1},
    {"forward", SDL_BUTTON_X2},
});

constexpr auto finger_phases = std::to_array<Word>({
    {"down", SDL_EVENT_FINGER_DOWN},
    {"move", SDL_EVENT_FINGER_MOTION},
    {"up", SDL_EVENT_FINGER_UP},
    {"cancel", SDL_EVENT_FINGER_CANCELED},
});

constexpr auto pad_buttons = std::to_array<Word>({
    {"a", SDL_GAMEPAD_BUTTON_SOUTH},
    {"b", SDL_GAMEPAD_BUTTON_EAST},
    {"x", SDL_GAMEPAD_BUTTON_WEST},
    {"y", SDL_GAMEPAD_BUTTON_NORTH},
    {"lb", SDL_GAMEPAD_BUTTON_LEFT_SHOULDER},
    {"rb", SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER},
    {"start", SDL_GAMEPAD_BUTTON_START},
    {"select", SDL_GAMEPAD_BUTTON_BACK},
    {"up", SDL_GAMEPAD_BUTTON_DPAD_UP},
    {"down", SDL_GAMEPAD_BUTTON_DPAD_DOWN},
    {"left", SDL_GAMEPAD_BUTTON_DPAD_LEFT},
    {"right", SDL_GAMEPAD_BUTTON_DPAD_RIGHT},
    {"ls", SDL_GAMEPAD_BUTTON_LEFT_STICK},
    {"rs", SDL_GAMEPAD_BUTTON_RIGHT_STICK},
    {"guide", SDL_GAMEPAD_BUTTON_GUIDE},
    {"share", SDL_GAMEPAD_BUTTON_MISC1},
    {"touchpad", SDL_GAMEPAD_BUTTON_TOUCHPAD},
    {"paddle1", SDL_GAMEPAD_BUTTON_RIGHT_PADDLE1},
    {"paddle2", SDL_GAMEPAD_BUTTON_LEFT_PADDLE1},
    {"paddle3", SDL_GAMEPAD_BUTTON_RIGHT_PADDLE2},
    {"paddle4", SDL_GAMEPAD_BUTTON_LEFT_PADDLE2},
});

constexpr auto hat_positions = std::to_array<Word>({
    {"centre", SDL_HAT_CENTERED},
    {"up", SDL_HAT_UP},
    {"down", SDL_HAT_DOWN},
    {"left", SDL_HAT_LEFT},
    {"right", SDL_HAT_RIGHT},
    {"up-left", SDL_HAT_LEFTUP},
    {"up-right", SDL_HAT_RIGHTUP},
    {"down-left", SDL_HAT_LEFTDOWN},
    {"down-right", SDL_HAT_RIGHTDOWN},
});

constexpr auto pad_axes = std::to_array<Word>({
    {"leftx", SDL_GAMEPAD_AXIS_LEFTX},
    {"lefty", SDL_GAMEPAD_AXIS_LEFTY},
    {"rightx", SDL_GAMEPAD_AXIS_RIGHTX},
    {"righty", SDL_GAMEPAD_AXIS_RIGHTY},
    {"lt", SDL_GAMEPAD_AXIS_LEFT_TRIGGER},
    {"rt", SDL_GAMEPAD_AXIS_RIGHT_TRIGGER},
});

constexpr auto short_key_names = std::to_array<Word>({
    {"Ctrl", SDL_SCANCODE_LCTRL},
    {"Shift", SDL_SCANCODE_LSHIFT},
    {"Alt", SDL_SCANCODE_LALT},
    {"Esc", SDL_SCANCODE_ESCAPE},
    {"Enter", SDL_SCANCODE_RETURN},
    {"Del", SDL_SCANCODE_DELETE},
});

/// SDL's name, without the characters that mean something in a replay.
std::string full_key_name(int key) {
    std::string name;
    for (const char letter :
         std::string_view(SDL_GetScancodeName(static_cast<SDL_Scancode>(key)))) {
        if (letter == '+') {
            name += "Plus";
        } else if (letter == '#') {
            name += "Hash";
        } else if (letter != ' ') {
            name += letter;
        }
    }
    return name;
}

} // namespace

std::span<const Word> mouse_button_words() {
    return mouse_buttons;
}

std::span<const Word> finger_phase_words() {
    return finger_phases;
}

std::span<const Word> pad_button_words() {
    return pad_buttons;
}

std::span<const Word> pad_axis_words() {
    return pad_axes;
}

std::span<const Word> hat_position_words() {
    return hat_positions;
}

std::optional<std::string_view> word_for(int code, std::span<const Word> words) {
    const auto found = std::ranges::find(words, code, &Word::code);
    return found == words.end() ? std::nullopt : std::optional(found->text);
}

std::optional<int> code_of(std::string_view word, std::span<const Word> words) {
    const auto found = std::ranges::find(words, word, &Word::text);
    return found == words.end() ? std::nullopt : std::optional(found->code);
}

std::optional<int> key_named(std::string_view name) {
    static const std::map<std::string, int> keys = [] {
        std::map<std::string, int> named;
        for (int key = 0; key < SDL_SCANCODE_COUNT; ++key) {
            named.emplace(lower_case(key_name(key)), key);
            named.emplace(lower_case(full_key_name(key)), key);
        }
        named.erase("");
        return named;
    }();
    const auto found = keys.find(lower_case(name));
    return found == keys.end() ? std::nullopt : std::optional(found->second);
}

std::string key_name(int key) {
    const auto short_name = word_for(key, short_key_names);
    return short_name ? std::string(*short_name) : full_key_name(key);
}

std::uint32_t key_letter(int key) {
    const std::string name = lower_case(SDL_GetScancodeName(static_cast<SDL_Scancode>(key)));
    return name.size() == 1 ? static_cast<std::uint32_t>(name[0])
                            : SDL_GetKeyFromName(name.c_str());
}

} // namespace romp
