#include "input/bindings.hpp"

#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_keycode.h>

namespace romp {
namespace {

constexpr Modifiers with_ctrl{.ctrl = true};

/// What means the same in a graph and in a text.
std::vector<KeyBinding> with_editing_keys(std::vector<KeyBinding> keys) {
    using enum Action;
    keys.insert(keys.end(),
                {
                    {.action = redo, .letter = SDLK_Z, .modifiers = {.ctrl = true, .shift = true}},
                    {.action = redo, .letter = SDLK_Y, .modifiers = with_ctrl},
                    {.action = undo, .letter = SDLK_Z, .modifiers = with_ctrl},
                    {.action = copy, .letter = SDLK_C, .modifiers = with_ctrl},
                    {.action = cut, .letter = SDLK_X, .modifiers = with_ctrl},
                    {.action = paste, .letter = SDLK_V, .modifiers = with_ctrl},
                    {.action = select_all, .letter = SDLK_A, .modifiers = with_ctrl},
                    {.action = close, .position = SDL_SCANCODE_ESCAPE},
                    {.action = enter, .position = SDL_SCANCODE_RETURN},
                    {.action = enter, .position = SDL_SCANCODE_KP_ENTER},
                });
    return keys;
}

std::vector<KeyBinding> with_camera_keys(std::vector<KeyBinding> keys) {
    using enum Action;
    keys.insert(keys.end(), {
                                {.action = pan_forward, .position = SDL_SCANCODE_W},
                                {.action = pan_left, .position = SDL_SCANCODE_A},
                                {.action = pan_back, .position = SDL_SCANCODE_S},
                                {.action = pan_right, .position = SDL_SCANCODE_D},
                                {.action = pan_down, .position = SDL_SCANCODE_Q},
                                {.action = pan_up, .position = SDL_SCANCODE_E},
                                {.action = faster, .position = SDL_SCANCODE_LSHIFT},
                                {.action = faster, .position = SDL_SCANCODE_RSHIFT},
                            });
    return keys;
}

std::vector<ButtonBinding> with_panel_buttons(std::vector<ButtonBinding> buttons) {
    using enum Action;
    buttons.insert(buttons.end(), {
                                      {press, SDL_GAMEPAD_BUTTON_SOUTH},
                                      {close, SDL_GAMEPAD_BUTTON_EAST},
                                      {focus_left, SDL_GAMEPAD_BUTTON_DPAD_LEFT},
                                      {focus_right, SDL_GAMEPAD_BUTTON_DPAD_RIGHT},
                                      {focus_up, SDL_GAMEPAD_BUTTON_DPAD_UP},
                                      {focus_down, SDL_GAMEPAD_BUTTON_DPAD_DOWN},
                                  });
    return buttons;
}

/// The same everywhere, so a tilted stick carries on through a change of context.
std::vector<AxisBinding> sticks_and_triggers() {
    using enum Action;
    return {
        {point_left, SDL_GAMEPAD_AXIS_LEFTX, -1},     {point_right, SDL_GAMEPAD_AXIS_LEFTX, 1},
        {point_up, SDL_GAMEPAD_AXIS_LEFTY, -1},       {point_down, SDL_GAMEPAD_AXIS_LEFTY, 1},
        {turn_left, SDL_GAMEPAD_AXIS_RIGHTX, -1},     {turn_right, SDL_GAMEPAD_AXIS_RIGHTX, 1},
        {turn_up, SDL_GAMEPAD_AXIS_RIGHTY, -1},       {turn_down, SDL_GAMEPAD_AXIS_RIGHTY, 1},
        {zoom_out, SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 1}, {zoom_in, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1},
    };
}

} // namespace

Bindings play_bindings() {
    using enum Action;
    return {
        .keys = with_camera_keys({
            {.action = use, .position = SDL_SCANCODE_SPACE},
            {.action = put_back, .position = SDL_SCANCODE_ESCAPE},
            {.action = picture_1, .position = SDL_SCANCODE_1},
            {.action = picture_2, .position = SDL_SCANCODE_2},
            {.action = picture_3, .position = SDL_SCANCODE_3},
            {.action = picture_4, .position = SDL_SCANCODE_4},
            {.action = picture_5, .position = SDL_SCANCODE_5},
            {.action = picture_6, .position = SDL_SCANCODE_6},
            {.action = picture_7, .position = SDL_SCANCODE_7},
            {.action = picture_8, .position = SDL_SCANCODE_8},
            {.action = picture_9, .position = SDL_SCANCODE_9},
            {.action = redo, .letter = SDLK_Z, .modifiers = {.ctrl = true, .shift = true}},
            {.action = redo, .letter = SDLK_Y, .modifiers = {.ctrl = true}},
            {.action = undo, .letter = SDLK_Z, .modifiers = {.ctrl = true}},
            {.action = developer_panels, .position = SDL_SCANCODE_F1},
            {.action = build, .position = SDL_SCANCODE_F2},
            {.action = walk, .position = SDL_SCANCODE_F3},
            {.action = rewind, .position = SDL_SCANCODE_Z},
        }),
        .buttons =
            {
                {press, SDL_GAMEPAD_BUTTON_SOUTH},
                {put_back, SDL_GAMEPAD_BUTTON_EAST},
                {everyone_up, SDL_GAMEPAD_BUTTON_NORTH},
                {rewind, SDL_GAMEPAD_BUTTON_WEST},
                {next_picture, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER},
                {next_picture, SDL_GAMEPAD_BUTTON_DPAD_RIGHT},
                {previous_picture, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER},
                {previous_picture, SDL_GAMEPAD_BUTTON_DPAD_LEFT},
                {undo, SDL_GAMEPAD_BUTTON_DPAD_DOWN},
                {redo, SDL_GAMEPAD_BUTTON_DPAD_UP},
                {walk, SDL_GAMEPAD_BUTTON_BACK},
                {build, SDL_GAMEPAD_BUTTON_START},
            },
        .axes = sticks_and_triggers(),
    };
}

Bindings walk_bindings() {
    using enum Action;
    Bindings bindings = play_bindings();
    bindings.keys.insert(bindings.keys.begin(),
                         {
                             {.action = jump, .position = SDL_SCANCODE_SPACE},
                             {.action = crouch, .position = SDL_SCANCODE_C},
                             {.action = swap_view, .position = SDL_SCANCODE_V},
                             {.action = pick_up, .position = SDL_SCANCODE_E},
                             {.action = everyone_up, .position = SDL_SCANCODE_R},
                             {.action = free_mouse, .position = SDL_SCANCODE_TAB},
                         });
    bindings.buttons = {
        {jump, SDL_GAMEPAD_BUTTON_SOUTH},
        {crouch, SDL_GAMEPAD_BUTTON_EAST},
        {pick_up, SDL_GAMEPAD_BUTTON_NORTH},
        {take_picture, SDL_GAMEPAD_BUTTON_WEST},
        {next_picture, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER},
        {previous_picture, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER},
        {run, SDL_GAMEPAD_BUTTON_LEFT_STICK},
        {swap_view, SDL_GAMEPAD_BUTTON_RIGHT_STICK},
        {focus_left, SDL_GAMEPAD_BUTTON_DPAD_LEFT},
        {focus_right, SDL_GAMEPAD_BUTTON_DPAD_RIGHT},
        {everyone_up, SDL_GAMEPAD_BUTTON_DPAD_UP},
        {rewind, SDL_GAMEPAD_BUTTON_DPAD_DOWN},
        {walk, SDL_GAMEPAD_BUTTON_BACK},
        {build, SDL_GAMEPAD_BUTTON_START},
    };
    return bindings;
}

Bindings build_bindings() {
    using enum Action;
    return {
        .keys = with_camera_keys(with_editing_keys({
            {.action = build, .position = SDL_SCANCODE_F2},
            {.action = developer_panels, .position = SDL_SCANCODE_F1},
            {.action = remove, .position = SDL_SCANCODE_DELETE},
            {.action = remove, .position = SDL_SCANCODE_BACKSPACE},
            {.action = next_gizmo, .position = SDL_SCANCODE_TAB},
            {.action = turn_back, .letter = SDLK_R, .modifiers = {.shift = true}},
            {.action = turn_on, .letter = SDLK_R},
            {.action = carry, .letter = SDLK_G},
            {.action = group, .letter = SDLK_G, .modifiers = with_ctrl},
            {.action = duplicate, .letter = SDLK_D, .modifiers = with_ctrl},
            {.action = search, .letter = SDLK_F, .modifiers = with_ctrl},
            {.action = frame, .letter = SDLK_C},
            {.action = topple, .letter = SDLK_K},
            {.action = breakable, .letter = SDLK_X},
            {.action = throw_ball, .letter = SDLK_F},
            {.action = save_as, .letter = SDLK_S, .modifiers = {.ctrl = true, .shift = true}},
            {.action = save, .letter = SDLK_S, .modifiers = with_ctrl},
            {.action = open, .letter = SDLK_O, .modifiers = with_ctrl},
            {.action = open, .letter = SDLK_L, .modifiers = with_ctrl},
        })),
        .buttons =
            {
                {press, SDL_GAMEPAD_BUTTON_SOUTH},
                {close, SDL_GAMEPAD_BUTTON_EAST},
                {next_gizmo, SDL_GAMEPAD_BUTTON_DPAD_UP},
                {to_panels, SDL_GAMEPAD_BUTTON_DPAD_DOWN},
                {undo, SDL_GAMEPAD_BUTTON_DPAD_LEFT},
                {redo, SDL_GAMEPAD_BUTTON_DPAD_RIGHT},
                {remove, SDL_GAMEPAD_BUTTON_WEST},
                {duplicate, SDL_GAMEPAD_BUTTON_NORTH},
                {turn_back, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER},
                {turn_on, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER},
                {frame, SDL_GAMEPAD_BUTTON_RIGHT_STICK},
                {build, SDL_GAMEPAD_BUTTON_START},
            },
        .axes = sticks_and_triggers(),
    };
}

Bindings build_panel_bindings() {
    Bindings bindings = build_bindings();
    const std::vector<ButtonBinding> over_panels = with_panel_buttons({});
    bindings.buttons.insert(bindings.buttons.begin(), over_panels.begin(), over_panels.end());
    return bindings;
}

Bindings look_bindings() {
    using enum Action;
    return {
        .keys = with_editing_keys({
            {.action = remove, .position = SDL_SCANCODE_DELETE},
            {.action = remove, .position = SDL_SCANCODE_BACKSPACE},
            {.action = group, .letter = SDLK_G, .modifiers = with_ctrl},
            {.action = search, .letter = SDLK_F, .modifiers = with_ctrl},
            {.action = search, .position = SDL_SCANCODE_SPACE},
            {.action = fit, .position = SDL_SCANCODE_F},
            {.action = previous_part, .position = SDL_SCANCODE_TAB, .modifiers = {.shift = true}},
            {.action = next_part, .position = SDL_SCANCODE_TAB},
            {.action = focus_left, .position = SDL_SCANCODE_LEFT},
            {.action = focus_right, .position = SDL_SCANCODE_RIGHT},
            {.action = focus_up, .position = SDL_SCANCODE_UP},
            {.action = focus_down, .position = SDL_SCANCODE_DOWN},
            {.action = rewind, .position = SDL_SCANCODE_Z},
            {.action = developer_panels, .position = SDL_SCANCODE_F1},
            {.action = build, .position = SDL_SCANCODE_F2},
        }),
        .buttons = with_panel_buttons({
            {remove, SDL_GAMEPAD_BUTTON_WEST},
            {fit, SDL_GAMEPAD_BUTTON_NORTH},
            {previous_part, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER},
            {next_part, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER},
        }),
        .axes = sticks_and_triggers(),
    };
}

Bindings typing_bindings() {
    using enum Action;
    return {
        .keys = with_editing_keys({
            {.action = caret_left, .position = SDL_SCANCODE_LEFT},
            {.action = caret_right, .position = SDL_SCANCODE_RIGHT},
            {.action = caret_up, .position = SDL_SCANCODE_UP},
            {.action = caret_down, .position = SDL_SCANCODE_DOWN},
            {.action = word_left, .position = SDL_SCANCODE_LEFT, .modifiers = with_ctrl},
            {.action = word_right, .position = SDL_SCANCODE_RIGHT, .modifiers = with_ctrl},
            {.action = page_up, .position = SDL_SCANCODE_PAGEUP},
            {.action = page_down, .position = SDL_SCANCODE_PAGEDOWN},
            {.action = line_start, .position = SDL_SCANCODE_HOME},
            {.action = line_end, .position = SDL_SCANCODE_END},
            {.action = text_start, .position = SDL_SCANCODE_HOME, .modifiers = with_ctrl},
            {.action = text_end, .position = SDL_SCANCODE_END, .modifiers = with_ctrl},
            {.action = erase_back, .position = SDL_SCANCODE_BACKSPACE},
            {.action = erase_forward, .position = SDL_SCANCODE_DELETE},
            {.action = erase_word_back, .position = SDL_SCANCODE_BACKSPACE, .modifiers = with_ctrl},
            {.action = erase_word_forward, .position = SDL_SCANCODE_DELETE, .modifiers = with_ctrl},
            {.action = tab, .position = SDL_SCANCODE_TAB},
            {.action = suggest, .position = SDL_SCANCODE_SPACE, .modifiers = with_ctrl},
        }),
        .buttons = with_panel_buttons({
            {erase_back, SDL_GAMEPAD_BUTTON_WEST},
            {tab, SDL_GAMEPAD_BUTTON_NORTH},
            {caret_left, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER},
            {caret_right, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER},
            {enter, SDL_GAMEPAD_BUTTON_START},
        }),
        .axes = sticks_and_triggers(),
    };
}

} // namespace romp
