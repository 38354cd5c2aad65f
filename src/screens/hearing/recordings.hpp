// Chooses the files that `sound.record` fills. None is ever written over, and there can be only so
// many, so a script can't fill the disk.
#pragma once

#include "base/log.hpp"

#include <filesystem>

namespace romp {

class Recordings {
public:
    static constexpr int most = 10;

    explicit Recordings(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Call it in each frame. It gives the file to record into now, if any.
    const std::optional<std::filesystem::path>& file(bool is_wanted, Log& log);

private:
    std::filesystem::path folder_;
    std::optional<std::filesystem::path> file_;
    bool was_wanted_ = false;
};

} // namespace romp
