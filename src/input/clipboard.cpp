#include "input/clipboard.hpp"

#include <SDL3/SDL_clipboard.h>

#include <memory>
#include <utility>

namespace romp {

std::string Clipboard::text() const {
    if (!shared_) {
        return own_;
    }
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text != nullptr ? text.get() : "";
}

void Clipboard::set_text(std::string text) {
    own_ = std::move(text);
    if (shared_) {
        SDL_SetClipboardText(own_.c_str());
    }
}

} // namespace romp
