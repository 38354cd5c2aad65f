// Listing folders, and making one whole or not at all.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <map>
#include <variant>
#include <vector>

namespace romp {

bool is_there(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);
/// The whole path, with no dots and no slash at its end.
std::filesystem::path tidy_path(const std::filesystem::path& path);
/// Whether a relative path stays within the folder that it is taken from.
bool stays_inside(const std::filesystem::path& path);

enum class Depth : bool { top, all };
/// Their paths from `folder`, sorted. Hidden files and folders are left out.
std::vector<std::string> files_in(const std::filesystem::path& folder, Depth depth = Depth::all);
/// The same for the folders at its top, as whole paths.
std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder);

/// "my-first-game" for "My first game!". Letters of other alphabets are kept.
std::string file_name_for(std::string_view title);
/// `folder`/`name`, with a number after it if that is taken.
std::filesystem::path unused_path(const std::filesystem::path& folder, const std::string& name);

/// The files of a folder that is yet to be made, by their paths within it. Each is its own bytes,
/// or a file to copy, which may be in a zip.
using FileSet = std::map<std::string, std::variant<std::string, std::filesystem::path>>;

/// A hidden folder beside the one that is wanted, which is renamed once it is complete. Unless it
/// is, nothing is left behind. Everything here throws `Failure`.
class NewFolder {
public:
    explicit NewFolder(const std::filesystem::path& target);
    ~NewFolder();
    NewFolder(const NewFolder&) = delete;
    NewFolder& operator=(const NewFolder&) = delete;

    const std::filesystem::path& folder() const { return folder_; }
    void write(const std::string& name, std::string_view contents) const;
    void write(const FileSet& files) const;
    /// Fails if the target is anything but an empty folder.
    void finish();
    /// Takes the place of whatever is there.
    void finish_over();

private:
    [[noreturn]] void refuse(std::error_code cause) const;
    void clear_away() const;

    std::filesystem::path named_;
    std::filesystem::path target_;
    std::filesystem::path folder_;
    /// The folders above the target that had to be made, innermost first.
    std::vector<std::filesystem::path> made_;
};

} // namespace romp
