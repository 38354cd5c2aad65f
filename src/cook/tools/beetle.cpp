// `Console`: Beetle PSX, through the little of libretro's interface that it takes. The core keeps
// its state in globals and may abort, so each has a process to itself.
#include "base/os_programs.hpp"
#include "cook/tools/console.hpp"
#include "ship/dependencies.hpp"
#include "ship/folders.hpp"

#include <console/format/disc.hpp>

#include <cstring>

namespace romp::cook {
namespace {

class Beetle {
public:
    struct Setup {
        std::filesystem::path core;
        std::string game;
        std::string roms;
        std::string saves;
        int pads = 1;
    };

    /// The core's callbacks have nowhere to keep a pointer.
    static Beetle& only() {
        static Beetle beetle;
        return beetle;
    }

    Console::Answer step(const Setup& setup, const Console::Question& question) {
        constexpr int most_frames = 60 * 20;
        question_ = question;
        answer_ = {};
        if (state_.empty()) {
            start(setup);
        }
        const std::uint32_t samples = report_.samples;
        for (int frame = 0; report_.samples == samples && answer_.trouble.empty(); ++frame) {
            call<void>("retro_run");
            read_report();
            answer_.trouble = report_.crashed_at != 0 ? "The game crashed."
                              : frame == most_frames  ? "The game has stopped reading its pads."
                                                      : "";
        }
        answer_.report = {std::from_range, std::as_bytes(std::span(&report_, 1))};
        return std::move(answer_);
    }

private:
    template <class Returned, class... Arguments>
    Returned call(const char* name, Arguments... arguments) {
        void*& function = functions_[name];
        function = function != nullptr ? function : or_throw(os::load_symbol(setup_.core, name));
        return reinterpret_cast<Returned (*)(Arguments...)>(function)(arguments...);
    }

    void start(const Setup& setup) {
        constexpr unsigned dualshock = 517;
        setup_ = setup;
        call<void>("retro_set_environment", &answer_core);
        call<void>("retro_set_video_refresh", &take_picture);
        call<void>("retro_set_audio_sample_batch", &take_sound);
        call<void>("retro_set_input_poll", +[] {});
        call<void>("retro_set_input_state", &give_input);
        call<void>("retro_init");
        const struct {
            const char* path;
            const void* data = nullptr;
            std::size_t size = 0;
            const char* meta = nullptr;
        } game{setup_.game.c_str()};
        if (!call<bool>("retro_load_game", &game)) {
            throw Failure({"Beetle PSX can't load this.", setup_.game});
        }
        for (unsigned port = 0; std::cmp_less(port, std::max(setup_.pads, 2)); ++port) {
            call<void>("retro_set_controller_port_device", port, dualshock);
        }
        state_.resize(call<std::size_t>("retro_serialize_size"));
    }

    /// This core shows its memory only in a saved state.
    void read_report() {
        call<bool>("retro_serialize", state_.data(), state_.size());
        constexpr std::string_view label = "MainRAM.data8";
        const std::string_view memory = std::string_view(state_).substr(
            state_.find(label) + label.size() + 4, console::format::main_memory);
        const std::string_view tag(reinterpret_cast<const char*>(&Report::magic),
                                   sizeof Report::magic);
        for (std::size_t at = memory.find(tag, report_.address);
             at <= memory.size() - sizeof(Report); at = memory.find(tag, at + 1)) {
            Report found;
            std::memcpy(&found, &memory[at], sizeof found);
            if (found.address == at) {
                report_ = found;
                return;
            }
        }
    }

    static bool answer_core(unsigned request, void* data) {
        enum : unsigned { system_folder = 9, pixel_format = 10, variable = 15, save_folder = 31 };
        const Setup& setup = only().setup_;
        auto* texts = static_cast<const char**>(data);
        if (request == system_folder || request == save_folder) {
            texts[0] = (request == system_folder ? setup.roms : setup.saves).c_str();
            return true;
        }
        if (request == variable) {
            // So a DualShock starts digital, as a real one does.
            const std::string_view name = texts[0];
            const bool is_on = name == "beetle_psx_analog_toggle" ||
                               (name == "beetle_psx_enable_multitap_port1" && setup.pads > 2);
            texts[1] = is_on ? "enabled" : nullptr;
            return is_on;
        }
        return request == pixel_format;
    }

    static void take_picture(const void* pixels, unsigned width, unsigned height,
                             std::size_t pitch) {
        Console::Answer& answer = only().answer_;
        if (pixels == nullptr || !only().question_.wants_picture) {
            return;
        }
        answer.width = static_cast<int>(width);
        answer.rgba.assign(std::size_t{4} * width * height, std::byte{255});
        std::byte* to = answer.rgba.data();
        for (std::size_t y = 0; y < height; ++y) {
            const std::byte* from = static_cast<const std::byte*>(pixels) + y * pitch;
            for (unsigned x = 0; x < width; ++x, from += 4, to += 4) {
                std::reverse_copy(from, from + 3, to);
            }
        }
    }

    static std::size_t take_sound(const std::int16_t* samples, std::size_t pairs) {
        only().answer_.sound.append_range(std::as_bytes(std::span(samples, 2 * pairs)));
        return pairs;
    }

    static std::int16_t give_input(unsigned port, unsigned device, unsigned stick, unsigned id) {
        constexpr unsigned buttons = 1;
        /// The hardware's bit for each of libretro's buttons.
        constexpr std::array bits{14, 15, 0, 3, 4, 6, 7, 5, 13, 12, 10, 11, 8, 9, 1, 2};
        const PadStates& pads = only().question_.pads;
        if (port >= pads.size()) {
            return 0;
        }
        const PadState& pad = pads.at(port);
        if (device == buttons) {
            return id < bits.size() && (pad.held >> bits.at(id) & 1) != 0 ? 1 : 0;
        }
        const std::array axes{pad.left_x, pad.left_y, pad.right_x, pad.right_y};
        return static_cast<std::int16_t>(
            std::max((axes.at(stick % 2 * 2 + id % 2) + 128) * 257 - 32768, -32767));
    }

    Setup setup_;
    std::map<std::string_view, void*> functions_;
    std::string state_;
    Report report_;
    Console::Question question_;
    Console::Answer answer_;
};

} // namespace

Result<std::unique_ptr<Console>> Console::in_beetle(const std::filesystem::path& game,
                                                    const Larder& larder, int pads) {
    const Dependency core = survey_console_tools().tools[2];
    if (!core.found) {
        return fail({fmt::format("{} isn't here. Install {}.", core.name, core.package)});
    }
    return build_boot_rom(larder).transform([&](const std::filesystem::path& roms) {
        const Beetle::Setup setup{*core.found, tidy_path(game).string(), roms.string(),
                                  roms.parent_path().string(), pads};
        return std::make_unique<Console>([setup](const Question& question) {
            const auto answer = attempt([&] { return Beetle::only().step(setup, question); });
            return answer ? *answer : Answer{answer.error().describe()};
        });
    });
}

} // namespace romp::cook
