// Everything that differs between operating systems, and that neither the standard library nor
// SDL hides. A port starts with a sibling of os_linux.cpp.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace romp::os {

/// Nothing when the variable is unset or empty.
std::optional<std::string> environment(const char* name);
void set_environment(const char* name, const std::string& value);

/// Separates the folders in a variable such as ROMP_PACKS.
inline constexpr char path_list_separator = ':';

std::optional<std::filesystem::path> home_folder();
/// Where this user's lawn is kept. It may not exist yet.
std::optional<std::filesystem::path> user_data_folder();
/// For what can be made again. It may not exist yet.
std::optional<std::filesystem::path> user_cache_folder();

/// Writes a new file beside `path`, waits until it is on the disk, then renames it over `path`.
/// A device, a pipe or this program's own output, which can't be replaced, is simply written to.
std::error_code replace_file(const std::filesystem::path& path, std::string_view contents);

/// Removes what `replace_file` left beside `path` when it was killed part-way.
void remove_drafts_of(const std::filesystem::path& path);

/// Turns the signals for a closed pipe and an over-long file into ordinary write errors.
void survive_failed_writes();

/// Turns Ctrl+C and a polite kill into `stop_requested`, so that work can be saved first.
/// A second Ctrl+C ends the program at once.
void catch_stop_requests();
bool stop_requested();

/// The SDL video drivers worth trying, best first, with commas between.
std::string video_drivers();

std::string processor_name();

/// A clock that is very cheap to read, and moves every few milliseconds.
std::int64_t coarse_milliseconds();
/// The processor time that the calling thread has used.
double thread_seconds();

/// Zeroed memory at a multiple of `alignment`, which costs nothing until it is touched and is never
/// given back. Throws `std::bad_alloc`.
std::byte* reserve_memory(std::size_t size, std::size_t alignment);

/// Held by one process at a time, and let go however that process ends.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    bool held_by_another() const { return held_by_another_; }

private:
    int descriptor_;
    bool held_by_another_;
};

} // namespace romp::os
