#include "cook/larder.hpp"

#include "base/files.hpp"
#include "base/os.hpp"
#include "base/os_programs.hpp"

namespace romp::cook {
namespace {

constexpr std::size_t biggest_dish = 64 * megabyte;

/// Changes whenever Romp is built or installed again.
std::uint64_t stamp_of_program() {
    std::error_code ignored;
    const std::filesystem::path program = os::program_file();
    return std::filesystem::file_size(program, ignored) ^
           std::filesystem::last_write_time(program, ignored).time_since_epoch().count();
}

/// Every edit leaves a new file, so the old ones must go some time.
void clear_out(const std::filesystem::path& shelf) {
    constexpr std::chrono::days keeps_for{14};
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(shelf, ignored)) {
        if (std::filesystem::file_time_type::clock::now() - keeps_for >
            entry.last_write_time(ignored)) {
            std::filesystem::remove(entry.path(), ignored);
        }
    }
}

} // namespace

Larder Larder::of_user() {
    return Larder(
        os::user_cache_folder().value_or(std::filesystem::temp_directory_path() / "romp") /
        "playstation");
}

// A file is the dish and then its seal.
Bytes Larder::get(std::string_view kind, std::uint64_t ingredients,
                  const std::function<Bytes()>& make) {
    const std::filesystem::path file = folder_ / kind / fmt::format("{:016x}", ingredients);
    const auto seal_of = [](std::span<const std::byte> dish) {
        return fmt::format("{:016x}", hash_of(dish, stamp_of_program()));
    };
    constexpr std::size_t seal_size = 16;
    if (const Result<std::string> kept = read_file(file, biggest_dish);
        kept && kept->size() >= seal_size) {
        const auto dish = std::as_bytes(std::span(*kept)).first(kept->size() - seal_size);
        if (kept->ends_with(seal_of(dish))) {
            ++reused_;
            return {std::from_range, dish};
        }
    }
    Bytes dish = make();
    ++made_;
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    constexpr int between_clearings = 64;
    if (ingredients % between_clearings == 0) {
        clear_out(file.parent_path());
    }
    std::ignore = write_file(
        file, std::string(reinterpret_cast<const char*>(dish.data()), dish.size()) + seal_of(dish));
    return dish;
}

} // namespace romp::cook
