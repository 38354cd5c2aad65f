#include "screens/rewind/album.hpp"

#include "base/os.hpp"

#include <SDL3/SDL_filesystem.h>
#include <fmt/format.h>

#include <system_error>

namespace romp {

namespace fs = std::filesystem;

Album Album::of_user() {
    const char* named = SDL_GetUserFolder(SDL_FOLDER_PICTURES);
    const fs::path pictures = named != nullptr
                                  ? fs::path(named)
                                  : fs::path(os::environment("HOME").value_or(".")) / "Pictures";
    return Album(pictures / "Romp");
}

Result<fs::path> Album::new_page(std::string_view stem, std::string_view extension) {
    std::error_code fault;
    fs::create_directories(folder_, fault);
    if (fault) {
        return fail({.sentence = "The folder for pictures can't be made.",
                     .source = folder_.string(),
                     .detail = fault.message()});
    }
    fs::path page;
    while (page.empty() || fs::exists(fs::symlink_status(page, fault))) {
        page = folder_ / fmt::format("{}-{}.{}", stem, ++last_number_, extension);
    }
    return page.lexically_normal();
}

} // namespace romp
