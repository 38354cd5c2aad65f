#include "ship/folders.hpp"

#include "assets/packs/pack_files.hpp"
#include "base/files.hpp"
#include "base/os.hpp"
#include "base/os_programs.hpp"
#include "base/text.hpp"

#include <fstream>
#include <random>

namespace romp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files_listed = 50'000;
constexpr int deepest_folder = 16;
constexpr std::size_t largest_copied_file = 2048 * megabyte;

bool is_hidden(const fs::path& path) {
    return path.filename().string().starts_with('.');
}

} // namespace

bool is_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

fs::path tidy_path(const fs::path& path) {
    std::error_code ignored;
    return (fs::absolute(path, ignored) / "").lexically_normal().parent_path();
}

bool stays_inside(const fs::path& path) {
    return !path.empty() && path.is_relative() && !std::ranges::contains(path, "..");
}

std::vector<std::string> files_in(const fs::path& folder, Depth depth) {
    std::vector<std::string> names;
    std::error_code failed;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator each(folder,
                                               fs::directory_options::follow_directory_symlink |
                                                   fs::directory_options::skip_permission_denied,
                                               failed);
         !failed && each != fs::end(each) && ++seen < most_files_listed; each.increment(failed)) {
        if (is_hidden(*each) || depth == Depth::top || each.depth() == deepest_folder) {
            each.disable_recursion_pending();
        }
        if (std::error_code ignored; !is_hidden(*each) && each->is_regular_file(ignored)) {
            names.push_back(each->path().lexically_relative(folder).generic_string());
        }
    }
    std::ranges::sort(names);
    return names;
}

std::vector<fs::path> folders_in(const fs::path& folder) {
    std::vector<fs::path> folders;
    std::error_code failed;
    for (fs::directory_iterator each(folder, failed); !failed && each != fs::end(each);
         each.increment(failed)) {
        if (!is_hidden(*each) && is_folder(*each)) {
            folders.push_back(*each);
        }
    }
    std::ranges::sort(folders);
    return folders;
}

std::string file_name_for(std::string_view title) {
    constexpr std::size_t longest = 60;
    std::string name;
    for (const char letter : lower_case(cut_text(title, longest))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
            (letter & 0x80) != 0) {
            name += letter;
        } else if (letter != '\'' && !name.empty() && !name.ends_with('-')) {
            name += '-';
        }
    }
    name.resize(name.find_last_not_of('-') + 1);
    return name.empty() ? "my-game" : name;
}

fs::path unused_path(const fs::path& folder, const std::string& name) {
    fs::path path = folder / name;
    for (int number = 2; is_there(path); ++number) {
        path = folder / fmt::format("{}-{}", name, number);
    }
    return path;
}

NewFolder::NewFolder(const fs::path& target) : named_(target), target_(tidy_path(target)) {
    std::error_code error;
    // Through a link, it is the linked folder that changes.
    target_ = is_there(target_) ? fs::canonical(target_, error) : target_;
    for (fs::path above = target_.parent_path(); above.has_filename() && !is_there(above);
         above = above.parent_path()) {
        made_.push_back(above);
    }
    folder_ = target_.parent_path() / fmt::format(".romp-{:08x}.part", std::random_device()());
    if (fs::create_directories(folder_, error); error) {
        clear_away();
        refuse(error);
    }
}

NewFolder::~NewFolder() {
    clear_away();
}

void NewFolder::clear_away() const {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
    for (const fs::path& above : made_) {
        fs::remove(above, ignored);
    }
}

void NewFolder::write(const std::string& name, std::string_view contents) const {
    if (os::stop_requested()) {
        refuse(std::make_error_code(std::errc::operation_canceled));
    }
    std::error_code error;
    if (fs::create_directories((folder_ / name).parent_path(), error); error) {
        refuse(error);
    }
    std::ofstream file(folder_ / name, std::ios::binary);
    file << contents;
    if (file.close(); !file) {
        refuse({errno, std::generic_category()});
    }
}

void NewFolder::write(const FileSet& files) const {
    PackFiles disk;
    for (const auto& [name, source] : files) {
        if (const auto* contents = std::get_if<std::string>(&source)) {
            write(name, *contents);
        } else {
            write(name, or_throw(disk.read(std::get<fs::path>(source), largest_copied_file)));
        }
    }
}

void NewFolder::finish() {
    std::error_code error;
    if (!is_there(target_)) {
        fs::rename(folder_, target_, error);
    } else if (!is_folder(target_) || !fs::is_empty(target_, error)) {
        throw Failure(
            {"There is something here already. Choose a new or an empty folder.", named_.string()});
    } else {
        // The folder itself stays, since somebody's shell may be in it.
        for (const fs::path& part : std::vector<fs::path>(fs::directory_iterator(folder_), {})) {
            if (!error) {
                fs::rename(part, target_ / part.filename(), error);
            }
        }
    }
    if (error) {
        refuse(error);
    }
}

void NewFolder::finish_over() {
    if (!is_there(target_)) {
        finish();
    } else if (const std::error_code error = os::swap_folders(folder_, target_)) {
        refuse(error);
    }
}

void NewFolder::refuse(std::error_code cause) const {
    throw Failure({fmt::format("This folder can't be made: {}.", lower_case(cause.message())),
                   named_.string()});
}

} // namespace romp
