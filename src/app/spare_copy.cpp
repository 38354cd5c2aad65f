#include "app/spare_copy.hpp"

#include "base/os.hpp"

namespace romp {
namespace {

namespace fs = std::filesystem;

/// The second is in memory, so it has room even if one full disk holds everything else.
std::vector<fs::path> places_for_spares() {
    std::vector<fs::path> places;
    std::error_code none;
    if (fs::path temporary = fs::temp_directory_path(none); !none) {
        places.push_back(std::move(temporary));
    }
    if (const std::optional<std::string> runtime = os::environment("XDG_RUNTIME_DIR")) {
        places.emplace_back(*runtime);
    }
    return places;
}

/// Others may write in `place` too, so no folder that is there already will do.
std::optional<fs::path> new_private_folder(const fs::path& place) {
    constexpr int most_folders = 1000;
    for (int number = 1; number <= most_folders; ++number) {
        fs::path folder = place / fmt::format("romp-unsaved-{}", number);
        std::error_code error;
        if (fs::create_directory(folder, error)) {
            fs::permissions(folder, fs::perms::owner_all, error);
            return folder;
        }
        if (error && error != std::errc::file_exists) {
            break;
        }
    }
    return std::nullopt;
}

void remove_with_its_folder(const fs::path& file) {
    std::error_code ignored;
    fs::remove(file, ignored);
    fs::remove(file.parent_path(), ignored);
}

} // namespace

std::string SpareCopy::keep(const fs::path& original, const Write& write) {
    const bool is_kept = (file_ && write(*file_)) || move_to_a_new_place(original, write);
    return " The last save is safe, and Romp will keep trying." +
           (is_kept ? fmt::format(" Until you log out, your changes go to {}.", file_->string())
                    : " There is nowhere else to keep your changes, so don't quit yet.");
}

// The copy before stays until there is a newer one.
bool SpareCopy::move_to_a_new_place(const fs::path& original, const Write& write) {
    for (const fs::path& place : places_for_spares()) {
        if (const std::optional<fs::path> folder = new_private_folder(place)) {
            const fs::path file = *folder / original.filename();
            if (write(file)) {
                discard();
                file_ = file;
                return true;
            }
            remove_with_its_folder(file);
        }
    }
    return false;
}

void SpareCopy::discard() {
    if (const std::optional<fs::path> file = std::exchange(file_, std::nullopt)) {
        remove_with_its_folder(*file);
    }
}

} // namespace romp
