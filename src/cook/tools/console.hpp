// A console that is played a tick at a time, in another process: the runtime built for this PC, or
// the real program in Beetle PSX. The same pads give the same ticks in both.
#pragma once

#include "assets/image.hpp"
#include "base/sidecar.hpp"
#include "cook/tools/program.hpp"

#include <console/format/report.hpp>

namespace romp::cook {

using console::format::PadState;
using console::format::PadStates;
using console::format::Report;
using console::format::TickReport;

/// For one thread at a time.
class Console {
public:
    /// `program` is for the host, and `disc` is what `disc_image` gives.
    static std::unique_ptr<Console> on_host(const Program& program, Bytes disc);
    /// `game` is a .cue or a .exe. So many DualShocks are plugged in, whatever `step` is told, and
    /// with three or four there is a multitap.
    static Result<std::unique_ptr<Console>> in_beetle(const std::filesystem::path& game,
                                                      const Larder& larder, int pads = 1);

    /// Runs until the game has taken these pads for a tick, which in Beetle is a vblank unless a
    /// level is loading. Fails for good if the game crashes or hangs.
    Result<> step(const PadStates& pads, bool wants_picture = false);
    /// Beetle's ticks lag a little behind its pads. This steps on with the last pads, until every
    /// step so far is in `ticks`.
    Result<> catch_up();

    const Report& report() const { return report_; }
    /// Every one that has been run, in order, through all levels.
    const std::vector<TickReport>& ticks() const { return ticks_; }
    const std::string& printed() const { return printed_; }
    /// As of the last step that asked for one. Beetle's is a few ticks old.
    const Image& picture() const { return picture_; }
    /// Of the last step: 44,100 Hz, left and right by turns.
    std::span<const std::int16_t> sound() const { return sound_; }

    /// What passes to the other process, and back.
    struct Question {
        PadStates pads;
        bool wants_picture = false;
    };
    struct Answer {
        std::string trouble;
        Bytes report;
        int width = 0;
        Bytes rgba;
        Bytes sound;

        void fields(this auto& self, auto&& field) {
            field("trouble", self.trouble);
            field("report", self.report);
            field("width", self.width);
            field("rgba", self.rgba);
            field("sound", self.sound);
        }
    };
    explicit Console(std::function<Answer(const Question&)> machine);

private:
    /// False if its report is nonsense.
    bool take_in(const Answer& answer);

    os::Sidecar sidecar_;
    std::optional<Error> failure_;
    PadStates last_pads_{};
    Report report_;
    std::vector<TickReport> ticks_;
    std::string printed_;
    Image picture_;
    std::vector<std::int16_t> sound_;
};

} // namespace romp::cook
