#include "screens/play/portrait_cache.hpp"

#include "base/os_programs.hpp"
#include "base/snapshot.hpp"
#include "ship/folders.hpp"

#include <fmt/format.h>

#include <fstream>

namespace romp {
namespace {

/// Each exported game is a build of its own.
constexpr std::size_t most_builds_cached = 6;

std::filesystem::file_time_type written_at(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(path, ignored);
}

} // namespace

PortraitCache::PortraitCache(const std::optional<std::filesystem::path>& cache_folder) {
    if (cache_folder) {
        std::error_code ignored;
        const std::filesystem::path program = os::program_file();
        folder_ =
            *cache_folder / "portraits" /
            fmt::format("{:x}-{:x}", std::filesystem::file_size(program, ignored),
                        static_cast<std::uint64_t>(written_at(program).time_since_epoch().count()));
    }
}

// The pixels are kept bare, since unpacking them would take longer than reading them.
Image PortraitCache::find_or_draw(std::string_view subject, int side,
                                  const std::function<Image()>& draw) {
    if (!folder_) {
        return draw();
    }
    const std::filesystem::path file =
        *folder_ / fmt::format("{:016x}-{}.rgba", hash_of(std::as_bytes(std::span(subject))), side);
    const std::streamsize size = std::streamsize{4} * side * side;
    Image image{side, side, std::vector<std::uint8_t>(size)};
    // One that was cut short is simply drawn again.
    if (std::ifstream(file, std::ios::binary)
            .read(reinterpret_cast<char*>(image.rgba.data()), size)) {
        return image;
    }
    image = draw();
    make_folder();
    std::ofstream(file, std::ios::binary).write(reinterpret_cast<char*>(image.rgba.data()), size);
    return image;
}

void PortraitCache::make_folder() const {
    std::error_code ignored;
    if (!folder_ || !std::filesystem::create_directories(*folder_, ignored)) {
        return;
    }
    std::vector<std::filesystem::path> builds = folders_in(folder_->parent_path());
    std::ranges::sort(builds, std::greater(), written_at);
    for (const std::filesystem::path& old : builds | std::views::drop(most_builds_cached)) {
        std::filesystem::remove_all(old, ignored);
    }
}

} // namespace romp
