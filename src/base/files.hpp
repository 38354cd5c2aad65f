// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

#include "base/error.hpp"

#include <filesystem>

namespace romp {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;

/// Refuses a file longer than `limit` bytes without reading the rest.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);

/// Reads text as editors save it (UTF-8 or UTF-16, with or without a byte order mark, with any
/// line endings) and gives UTF-8 with "\n".
Result<std::string> read_text_file(const std::filesystem::path& path, std::size_t limit);

/// A kill or a full disk leaves either the previous file or the new one, whole.
Result<> write_file(const std::filesystem::path& path, std::string_view contents);

/// Makes the folders that `file` is to go in. Without them, writing it would hide the true cause.
Result<> make_way_for(const std::filesystem::path& file);

Result<> write_standard_output(std::string_view text);

} // namespace romp
