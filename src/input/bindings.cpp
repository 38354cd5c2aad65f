#include "input/bindings.hpp"

#include "input/binding_text.hpp"

#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_mouse.h>
#include <SDL3/SDL_scancode.h>

#include <array>

namespace romp {
namespace {

using Table = std::initializer_list<std::pair<Action, std::string_view>>;

Bindings from(Table table, std::initializer_list<Bindings> shared = {}) {
    Bindings bindings;
    for (const auto& [action, text] : table) {
        bindings.append_range(or_throw(parse_bindings(action, text)));
    }
    for (const Bindings& more : shared) {
        bindings.append_range(more);
    }
    return bindings;
}

/// What means the same in a graph and in a text.
Bindings editing_keys() {
    using enum Action;
    return from({{undo, "letter Ctrl+Z"},
                 {redo, "letter Ctrl+Y, letter Ctrl+Shift+Z"},
                 {copy, "letter Ctrl+C"},
                 {cut, "letter Ctrl+X"},
                 {paste, "letter Ctrl+V"},
                 {select_all, "letter Ctrl+A"},
                 {close, "key Esc, pad b"},
                 {enter, "key Enter, key KeypadEnter"}});
}

Bindings panning_keys() {
    using enum Action;
    return from({{pan_forward, "key W"},
                 {pan_left, "key A"},
                 {pan_back, "key S"},
                 {pan_right, "key D"},
                 {pan_down, "key Q"},
                 {pan_up, "key E"},
                 {faster, "key Shift, key RightShift"}});
}

Bindings turning() {
    using enum Action;
    return from({{drag_turn, "mouse right"},
                 {turn_left, "pad rightx-"},
                 {turn_right, "pad rightx+"},
                 {turn_up, "pad righty-"},
                 {turn_down, "pad righty+"}});
}

Bindings pointing_and_turning() {
    using enum Action;
    return from({{point_left, "pad leftx-"},
                 {point_right, "pad leftx+"},
                 {point_up, "pad lefty-"},
                 {point_down, "pad lefty+"},
                 {zoom_in, "pad rt"},
                 {zoom_out, "pad lt"},
                 {drag_pan, "mouse middle"}},
                {turning()});
}

Bindings focusing_buttons() {
    using enum Action;
    return from({{focus_left, "pad left"},
                 {focus_right, "pad right"},
                 {focus_up, "pad up"},
                 {focus_down, "pad down"}});
}

Bindings focusing_keys() {
    using enum Action;
    return from({{focus_left, "key Left"},
                 {focus_right, "key Right"},
                 {focus_up, "key Up"},
                 {focus_down, "key Down"}});
}

Bindings on_the_lawn() {
    using enum Action;
    return from({{pause, "key Pause, pad start, pad select"},
                 {build, "key F2"},
                 {walk, "key F3"},
                 {chat, "key T"},
                 {developer_panels, "key F1"},
                 {picture_1, "key 1"},
                 {picture_2, "key 2"},
                 {picture_3, "key 3"},
                 {picture_4, "key 4"},
                 {picture_5, "key 5"},
                 {picture_6, "key 6"},
                 {picture_7, "key 7"},
                 {picture_8, "key 8"},
                 {picture_9, "key 9"}});
}

Bindings for_play() {
    using enum Action;
    return from({{press, "mouse left, pad a"},
                 {use, "key Space"},
                 {put_back, "key Esc, pad b"},
                 {next_picture, "pad rb, pad right"},
                 {previous_picture, "pad lb, pad left"},
                 {everyone_up, "pad y"},
                 {ping, "key G, pad rs"},
                 {rewind, "key Z, pad x"},
                 {undo, "letter Ctrl+Z, pad down"},
                 {redo, "letter Ctrl+Y, letter Ctrl+Shift+Z, pad up"}},
                {panning_keys(), pointing_and_turning(), on_the_lawn()});
}

Bindings for_walk() {
    using enum Action;
    return from({{pan_forward, "key W, pad lefty-"},
                 {pan_left, "key A, pad leftx-"},
                 {pan_back, "key S, pad lefty+"},
                 {pan_right, "key D, pad leftx+"},
                 {jump, "key Space, pad a"},
                 {faster, "key Shift, key RightShift"},
                 {run, "pad ls"},
                 {crouch, "key C, pad b"},
                 {press, "mouse left, pad rt"},
                 {pick_up, "key E, pad y"},
                 {put_back, "key Esc"},
                 {swap_view, "key V, pad rs"},
                 {free_mouse, "key Tab"},
                 {ping, "key G, pad lt"},
                 {next_picture, "pad rb"},
                 {previous_picture, "pad lb"},
                 {take_picture, "pad x"},
                 {focus_left, "pad left"},
                 {focus_right, "pad right"},
                 {everyone_up, "key R, pad up"},
                 {rewind, "key Z, pad down"},
                 {undo, "letter Ctrl+Z"},
                 {redo, "letter Ctrl+Y, letter Ctrl+Shift+Z"}},
                {turning(), on_the_lawn()});
}

Bindings for_build() {
    using enum Action;
    return from({{press, "mouse left, pad a"},
                 {remove, "key Del, key Backspace, pad x"},
                 {duplicate, "letter Ctrl+D, pad y"},
                 {next_gizmo, "key Tab, pad up"},
                 {turn_on, "letter R, key Ctrl + wheel up, pad rb"},
                 {turn_back, "letter Shift+R, key Ctrl + wheel down, pad lb"},
                 {carry, "letter G"},
                 {group, "letter Ctrl+G"},
                 {search, "letter Ctrl+F"},
                 {frame, "letter C, pad rs"},
                 {topple, "letter K"},
                 {breakable, "letter X"},
                 {throw_ball, "letter F"},
                 {save, "letter Ctrl+S"},
                 {save_as, "letter Ctrl+Shift+S"},
                 {open, "letter Ctrl+O, letter Ctrl+L"},
                 {to_panels, "pad down"},
                 {chat, "key T"},
                 {undo, "pad left"},
                 {redo, "pad right"},
                 {build, "key F2, pad start"},
                 {pause, "key Pause, pad select"},
                 {developer_panels, "key F1"}},
                {editing_keys(), panning_keys(), pointing_and_turning()});
}

Bindings for_look() {
    using enum Action;
    return from({{press, "mouse left, pad a"},
                 {remove, "key Del, key Backspace, pad x"},
                 {group, "letter Ctrl+G"},
                 {search, "letter Ctrl+F, key Space"},
                 {fit, "key F, pad y"},
                 {next_part, "key Tab, pad rb"},
                 {previous_part, "key Shift+Tab, pad lb"},
                 {rewind, "key Z"},
                 {build, "key F2"},
                 {pause, "key Pause, pad start, pad select"},
                 {developer_panels, "key F1"}},
                {editing_keys(), focusing_keys(), focusing_buttons(), pointing_and_turning()});
}

Bindings for_menus() {
    using enum Action;
    return from({{press, "mouse left, key Enter, key KeypadEnter, key Space, pad a, joy button 1"},
                 {close, "key Esc, pad b, joy button 2"},
                 {pause, "key Pause, pad start, pad select"},
                 {next_part, "key Tab, pad rb"},
                 {previous_part, "key Shift+Tab, pad lb"},
                 {focus_left, "joy hat 1 left"},
                 {focus_right, "joy hat 1 right"},
                 {focus_up, "joy hat 1 up"},
                 {focus_down, "joy hat 1 down"}},
                {focusing_keys(), focusing_buttons(), pointing_and_turning()});
}

Bindings for_typing() {
    using enum Action;
    return from({{caret_left, "key Left, pad lb"},
                 {caret_right, "key Right, pad rb"},
                 {caret_up, "key Up"},
                 {caret_down, "key Down"},
                 {word_left, "key Ctrl+Left"},
                 {word_right, "key Ctrl+Right"},
                 {page_up, "key PageUp"},
                 {page_down, "key PageDown"},
                 {line_start, "key Home"},
                 {line_end, "key End"},
                 {text_start, "key Ctrl+Home"},
                 {text_end, "key Ctrl+End"},
                 {erase_back, "key Backspace, pad x"},
                 {erase_forward, "key Del"},
                 {erase_word_back, "key Ctrl+Backspace"},
                 {erase_word_forward, "key Ctrl+Del"},
                 {tab, "key Tab, pad y"},
                 {suggest, "key Ctrl+Space"},
                 {press, "pad a"},
                 {enter, "pad start"}},
                {editing_keys(), focusing_buttons()});
}

void swap_between(int& code, int one, int other) {
    code = code == one ? other : code == other ? one : code;
}

void mirror(InputSource& source) {
    using enum InputSource::Kind;
    constexpr std::string_view pairs = "wiajskdlqueorpcnvmfh";
    for (std::size_t at = 0; at < pairs.size() && source.is_key(); at += 2) {
        const int first = source.kind == key ? SDL_SCANCODE_A - 'a' : 0;
        swap_between(source.code, first + pairs[at], first + pairs[at + 1]);
    }
    if (source.kind == key) {
        swap_between(source.code, SDL_SCANCODE_Z, SDL_SCANCODE_SLASH);
    } else if (source.kind == mouse) {
        swap_between(source.code, SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT);
    } else if (source.kind == pad_button) {
        swap_between(source.code, SDL_GAMEPAD_BUTTON_LEFT_STICK, SDL_GAMEPAD_BUTTON_RIGHT_STICK);
    } else if (source.kind == pad_axis) {
        swap_between(source.code, SDL_GAMEPAD_AXIS_LEFTX, SDL_GAMEPAD_AXIS_RIGHTX);
        swap_between(source.code, SDL_GAMEPAD_AXIS_LEFTY, SDL_GAMEPAD_AXIS_RIGHTY);
    }
}

} // namespace

const Bindings& usual_bindings(InputContext context) {
    static const std::array<Bindings, input_context_count> all{
        for_play(),
        for_walk(),
        for_build(),
        from({{Action::press, "pad a"}, {Action::close, "pad b"}}, {focusing_buttons()}),
        for_look(),
        for_menus(),
        from({{Action::press, "mouse left"}})};
    return all.at(std::to_underlying(context));
}

const Bindings& typing_bindings() {
    static const Bindings bindings = for_typing();
    return bindings;
}

InputBinding left_handed(InputBinding binding) {
    // Ctrl+C is Ctrl+C in either hand.
    if (!binding.modifiers.ctrl) {
        mirror(binding.source);
    }
    if (binding.chord) {
        mirror(*binding.chord);
    }
    return binding;
}

} // namespace romp
