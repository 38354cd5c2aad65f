// Programs and libraries, as the operating system has them: this one's own files, others that it
// starts, and code that it loads.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace romp::os {

std::filesystem::path program_file();
/// Where the libraries that came with this program were loaded from.
std::filesystem::path library_folder();
/// Looks in `first`, and then along PATH.
std::optional<std::filesystem::path> find_program(std::string_view name,
                                                  const std::filesystem::path& first = {});

/// The library stays loaded for good, because snapshots hold addresses within it.
Result<void*> load_symbol(const std::filesystem::path& library, const char* name);

/// Two folders change places in one step, where the disk allows that.
std::error_code swap_folders(const std::filesystem::path& a, const std::filesystem::path& b);

/// Another program, with no input. It ends with this object, and so does whatever it has started.
class Process {
public:
    /// The first of `words` is the program's file.
    static Result<std::unique_ptr<Process>> start(std::span<const std::string> words);

    Process() = default;
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Nothing while it runs. For one that a signal ended, 128 and that signal's number.
    std::optional<int> status();
    /// Gives nothing if it is asked to stop waiting first.
    std::optional<int> wait(const std::stop_token& stop = {});
    /// The first megabyte of what it has written, to either stream.
    std::string output() const;
    /// The most memory that it has had resident so far. Nothing once it has ended.
    std::optional<std::size_t> peak_bytes() const;

private:
    int id_ = -1;
    int output_ = -1;
    std::optional<int> status_;
};

} // namespace romp::os
