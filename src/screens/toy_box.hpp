// The whole program for `romp play` and `romp sim`: the options decide which modules it has.
#pragma once

#include "app/modules/level_files.hpp"
#include "input/replay.hpp"
#include "render/quality.hpp"
#include "screens/mode.hpp"

namespace romp {

struct PlayOptions {
    using Path = std::filesystem::path;

    std::optional<Path> level;
    Mode mode = Mode::play;
    std::vector<Path> packs;
    std::vector<Path> scripts;
    std::optional<Path> blocks;
    std::optional<Path> store;
    /// The id of a block to look inside from the start.
    std::optional<std::string> look;
    std::optional<Path> replay;
    std::optional<Path> record;
    std::optional<std::uint32_t> seed;
    int threads = 1;
    std::optional<double> seconds;

    bool headless = false;
    /// `romp sim` never draws, even when a replay asks for a screenshot.
    bool may_draw = true;
    std::optional<Vec2> size;
    std::optional<Quality> quality;
    bool validate = false;

    std::optional<Path> screenshot;
    std::optional<Path> audio_out;
    std::optional<Path> save;
    std::optional<Path> report;

    /// For benchmarks: draw frames that nobody sees, and let nothing sleep.
    bool full_load = false;
};

class ToyBox {
public:
    /// Reads the inputs and starts the modules. `level` takes the place of `options.level`.
    static Result<std::unique_ptr<ToyBox>> open(const PlayOptions& options, Log& log,
                                                std::optional<Level> level = {});

    /// Runs until it is time to quit, and writes the outputs.
    void run();
    Modules& modules() { return modules_; }

    ToyBox(PlayOptions options, Log& log)
        : options_(std::move(options)), shelf_(log), modules_(log) {}

private:
    Result<> open_packs();
    Result<Level> first_level();
    /// What a Romp that crashed had yet to save, of the level that is asked for or of any.
    std::optional<Level> recover();
    void add_script_modules(const World& world);
    void add_modules(Level level, std::optional<Replay> replay);

    PlayOptions options_;
    ToyShelf shelf_;
    std::optional<LawnStore> store_;
    LevelFiles::Source source_;
    Modules modules_;
};

} // namespace romp
