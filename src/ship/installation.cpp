#include "ship/installation.hpp"

#include "base/os_programs.hpp"
#include "ship/folders.hpp"
#include "ship/game.hpp"

namespace romp {

Installation Installation::here() {
    Installation found{os::program_file(), os::library_folder()};
    const Path beside = found.program.parent_path();
    if (is_folder(found.libraries.parent_path() / "conda-meta")) {
        found.environment = found.libraries.parent_path();
    }
    for (const Path& folder : {beside, beside.parent_path() / "lib/cmake/Romp"}) {
        if (!found.cmake_package && is_there(folder / "RompConfig.cmake")) {
            found.cmake_package = folder;
        }
    }
    if (is_folder(beside / "lib") && is_folder(beside / "game")) {
        found.game = beside / "game";
    }
    return found;
}

} // namespace romp
