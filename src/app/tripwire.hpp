// Says when some files may have changed, so that they needn't be read again and again to find out.
#pragma once

#include <chrono>
#include <filesystem>
#include <vector>

namespace romp {

class Tripwire {
public:
    /// With more than this to watch it gives up, and is always tripped.
    static constexpr std::size_t most_paths = 4000;

    /// A disk's clock may step only every two seconds, so it stays tripped for a while after each
    /// change, and at first.
    explicit Tripwire(std::chrono::milliseconds linger = std::chrono::milliseconds(2500))
        : linger_(linger) {}

    /// When it is, read the files and `watch` them afresh.
    bool is_tripped();
    /// A file, or a folder with all that is in it and isn't hidden. It needn't exist yet.
    void watch(const std::filesystem::path& path);

private:
    struct Watched {
        std::filesystem::path path;
        std::uint64_t stamp = 0;
    };

    std::chrono::milliseconds linger_;
    std::chrono::steady_clock::time_point calm_from_ = std::chrono::steady_clock::now() + linger_;
    std::vector<Watched> watched_;
};

} // namespace romp
