// From starting the program to its first playable frame, beside a program that only clears a
// window.
#include "base/os.hpp"
#include "base/os_programs.hpp"
#include "bench/benchmark.hpp"
#include "bench/scratch_folder.hpp"
#include "render/gpu_info.hpp"
#include "ship/folders.hpp"

#include <thread>

namespace romp {
namespace {

/// The first of these fills the caches, and isn't counted.
constexpr int start_rounds = 12;

/// Sets a variable for the programs that are started while it lasts.
class Setting {
public:
    Setting(const char* name, const std::string& value)
        : name_(name), before_(os::environment(name)) {
        os::set_environment(name, value);
    }
    ~Setting() { os::set_environment(name_, before_.value_or("")); }
    Setting(const Setting&) = delete;
    Setting& operator=(const Setting&) = delete;

private:
    const char* name_;
    std::optional<std::string> before_;
};

/// Null if there is no Xvfb, or it won't start. What it has printed ends with its display's number.
std::unique_ptr<os::Process> start_private_display() {
    const std::optional<std::filesystem::path> program = os::find_program("Xvfb");
    auto server = os::Process::start(std::to_array<std::string>(
        {program.value_or("Xvfb").string(), "-displayfd", "1", "-nolisten", "tcp", "-noreset",
         "-screen", "0", "1400x900x24"}));
    for (int waits = 0; server && waits < 1000 && !(*server)->status(); ++waits) {
        const std::string said = (*server)->output();
        if (said.ends_with('\n') && said.size() > 1 && std::isdigit(said[said.size() - 2]) != 0) {
            return *std::move(server);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return nullptr;
}

std::string display_of(const os::Process& server) {
    std::string said = server.output();
    said.pop_back();
    return ":" + said.substr(said.rfind('\n') + 1);
}

/// Both processes read the same clock.
double milliseconds_to_first_frame(const std::vector<std::string>& words) {
    constexpr std::string_view mark = "first frame at ";
    const std::chrono::nanoseconds began = std::chrono::steady_clock::now().time_since_epoch();
    const std::unique_ptr<os::Process> process = or_throw(os::Process::start(words));
    const std::optional<int> status = process->wait();
    const std::string output = process->output();
    if (status != 0 || !output.contains(mark)) {
        throw Failure({"It didn't get as far as a frame.", words.front(), {}, output});
    }
    const std::chrono::nanoseconds shown(
        std::stoll(output.substr(output.find(mark) + mark.size())));
    return std::chrono::duration<double, std::milli>(shown - began).count();
}

} // namespace

Result<Measurement> measure_start(int threads, Log& /*log*/) {
    return attempt([&] {
        const bool has_display = os::environment("DISPLAY") || os::environment("WAYLAND_DISPLAY");
        const std::unique_ptr<os::Process> server = has_display ? nullptr : start_private_display();
        const Setting display("DISPLAY", server ? display_of(*server)
                                                : os::environment("DISPLAY").value_or(""));
        const Setting driver("SDL_VIDEO_DRIVER",
                             os::environment("SDL_VIDEO_DRIVER").value_or(os::video_drivers()));
        const ScratchFolder scratch;
        const Setting cache("XDG_CACHE_HOME", (scratch / "cache").string());
        offer_bundled_drivers();

        const std::filesystem::path program = os::program_file();
        std::vector<std::string> romp{program.string(), "--mode=play", "--size=1280x720",
                                      "--first-frame", fmt::format("--threads={}", threads)};
        std::vector<std::string> bare{(program.parent_path() / "romp-bare-window").string()};
        if (!has_display && !server) {
            romp.emplace_back("--headless");
            bare.emplace_back("--headless");
        }
        std::vector<double> romps;
        std::vector<double> bares;
        for (int round = 0; round < start_rounds; ++round) {
            const Setting data("XDG_DATA_HOME", (scratch / fmt::format("data-{}", round)).string());
            for (const bool is_romps_turn : {round % 2 == 0, round % 2 != 0}) {
                (is_romps_turn ? romps : bares)
                    .push_back(milliseconds_to_first_frame(is_romps_turn ? romp : bare));
            }
        }
        return Measurement{
            .name = "start",
            .ms = median_of({romps.begin() + 1, romps.end()}),
            .baseline =
                has_display || server ? "a bare SDL and Vulkan window" : "a bare Vulkan image",
            .baseline_ms = median_of({bares.begin() + 1, bares.end()}),
            .parts = {{"cold", romps.front()}, {"cold_baseline", bares.front()}},
            .facts = {{"display", has_display ? "the desktop's"
                                  : server    ? "Xvfb"
                                              : "none, so both frames are drawn off screen"}}};
    });
}

} // namespace romp
