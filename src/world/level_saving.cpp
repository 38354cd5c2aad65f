// Saving a level without ever losing what was there before.
#include "world/json_file.hpp"
#include "world/level_file.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

namespace fs = std::filesystem;

bool has_comments(std::string_view json) {
    bool quoted = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
        if (json[at] == '/' && !quoted) {
            return true;
        }
        quoted = quoted != (json[at] == '"');
        at += json[at] == '\\' ? 1 : 0;
    }
    return false;
}

/// Only if `text` would lose what no edit meant to: another version or format, or comments.
Result<> keep_backup(const fs::path& path, std::string_view text) {
    constexpr std::size_t largest = 16 * largest_level_file;
    const std::string_view header = text.substr(0, text.find(',', text.find("version")) + 1);
    const Result<std::string> old = read_file(path, largest);
    if (!old) {
        return fail(old.error());
    }
    if (old->empty() || (old->starts_with(header) && !has_comments(*old))) {
        return {};
    }
    for (int number = 1;; ++number) {
        fs::path backup = path;
        backup += number == 1 ? ".bak" : fmt::format(".bak{}", number);
        if (std::error_code unreadable; !fs::exists(fs::symlink_status(backup, unreadable))) {
            return write_file(backup, *old);
        }
        if (read_file(backup, old->size()) == *old) {
            return {};
        }
    }
}

bool can_be_read_again(const std::string& text) {
    const auto marks =
        std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; });
    return text.size() <= largest_level_file && std::cmp_less_equal(marks, JsonFile::most_values);
}

} // namespace

Result<> save_level(const Level& level, const fs::path& path) {
    const std::string text = level_to_text(level);
    if (!can_be_read_again(text)) {
        return fail(
            {fmt::format("This level is too big to save: the limits are {} MB and {} values.",
                         largest_level_file / megabyte, JsonFile::most_values),
             path.string()});
    }
    if (std::error_code unreadable; fs::is_regular_file(path, unreadable)) {
        if (Result<> kept = keep_backup(path, text); !kept) {
            return kept;
        }
    }
    return write_file(path, text);
}

} // namespace romp
