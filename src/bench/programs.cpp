#include "bench/programs.hpp"

#include "render/gpu_info.hpp"

#include <thread>

namespace romp {
namespace {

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

} // namespace

Showroom::Showroom()
    : has_desktop_(os::environment("DISPLAY") || os::environment("WAYLAND_DISPLAY")),
      server_(has_desktop_ ? nullptr : start_private_display()),
      display_("DISPLAY", server_ ? display_of(*server_) : os::environment("DISPLAY").value_or("")),
      driver_("SDL_VIDEO_DRIVER",
              os::environment("SDL_VIDEO_DRIVER").value_or(os::video_drivers())) {
    offer_bundled_drivers();
}

std::string Showroom::display() const {
    if (!has_display()) {
        return "none, so both frames are drawn off screen";
    }
    return has_desktop_ ? "the desktop's" : "Xvfb";
}

void Showroom::empty_data_folder() const {
    std::filesystem::remove_all(scratch / "data");
}

Outcome Outcome::of(const std::vector<std::string>& words) {
    using Clock = std::chrono::steady_clock;
    Outcome outcome{.program = words.front(), .began = Clock::now().time_since_epoch()};
    const std::unique_ptr<os::Process> process = or_throw(os::Process::start(words));
    while (!process->status()) {
        const bool is_starting = outcome.milliseconds_to_first_word == 0;
        if (is_starting && process->output().contains("first frame")) {
            const auto waited = Clock::now().time_since_epoch() - outcome.began;
            outcome.milliseconds_to_first_word =
                std::chrono::duration<double, std::milli>(waited).count();
        }
        outcome.peak_bytes = process->peak_bytes().value_or(outcome.peak_bytes);
        std::this_thread::sleep_for(std::chrono::milliseconds(is_starting ? 5 : 25));
    }
    outcome.output = process->output();
    if (process->status() != 0) {
        throw Failure({"It didn't run to its end.", outcome.program, {}, outcome.output});
    }
    return outcome;
}

double Outcome::figure(std::string_view label) const {
    const std::size_t at = output.find(fmt::format("{} ", label));
    if (at == std::string::npos) {
        throw Failure({fmt::format(R"(It never printed "{}".)", label), program, {}, output});
    }
    return std::stod(output.substr(at + label.size()));
}

double Outcome::milliseconds_to_first_frame() const {
    return (figure("first frame at") - static_cast<double>(began.count())) / 1e6;
}

} // namespace romp
