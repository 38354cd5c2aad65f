#include "app/path_list.hpp"

#include "base/files.hpp"

#include <algorithm>
#include <ranges>

namespace romp {

namespace fs = std::filesystem;

PathList::PathList(std::optional<fs::path> file, std::size_t most)
    : file_(std::move(file)), most_(most) {
    read();
}

void PathList::read() {
    if (!file_) {
        return;
    }
    paths_.clear();
    const std::string text = read_text_file(*file_, megabyte).value_or("");
    for (const auto line : std::views::split(text, '\n')) {
        if (!line.empty() && paths_.size() < most_) {
            paths_.emplace_back(std::string_view(line));
        }
    }
}

void PathList::put_first(const fs::path& path) {
    // Another Romp may have added to it.
    read();
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    std::erase(paths_, whole);
    paths_.insert(paths_.begin(), whole);
    paths_.resize(std::min(paths_.size(), most_));
    std::string text;
    for (const fs::path& each : paths_) {
        text += each.string() + '\n';
    }
    // It is only a convenience, and a disk that is full is reported by what matters.
    std::ignore = file_ ? write_file(*file_, text) : Result<>();
}

} // namespace romp
