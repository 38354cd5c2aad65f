// Somewhere for a benchmark's files, which goes when the benchmark does.
#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <random>

namespace romp {

class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directories(path_); }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  fmt::format("romp-bench-{:x}", std::random_device()());
};

} // namespace romp
