#include "base/os_stamps.hpp"
#include "base/snapshot.hpp"

#include <sys/stat.h>

namespace romp::os {

// A program can set the time of a file's last writing, but not that of its last change.
std::uint64_t stamp_of(const std::filesystem::path& path) {
    struct stat facts{};
    if (::stat(path.c_str(), &facts) != 0) {
        return 0;
    }
    const std::array<std::int64_t, 6> parts{
        facts.st_ctim.tv_sec,  facts.st_ctim.tv_nsec, facts.st_mtim.tv_sec,
        facts.st_mtim.tv_nsec, facts.st_size,         static_cast<std::int64_t>(facts.st_ino)};
    return hash_of(std::as_bytes(std::span(parts)));
}

} // namespace romp::os
