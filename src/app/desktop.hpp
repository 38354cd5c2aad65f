// SDL, started for a real display and for pads.
#pragma once

#include "assets/image.hpp"

#include <filesystem>
#include <string>
#include <vector>

struct SDL_Window;

namespace romp {

class Desktop {
public:
    /// Throws a `Failure` if there is no display.
    Desktop();
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// "x11" or "wayland".
    std::string kind() const;
    std::vector<std::string> pad_names() const;
};

void set_icon(SDL_Window* window, Image icon);

/// Opens it in the desktop's file manager. False if there is none.
bool show_folder(const std::filesystem::path& folder);

} // namespace romp
