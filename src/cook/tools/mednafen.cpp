#include "cook/tools/mednafen.hpp"

#include "base/text.hpp"
#include "ship/dependencies.hpp"
#include "ship/folders.hpp"

#include <random>
#include <thread>

namespace romp::cook {
namespace {

/// Mednafen keeps its settings in `home`, and lets only one copy of itself use that at a time.
/// Its DualShock comes with none. These are the keys of the console runtime, by their USB codes.
constexpr auto mednafen_keys = std::to_array<std::pair<std::string_view, int>>({{"up", 26},
                                                                                {"left", 4},
                                                                                {"down", 22},
                                                                                {"right", 7},
                                                                                {"cross", 44},
                                                                                {"circle", 225},
                                                                                {"square", 9},
                                                                                {"triangle", 21},
                                                                                {"l1", 20},
                                                                                {"r1", 8},
                                                                                {"start", 40},
                                                                                {"select", 45}});

Result<std::unique_ptr<os::Process>> start_mednafen(const std::filesystem::path& game,
                                                    const Larder& larder,
                                                    const std::filesystem::path& home,
                                                    bool has_window) {
    const Dependency emulator = survey_console_tools().tools[1];
    if (!emulator.found) {
        return fail({fmt::format("{} isn't here. Install {}.", emulator.name, emulator.package)});
    }
    const Result<std::filesystem::path> roms = build_boot_rom(larder);
    if (!roms) {
        return fail(roms.error());
    }
    std::error_code ignored;
    std::filesystem::create_directories(home, ignored);
    std::vector<std::string> words{os::find_program("env").value_or("/usr/bin/env").string(),
                                   "MEDNAFEN_HOME=" + home.string()};
    const auto add = [&](std::initializer_list<std::string> more) { words.append_range(more); };
    if (!has_window) {
        add({"SDL_VIDEODRIVER=dummy", "stdbuf", "-oL"});
    }
    add({emulator.found->string(), "-force_module", "psx", "-filesys.path_firmware", roms->string(),
         "-psx.bios_sanity", "0", "-psx.region_default", "na", "-psx.input.port1", "dualshock",
         "-psx.dbg_level", "2"});
    // Only the first time, so that Mednafen's own Alt+Shift+1 can change them for good.
    if (has_window && !std::filesystem::exists(home / "mednafen.cfg", ignored)) {
        for (const auto& [button, scancode] : mednafen_keys) {
            add({fmt::format("-psx.input.port1.dualshock.{}", button),
                 fmt::format("keyboard 0x0 {}", scancode)});
        }
    }
    if (!has_window) {
        add({"-sound", "0", "-video.driver", "softfb", "-nothrottle", "1", "-psx.xscale", "1",
             "-psx.yscale", "1"});
    }
    add({tidy_path(game).string()});
    return os::Process::start(words);
}

} // namespace

Result<std::unique_ptr<os::Process>> launch_mednafen(const std::filesystem::path& game,
                                                     const Larder& larder) {
    return start_mednafen(game, larder, tidy_path(larder.folder()) / "emulators/mednafen", true);
}

Result<std::string> run_mednafen(const std::filesystem::path& game, const Larder& larder,
                                 std::string_view awaited, std::chrono::seconds patience) {
    const std::filesystem::path home =
        tidy_path(larder.folder()) / fmt::format("emulators/run-{:08x}", std::random_device()());
    const auto deadline = std::chrono::steady_clock::now() + patience;
    const auto watch = [&](std::unique_ptr<os::Process> emulator) -> Result<std::string> {
        for (;; std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
            const bool is_over = emulator->status() || std::chrono::steady_clock::now() > deadline;
            std::string output = emulator->output();
            if (output.contains(awaited)) {
                return output;
            }
            if (is_over || output.contains("The game crashed")) {
                return fail({fmt::format("In Mednafen, this never printed {}.", in_quotes(awaited)),
                             game.string(),
                             {},
                             output});
            }
        }
    };
    Result<std::string> printed = start_mednafen(game, larder, home, false).and_then(watch);
    std::error_code ignored;
    std::filesystem::remove_all(home, ignored);
    return printed;
}

} // namespace romp::cook
