#include "screens/hearing/recordings.hpp"

#include <fmt/format.h>

namespace romp {

const std::optional<std::filesystem::path>& Recordings::file(bool is_wanted, Log& log) {
    if (std::exchange(was_wanted_, is_wanted) == is_wanted) {
        return file_;
    }
    file_.reset();
    std::error_code ignored;
    for (int number = 1; is_wanted && number <= most; ++number) {
        const std::filesystem::path path = folder_ / fmt::format("sound-{}.wav", number);
        if (!std::filesystem::exists(path, ignored)) {
            std::filesystem::create_directories(folder_, ignored);
            log.note(fmt::format("Recording the sound into {}.", path.string()));
            return file_ = path;
        }
    }
    if (is_wanted) {
        log.error({fmt::format("There are {} recordings already. Move some to make another.", most),
                   folder_.string()});
    }
    return file_;
}

} // namespace romp
