#include "base/os.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <memory>
#include <tuple>

namespace romp::os {
namespace {

namespace fs = std::filesystem;

// NOLINTNEXTLINE(*-non-const-global-variables): a signal handler can reach nothing else.
std::atomic<bool> asked_to_stop = false;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_all(int descriptor, std::string_view contents) {
    while (!contents.empty()) {
        const ssize_t written = write(descriptor, contents.data(), contents.size());
        if (written < 0 && errno != EINTR) {
            return last_error();
        }
        contents.remove_prefix(written < 0 ? 0 : written);
    }
    return {};
}

enum class Sync : bool { no, yes };

std::error_code write_to(const fs::path& path, std::string_view contents, Sync sync) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return last_error();
    }
    std::error_code error = write_all(descriptor, contents);
    if (!error && sync == Sync::yes && fsync(descriptor) != 0) {
        error = last_error();
    }
    if (close(descriptor) != 0 && !error) {
        error = last_error();
    }
    return error;
}

// A rename survives a power cut only once its folder is on the disk too.
void sync_folder(const fs::path& folder) {
    const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

// The physics library uses AVX2 while it loads, so the check has to come before any constructor.
void refuse_old_processors(int /*count*/, char** /*arguments*/, char** /*environment*/) {
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2")) {
        std::ignore = write_all(STDERR_FILENO,
                                "romp: This computer's processor is too old for Romp, which needs "
                                "AVX2 (most processors made since 2013 have it).\n");
        _exit(1);
    }
}

[[gnu::used, gnu::section(".preinit_array")]] constexpr auto before_loading = refuse_old_processors;

} // namespace

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

void set_environment(const char* name, const std::string& value) {
    setenv(name, value.c_str(), 1);
}

std::optional<fs::path> home_folder() {
    return environment("HOME");
}

std::optional<fs::path> user_data_folder() {
    if (const auto data = environment("XDG_DATA_HOME"); data && fs::path(*data).is_absolute()) {
        return fs::path(*data) / "romp";
    }
    return environment("HOME").transform(
        [](const std::string& home) { return fs::path(home) / ".local/share/romp"; });
}

std::optional<fs::path> user_cache_folder() {
    if (const auto cache = environment("XDG_CACHE_HOME"); cache && fs::path(*cache).is_absolute()) {
        return fs::path(*cache) / "romp";
    }
    return environment("HOME").transform(
        [](const std::string& home) { return fs::path(home) / ".cache/romp"; });
}

std::error_code replace_file(const fs::path& path, std::string_view contents) {
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat open{};
        if (exists && fstat(stream, &open) == 0 && open.st_dev == old.st_dev &&
            open.st_ino == old.st_ino) {
            return write_all(stream, contents);
        }
    }
    if (exists && !S_ISREG(old.st_mode)) {
        return write_to(path, contents, Sync::no);
    }
    if (exists && access(path.c_str(), W_OK) != 0) {
        return last_error();
    }

    // Through a link, it is the linked file that changes.
    std::error_code error;
    const fs::path target = exists ? fs::canonical(path, error) : path;
    if (error) {
        return error;
    }
    const fs::path draft = target.parent_path() / ("." + target.filename().string() + "." +
                                                   std::to_string(gettid()) + ".draft");
    error = write_to(draft, contents, Sync::yes);
    if (!error && exists) {
        chmod(draft.c_str(), old.st_mode);
    }
    if (!error) {
        fs::rename(draft, target, error);
    }
    if (error) {
        unlink(draft.c_str());
        return error;
    }
    sync_folder(target.parent_path());
    return {};
}

void remove_drafts_of(const fs::path& path) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(path.parent_path(), ignored)) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with("." + path.filename().string() + ".") && name.ends_with(".draft")) {
            fs::remove(entry.path(), ignored);
        }
    }
}

void survive_failed_writes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void catch_stop_requests() {
    for (const int request : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(request, [](int) {
            asked_to_stop = true;
            std::signal(SIGINT, SIG_DFL);
        });
    }
}

bool stop_requested() {
    return asked_to_stop;
}

std::string video_drivers() {
    // Wayland's library complains aloud when it is tried with nowhere to look for its socket.
    const bool may_have_wayland = environment("XDG_RUNTIME_DIR") || environment("WAYLAND_DISPLAY");
    // X11 comes first because this SDL can't draw a title bar, and GNOME's Wayland gives none.
    return may_have_wayland ? "x11,wayland" : "x11";
}

std::string processor_name() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (line.starts_with("model name")) {
            return line.substr(std::min(line.find(':') + 2, line.size()));
        }
    }
    return "unknown";
}

std::int64_t coarse_milliseconds() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
}

double thread_seconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) * 1e-9;
}

std::byte* reserve_memory(std::size_t size, std::size_t alignment) {
    std::size_t room = size + alignment;
    void* start =
        mmap(nullptr, room, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED || std::align(alignment, size, start, room) == nullptr ||
        mprotect(start, size, PROT_READ | PROT_WRITE) != 0) {
        throw std::bad_alloc();
    }
    return static_cast<std::byte*>(start);
}

FileLock::FileLock(const fs::path& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)),
      held_by_another_(descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 &&
                       errno == EWOULDBLOCK) {}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

} // namespace romp::os
