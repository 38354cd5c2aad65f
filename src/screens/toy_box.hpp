// The whole program for `romp play` and `romp sim`: the options decide which modules it has.
#pragma once

#include "app/mode.hpp"
#include "app/modules/open_game.hpp"
#include "app/modules/together.hpp"
#include "input/replay.hpp"
#include "render/quality.hpp"

namespace romp {

struct PlayOptions {
    using Path = std::filesystem::path;

    /// A level, or a game as `GameShelf::open` takes it.
    std::optional<Path> level;
    /// Where a game starts: a level's name, or a file.
    std::string first_level;
    /// The program is that one game, with no editor.
    bool is_exported = false;
    /// An editor is trying it out.
    bool is_trial = false;
    Mode mode = Mode::play;
    /// Whether the mode was asked for, which skips the intro and the title.
    bool has_mode = false;
    /// Shows them, whatever else would skip them.
    bool intro = false;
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

    /// Its `is_headless`, `waits` and `lasts_seconds` are worked out from the rest.
    Together::Options together;

    /// For benchmarks: draw frames that nobody sees, and let nothing sleep.
    bool full_load = false;
    /// For benchmarks: say when the first frame has been shown, time this many more at one tick
    /// each, and quit.
    std::optional<int> timed_frames;
    /// As in `Picture::Options`.
    std::optional<bool> overlaps;
};

class ToyBox {
public:
    /// Reads the inputs and starts the modules. `level` takes the place of `options.level`.
    static Result<std::unique_ptr<ToyBox>> open(const PlayOptions& options, Log& log,
                                                std::optional<Level> level = {});

    /// Runs it, and each that the player goes on to, until it is time to quit. Then it writes the
    /// outputs. These two throw `Failure` if there is nowhere left to go.
    static void run(std::unique_ptr<ToyBox> box);
    /// If `OpenGame` has somewhere to go, the toy box for that takes the place of `box`. The
    /// window, the replay and the outputs carry on.
    static bool move_on(std::unique_ptr<ToyBox>& box);

    Modules& modules() { return modules_; }

    ToyBox(PlayOptions options, Log& log)
        : options_(std::move(options)), shelf_(log), modules_(log) {}

private:
    /// Everything else here is part of this. Those modules that last are taken from `earlier`.
    void start(Modules& earlier, std::optional<Level> level);
    void find_game();
    Blocks readable_blocks() const;
    void add_game_modules();
    void add_drawing_modules(bool builds);
    bool is_guest() const { return options_.together.joining.has_value(); }
    /// The file that a host with no window keeps its level in, if it has one.
    std::optional<std::filesystem::path> hosts_file() const;
    Result<> open_packs();
    Result<Level> first_level();
    /// What a Romp that crashed had yet to save, of the level that is asked for or of any.
    std::optional<Level> recover();
    void add_script_modules(const World& world);
    void add_modules(Level level, Modules& earlier);

    PlayOptions options_;
    std::optional<Replay> replay_;
    /// Of the toy boxes before this one.
    std::optional<Tick> earlier_ticks_;
    /// None for a run with no window, which leaves the user's files alone.
    std::optional<std::filesystem::path> user_folder_;
    std::optional<Game> game_;
    OpenGame::Options opening_;
    ToyShelf shelf_;
    std::optional<LawnStore> store_;
    LevelFiles::Source source_;
    Modules modules_;
};

} // namespace romp
