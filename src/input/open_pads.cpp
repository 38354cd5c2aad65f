#include "input/open_pads.hpp"

#include <SDL3/SDL_events.h>

namespace romp {

void OpenPads::Closer::operator()(SDL_Gamepad* pad) const {
    SDL_CloseGamepad(pad);
}

void OpenPads::handle(const SDL_Event& event) {
    if (event.type == SDL_EVENT_GAMEPAD_ADDED) {
        // It may have been pulled again already, or exist only in a replay.
        if (SDL_Gamepad* pad = SDL_OpenGamepad(event.gdevice.which)) {
            pads_.emplace_back(pad);
        }
    } else if (event.type == SDL_EVENT_GAMEPAD_REMOVED) {
        std::erase_if(pads_, [&](const auto& pad) {
            return SDL_GetGamepadID(pad.get()) == event.gdevice.which;
        });
    }
}

} // namespace romp
