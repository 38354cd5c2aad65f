#include "app/desktop.hpp"

#include "base/error.hpp"
#include "base/os.hpp"

#include <SDL3/SDL.h>
#include <fmt/format.h>

#include <memory>
#include <span>

namespace romp {

Desktop::Desktop() {
    SDL_SetAppMetadata("Romp", nullptr, "org.romp.Romp");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, os::video_drivers().c_str());
    const bool started = SDL_Init(SDL_INIT_VIDEO);
    // SDL would rather draw to nowhere than fail.
    if (!started || kind() == "offscreen" || kind() == "dummy" || kind() == "evdev") {
        std::string detail = started ? "" : SDL_GetError();
        SDL_Quit();
        throw Failure({.sentence = "There is no display to open a window on. Start Romp from a "
                                   "desktop, or add --headless to run it without one.",
                       .detail = std::move(detail)});
    }
    // Romp is still playable if pads are not.
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
}

Desktop::~Desktop() {
    SDL_Quit();
}

std::string Desktop::kind() const {
    return SDL_GetCurrentVideoDriver();
}

std::vector<std::string> Desktop::pad_names() const {
    int count = 0;
    const std::unique_ptr<SDL_JoystickID, decltype(&SDL_free)> ids(SDL_GetGamepads(&count),
                                                                   SDL_free);
    std::vector<std::string> names;
    for (const SDL_JoystickID id : std::span(ids.get(), count)) {
        const char* name = SDL_GetGamepadNameForID(id);
        names.emplace_back(name != nullptr ? name : "a pad with no name");
    }
    return names;
}

void set_icon(SDL_Window* window, Image icon) {
    SDL_Surface* surface = SDL_CreateSurfaceFrom(icon.width, icon.height, SDL_PIXELFORMAT_RGBA32,
                                                 icon.rgba.data(), icon.width * 4);
    SDL_SetWindowIcon(window, surface);
    SDL_DestroySurface(surface);
}

bool show_folder(const std::filesystem::path& folder) {
    std::string address = "file://";
    for (const unsigned char byte : folder.string()) {
        const bool is_plain = byte == '/' || SDL_isalnum(byte) != 0;
        address += fmt::format(fmt::runtime(is_plain ? "{:c}" : "%{:02X}"), byte);
    }
    return SDL_OpenURL(address.c_str());
}

} // namespace romp
