#include "screens/hearing/recordings.hpp"

#include "audio/mixer.hpp"

#include <fmt/format.h>

namespace romp {

void Recordings::follow(bool is_wanted, float seconds, Log& log) {
    const bool is_asked_for = !std::exchange(was_wanted_, is_wanted) && is_wanted;
    if (!is_wanted || recorded_seconds_ >= Mixer::longest_recording_seconds) {
        file_.reset();
    }
    if (is_asked_for && allowed_seconds_ > 0) {
        start(log);
    } else if (is_asked_for && !std::exchange(has_refused_, true)) {
        log.note("sound.record did nothing, because the player hadn't just pressed anything.");
    }
    allowed_seconds_ -= seconds;
    recorded_seconds_ += seconds;
}

void Recordings::start(Log& log) {
    allowed_seconds_ = recorded_seconds_ = 0;
    std::error_code ignored;
    for (int number = 1; number <= most; ++number) {
        const std::filesystem::path path = folder_ / fmt::format("sound-{}.wav", number);
        if (!std::filesystem::exists(path, ignored)) {
            std::filesystem::create_directories(folder_, ignored);
            log.note(fmt::format("Recording the sound into {}.", path.string()));
            file_ = path;
            return;
        }
    }
    log.error({fmt::format("There are {} recordings already. Move some to make another.", most),
               folder_.string()});
}

} // namespace romp
