#include "app/last_words.hpp"

#include <SDL3/SDL_messagebox.h>

#include <csignal>

namespace romp {

void show_last_words(const Error& error) {
    // Everything has been saved, and the box would ignore a polite kill.
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
    // If no box can be shown, the log has it all the same.
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Romp has to stop", error.headline().c_str(),
                             nullptr);
}

} // namespace romp
