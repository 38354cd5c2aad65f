// A short list of paths that lasts from one run to the next, as a text file with one on each line.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace romp {

class PathList {
public:
    /// With no file it lasts only for this run.
    PathList(std::optional<std::filesystem::path> file, std::size_t most);

    /// Newest first.
    const std::vector<std::filesystem::path>& paths() const { return paths_; }
    void put_first(const std::filesystem::path& path);

private:
    void read();

    std::optional<std::filesystem::path> file_;
    std::size_t most_;
    std::vector<std::filesystem::path> paths_;
};

} // namespace romp
