#include "app/tripwire.hpp"

#include "base/os_stamps.hpp"

#include <algorithm>

namespace romp {

bool Tripwire::is_tripped() {
    const auto now = std::chrono::steady_clock::now();
    const auto has_changed = [](const Watched& each) {
        return os::stamp_of(each.path) != each.stamp;
    };
    if (watched_.empty() || watched_.size() >= most_paths ||
        std::ranges::any_of(watched_, has_changed)) {
        calm_from_ = now + linger_;
    } else if (now >= calm_from_) {
        return false;
    }
    watched_.clear();
    return true;
}

void Tripwire::watch(const std::filesystem::path& path) {
    if (watched_.size() >= most_paths) {
        return;
    }
    watched_.push_back({path, os::stamp_of(path)});
    std::error_code failed;
    for (std::filesystem::directory_iterator each(path, failed);
         !failed && each != std::filesystem::end(each) && watched_.size() < most_paths;
         each.increment(failed)) {
        if (!each->path().filename().string().starts_with('.')) {
            watch(each->path());
        }
    }
}

} // namespace romp
