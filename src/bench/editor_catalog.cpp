#include "bench/editor_catalog.hpp"

#include "app/modules/picture.hpp"
#include "bench/scratch_folder.hpp"
#include "screens/toy_box.hpp"

#include <fmt/format.h>

#include <fstream>

namespace romp {
namespace {

namespace fs = std::filesystem;

constexpr int catalog_rounds = 3;
/// Long enough for the replay to end and the thumbnails on screen to be made.
constexpr int settling_frames = 30;
constexpr int frames_per_turn = 20;

constexpr std::string_view model = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"
                                   "f 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";
/// Both browsers then show a sheet full of models, and none of the built-in toys.
constexpr std::string_view replay = "0 point picture build.models.pack\n0 mouse down left\n"
                                    "0 mouse up left\n0.05 point picture build.menu:town\n"
                                    "0.05 mouse down left\n0.05 mouse up left\n";

/// Build, open on a pack of so many models.
class Catalogued {
public:
    Catalogued(int models, Log& log) {
        for (int index = 0; index < models; ++index) {
            const fs::path kind = folder_ / "packs/town" / fmt::format("kind {}", index % 20);
            fs::create_directories(kind);
            std::ofstream(kind / fmt::format("Piece_{}.obj", index)) << model;
        }
        or_throw(write_file(folder_ / "choose.replay", replay));
        box_ = or_throw(ToyBox::open({.mode = Mode::build,
                                      .packs = {folder_ / "packs"},
                                      .replay = folder_ / "choose.replay",
                                      .headless = true,
                                      .full_load = true,
                                      .overlaps = false},
                                     log));
        run(settling_frames);
        frame_ms = interface_ms = 0;
    }

    void run(int frames) {
        Modules& modules = box_->modules();
        for (int frame = 0; frame < frames; ++frame) {
            if (!modules.can_go_on()) {
                throw Failure({"The frame can't be measured without a picture.", "editor"});
            }
            frame_ms += milliseconds_for([&] {
                run_frame(modules, tick_seconds);
                modules.get<Picture>().renderer().wait();
            });
            for (const Modules::Entry& entry : modules.entries()) {
                interface_ms += entry.declared.name != "picture" ? entry.last_frame.count() : 0;
            }
        }
    }

    double frame_ms = 0;
    /// Without the drawing, which on a slow GPU would hide anything.
    double interface_ms = 0;

private:
    ScratchFolder folder_;
    std::unique_ptr<ToyBox> box_;
};

} // namespace

void measure_big_catalog(Log& log, Measurement& measurement) {
    std::array<double, 2> frame{};
    std::array<double, 2> interface{};
    // Only one can draw at a time, so they take turns.
    for (int turn = 0; turn < 2 * catalog_rounds; ++turn) {
        Catalogued catalogued(turn % 2 == 0 ? 3'000 : 30, log);
        catalogued.run(frames_per_turn);
        frame.at(turn % 2) += catalogued.frame_ms / (catalog_rounds * frames_per_turn);
        interface.at(turn % 2) += catalogued.interface_ms / (catalog_rounds * frames_per_turn);
    }
    measurement.parts.insert(measurement.parts.end(), {{"frame_3000_assets", frame[0]},
                                                       {"frame_30_assets", frame[1]},
                                                       {"undrawn_frame_3000_assets", interface[0]},
                                                       {"undrawn_frame_30_assets", interface[1]}});
    measurement.facts.emplace_back("frame_ratio", fmt::format("{:.2f}", frame[0] / frame[1]));
    measurement.facts.emplace_back("undrawn_frame_ratio",
                                   fmt::format("{:.2f}", interface[0] / interface[1]));
}

} // namespace romp
