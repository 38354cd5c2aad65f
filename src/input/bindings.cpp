#include "input/bindings.hpp"

#include <SDL3/SDL_gamepad.h>
#include <SDL3/SDL_keycode.h>

namespace romp {

Bindings play_bindings() {
    using enum Action;
    return {
        .keys =
            {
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
                {.action = pan_forward, .position = SDL_SCANCODE_W},
                {.action = pan_left, .position = SDL_SCANCODE_A},
                {.action = pan_back, .position = SDL_SCANCODE_S},
                {.action = pan_right, .position = SDL_SCANCODE_D},
                {.action = pan_down, .position = SDL_SCANCODE_Q},
                {.action = pan_up, .position = SDL_SCANCODE_E},
                {.action = faster, .position = SDL_SCANCODE_LSHIFT},
                {.action = faster, .position = SDL_SCANCODE_RSHIFT},
            },
        .buttons =
            {
                {press, SDL_GAMEPAD_BUTTON_SOUTH},
                {put_back, SDL_GAMEPAD_BUTTON_EAST},
                {everyone_up, SDL_GAMEPAD_BUTTON_NORTH},
                {next_picture, SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER},
                {next_picture, SDL_GAMEPAD_BUTTON_DPAD_RIGHT},
                {previous_picture, SDL_GAMEPAD_BUTTON_LEFT_SHOULDER},
                {previous_picture, SDL_GAMEPAD_BUTTON_DPAD_LEFT},
                {undo, SDL_GAMEPAD_BUTTON_DPAD_DOWN},
                {redo, SDL_GAMEPAD_BUTTON_DPAD_UP},
            },
        .axes =
            {
                {point_left, SDL_GAMEPAD_AXIS_LEFTX, -1},
                {point_right, SDL_GAMEPAD_AXIS_LEFTX, 1},
                {point_up, SDL_GAMEPAD_AXIS_LEFTY, -1},
                {point_down, SDL_GAMEPAD_AXIS_LEFTY, 1},
                {turn_left, SDL_GAMEPAD_AXIS_RIGHTX, -1},
                {turn_right, SDL_GAMEPAD_AXIS_RIGHTX, 1},
                {turn_up, SDL_GAMEPAD_AXIS_RIGHTY, -1},
                {turn_down, SDL_GAMEPAD_AXIS_RIGHTY, 1},
                {zoom_out, SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 1},
                {zoom_in, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1},
            },
    };
}

} // namespace romp
