#include "base/files.hpp"
#include "base/os.hpp"
#include "base/os_programs.hpp"
#include "base/text.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <ranges>
#include <thread>

namespace romp::os {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds between_glances{5};
constexpr const char* usual_path = "/usr/bin:/bin";

/// A file with no name, which goes when it is closed.
int open_nameless_file() {
    std::string name = environment("TMPDIR").value_or("/tmp") + "/romp-XXXXXX";
    const int descriptor = mkostemp(name.data(), O_CLOEXEC | O_APPEND);
    unlink(name.c_str());
    return descriptor;
}

int spawn(int& id, std::span<const std::string> words, int output) {
    std::vector<std::string> copies(std::from_range, words);
    std::vector<char*> arguments(copies.size() + 1);
    std::ranges::transform(copies, arguments.begin(),
                           [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, output, STDERR_FILENO);
    posix_spawnattr_t manner;
    posix_spawnattr_init(&manner);
    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&manner, &signals);
    posix_spawnattr_setflags(&manner, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    // With no PATH, a compiler can't find its own linker.
    std::string path = std::string("PATH=") + usual_path;
    std::vector<char*> variables(environment("PATH") ? 0 : 1, path.data());
    for (char** variable = environ; *variable != nullptr; ++variable) {
        variables.push_back(*variable);
    }
    variables.push_back(nullptr);

    const int error =
        posix_spawn(&id, arguments[0], &streams, &manner, arguments.data(), variables.data());
    posix_spawnattr_destroy(&manner);
    posix_spawn_file_actions_destroy(&streams);
    return error;
}

} // namespace

fs::path program_file() {
    std::error_code ignored;
    const std::string file = fs::read_symlink("/proc/self/exe", ignored).string();
    // It may have been built again since it started.
    constexpr std::string_view replaced = " (deleted)";
    return file.ends_with(replaced) ? file.substr(0, file.size() - replaced.size()) : file;
}

fs::path library_folder() {
    // Every layer uses {fmt}, and no driver or sanitizer brings a copy of its own.
    fs::path file;
    dl_iterate_phdr(
        [](dl_phdr_info* loaded, std::size_t /*size*/, void* found) {
            *static_cast<fs::path*>(found) = loaded->dlpi_name;
            return std::string_view(loaded->dlpi_name).contains("/libfmt.so") ? 1 : 0;
        },
        &file);
    std::error_code ignored;
    return fs::canonical(file.parent_path(), ignored);
}

std::optional<fs::path> find_program(std::string_view name, const fs::path& first) {
    const std::string folders =
        first.string() + path_list_separator + environment("PATH").value_or(usual_path);
    for (const auto folder : std::views::split(folders, path_list_separator)) {
        std::error_code ignored;
        const fs::path file = fs::path(std::string_view(folder)) / name;
        if (!folder.empty() && fs::is_regular_file(file, ignored) &&
            access(file.c_str(), X_OK) == 0) {
            return fs::absolute(file, ignored);
        }
    }
    return std::nullopt;
}

Result<void*> load_symbol(const fs::path& library, const char* name) {
    std::error_code ignored;
    void* loaded = dlopen(fs::absolute(library, ignored).c_str(), RTLD_NOW | RTLD_LOCAL);
    void* symbol = loaded != nullptr ? dlsym(loaded, name) : nullptr;
    if (symbol == nullptr) {
        const char* cause = dlerror();
        return fail({"This code can't be loaded.", library.string(), {}, cause ? cause : ""});
    }
    return symbol;
}

std::error_code swap_folders(const fs::path& a, const fs::path& b) {
    // Newer than the C library that Romp is built against.
    constexpr long renameat2_call = 316;
    constexpr unsigned exchange = 2;
    if (syscall(renameat2_call, AT_FDCWD, a.c_str(), AT_FDCWD, b.c_str(), exchange) == 0) {
        return {};
    }
    const fs::path aside = fs::path(a) += ".old";
    std::error_code error;
    if (fs::rename(b, aside, error); error) {
        return error;
    }
    std::error_code ignored;
    fs::rename(a, b, error);
    fs::rename(aside, error ? b : a, ignored);
    return error;
}

Result<std::unique_ptr<Process>> Process::start(std::span<const std::string> words) {
    auto process = std::make_unique<Process>();
    process->output_ = open_nameless_file();
    int id = -1;
    if (const int error = process->output_ < 0 ? errno : spawn(id, words, process->output_)) {
        return fail({"This program can't be started: " +
                         lower_case(std::generic_category().message(error)) + ".",
                     words.front()});
    }
    process->id_ = id;
    return process;
}

Process::~Process() {
    if (id_ > 0 && !status()) {
        // It has a moment in which to save.
        kill(-id_, SIGTERM);
        for (int glances = 0; glances < 400 && !status(); ++glances) {
            std::this_thread::sleep_for(between_glances);
        }
        if (!status()) {
            kill(-id_, SIGKILL);
            waitpid(id_, nullptr, 0);
        }
    }
    if (output_ >= 0) {
        close(output_);
    }
}

std::optional<int> Process::status() {
    if (int how = 0; !status_ && waitpid(id_, &how, WNOHANG) != 0) {
        status_ = WIFSIGNALED(how) ? 128 + WTERMSIG(how) : WEXITSTATUS(how);
    }
    return status_;
}

std::optional<int> Process::wait(const std::stop_token& stop) {
    while (!status() && !stop.stop_requested() && !stop_requested()) {
        std::this_thread::sleep_for(between_glances);
    }
    return status_;
}

std::string Process::output() const {
    struct stat facts{};
    fstat(output_, &facts);
    std::string text(std::min<std::size_t>(facts.st_size, megabyte), '\0');
    text.resize(std::max<ssize_t>(pread(output_, text.data(), text.size(), 0), 0));
    return clean_text(text);
}

// The figure that `wait4` gives would count the memory of the program that started it.
std::optional<std::size_t> Process::peak_bytes() const {
    std::ifstream facts("/proc/" + std::to_string(id_) + "/status");
    for (std::string word; !status_ && facts >> word;) {
        if (std::size_t kilobytes = 0; word == "VmHWM:" && facts >> kilobytes) {
            return kilobytes * 1024;
        }
    }
    return std::nullopt;
}

} // namespace romp::os
