#include "app/modules/window.hpp"

#include "app/settings/preference_keeper.hpp"
#include "render/gpu_info.hpp"

#include <SDL3/SDL.h>

namespace romp {
namespace embedded {
extern const std::span<const unsigned char> icon_file;
}

namespace {

constexpr Vec2 usual_size{1280, 720};
constexpr Vec2 least_size{320, 240};

/// The usual size, grown on a dense screen and shrunk on a small one.
Vec2 size_to_suit_screen() {
    const SDL_DisplayID screen = SDL_GetPrimaryDisplay();
    Vec2 size = usual_size * std::max(SDL_GetDisplayContentScale(screen), 1.0f);
    if (SDL_Rect room; SDL_GetDisplayUsableBounds(screen, &room)) {
        size = glm::min(size, Vec2(room.w, room.h));
    }
    return size;
}

} // namespace

void Window::Closer::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

Window::Window(std::optional<Vec2> size)
    : Display(size.value_or(usual_size)), size_was_chosen_(size.has_value()) {}

void Window::start(Modules& modules) {
    modules_ = &modules;
    // It stays open from one game to the next.
    if (window_) {
        return;
    }
    offer_bundled_drivers();
    desktop_.emplace();
    // Romp shows a keyboard of its own, which has Lua's symbols and works with a pad.
    SDL_SetHint(SDL_HINT_ENABLE_SCREEN_KEYBOARD, "0");
    const glm::ivec2 size = size_was_chosen_ ? size_ : size_to_suit_screen();
    window_.reset(
        SDL_CreateWindow("Romp", size.x, size.y,
                         SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY));
    if (!window_) {
        throw Failure({.sentence = "A window that can show Vulkan couldn't be opened. "
                                   "\"romp doctor\" lists what this computer has.",
                       .detail = SDL_GetError()});
    }
    const glm::ivec2 least = glm::min(least_size, Vec2(size));
    SDL_SetWindowMinimumSize(window(), least.x, least.y);
    const auto& icon = embedded::icon_file;
    set_icon(window(), or_throw(decode_image(
                           {reinterpret_cast<const char*>(icon.data()), icon.size()}, "icon.png")));
    pads_.roll() = preferences_of(modules).devices;
    measure();
}

void Window::react(float /*seconds*/) {
    const Preferences& preferences = preferences_of(*modules_);
    if (std::exchange(fullscreen_, preferences.fullscreen) != preferences.fullscreen) {
        SDL_SetWindowFullscreen(window(), fullscreen_);
    }
    for (SDL_Event event; SDL_PollEvent(&event);) {
        closed_ = closed_ || (event.type == SDL_EVENT_QUIT && !preferences.locks.quit);
        if (event.type == SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED) {
            measure();
        }
        if (!pads_.handle(event)) {
            continue;
        }
        modules_->each<DeviceWatcher>(
            [&](DeviceWatcher& watcher) { watcher.on_device_event(event); });
    }
    if (auto* keeper = modules_->find<PreferenceKeeper>()) {
        keeper->now().devices = pads_.roll();
    }
}

bool Window::is_hidden() const {
    return (SDL_GetWindowFlags(window()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED)) != 0;
}

float Window::pixels_per_window_unit() const {
    return SDL_GetWindowPixelDensity(window());
}

float Window::density() const {
    return SDL_GetWindowDisplayScale(window());
}

void Window::measure() {
    glm::ivec2 size{};
    if (SDL_GetWindowSizeInPixels(window(), &size.x, &size.y) && size.x > 0 && size.y > 0) {
        size_ = size;
    }
}

} // namespace romp
