#include "screens/toy_box.hpp"

#include "app/modules/autosave.hpp"
#include "app/modules/outputs.hpp"
#include "app/modules/saved_values.hpp"
#include "app/modules/script_files.hpp"
#include "app/modules/toy_keeper.hpp"
#include "app/settings/preference_keeper.hpp"
#include "exchange/open_level.hpp"
#include "screens/build/build_hud.hpp"
#include "screens/developer_panels.hpp"
#include "screens/look/look_hud.hpp"
#include "screens/notices.hpp"
#include "screens/panels/panel_hud.hpp"
#include "screens/play/play_hud.hpp"
#include "screens/rewind/photographer.hpp"
#include "screens/rewind/rewind_hud.hpp"
#include "screens/ring_cursor.hpp"
#include "screens/view/captions.hpp"
#include "screens/view/thumbnails.hpp"
#include "screens/view/world_sounds.hpp"
#include "screens/walk/walk_hud.hpp"

namespace romp {
namespace {

constexpr Vec2 headless_size{1280, 720};
/// How long a run with no window lasts when it isn't told: past its replay's end, or in all.
constexpr double seconds_after_replay = 2;
constexpr double seconds_without_replay = 10;

Pace pace_of(const PlayOptions& options) {
    if (options.headless) {
        return Pace::unpaced;
    }
    return options.replay || options.record ? Pace::whole_ticks : Pace::real_time;
}

std::optional<Tick> last_tick(const PlayOptions& options, const std::optional<Replay>& replay) {
    std::optional<double> seconds = options.seconds;
    if (!seconds && options.headless) {
        seconds = replay && !replay->steps.empty()
                      ? replay->steps.back().seconds + seconds_after_replay
                      : seconds_without_replay;
    }
    return seconds.transform(
        [](double all) { return static_cast<Tick>(std::ceil(all * ticks_per_second - 1e-6)); });
}

bool wants_pictures(const PlayOptions& options, const std::optional<Replay>& replay) {
    const bool replay_asks =
        replay && std::ranges::any_of(replay->steps, [](const Replay::Step& step) {
            const auto* pointed = std::get_if<step::PointAtPicture>(&step.what);
            return std::holds_alternative<step::Screenshot>(step.what) ||
                   (pointed != nullptr && RewindScreen::takes_pictures(pointed->id));
        });
    return options.may_draw &&
           (!options.headless || options.screenshot || options.full_load || replay_asks);
}

} // namespace

Result<std::unique_ptr<ToyBox>> ToyBox::open(const PlayOptions& options, Log& log,
                                             std::optional<Level> level) {
    try {
        auto box = std::make_unique<ToyBox>(options, log);
        std::optional<Replay> replay;
        if (options.replay) {
            replay = or_throw(load_replay(*options.replay));
        }
        or_throw(box->open_packs());
        if (!level) {
            level = or_throw(box->first_level());
        }
        level->settings.seed = options.seed.value_or(level->settings.seed);
        box->shelf_.want_for(*level);
        if (pace_of(options) != Pace::real_time) {
            box->shelf_.finish();
        }
        box->add_modules(*std::move(level), std::move(replay));
        or_throw(box->modules_.start());
        return box;
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

void ToyBox::run() {
    if (modules_.can_go_on()) {
        run_frames(modules_, pace_of(options_));
    }
    modules_.stop();
}

Result<> ToyBox::open_packs() {
    const auto is_there = [](const std::filesystem::path& path) {
        std::error_code ignored;
        return std::filesystem::exists(path, ignored);
    };
    // A window doesn't wait for the search, unless it is to say at once what is wrong.
    if (pace_of(options_) != Pace::real_time || !std::ranges::all_of(options_.packs, is_there)) {
        return shelf_.open_packs(options_.packs);
    }
    for (const std::filesystem::path& path : options_.packs) {
        shelf_.add_source(path);
    }
    return {};
}

std::optional<Level> ToyBox::recover() {
    namespace fs = std::filesystem;
    for (const LawnStore::Draft& draft : store_->drafts()) {
        std::error_code error;
        const bool is_wanted =
            !options_.level ||
            (fs::equivalent(draft.origin, *options_.level, error) &&
             fs::last_write_time(draft.file, error) >= fs::last_write_time(draft.origin, error));
        if (!draft.crashed || !is_wanted) {
            continue;
        }
        if (Result<Level> level = load_level(draft.file, shelf_.blocks());
            level && store_->take_over(draft)) {
            source_ = {draft.origin, draft};
            return *std::move(level);
        }
    }
    return std::nullopt;
}

Result<Level> ToyBox::first_level() {
    if (!options_.headless) {
        if (const auto folder = os::user_data_folder()) {
            store_.emplace(*folder);
        } else {
            modules_.log().error(
                {.sentence = "There is no home folder, so the lawn won't be saved.",
                 .detail = "Neither XDG_DATA_HOME nor HOME is set."});
        }
    }
    if (std::optional<Level> recovered = store_ ? recover() : std::nullopt) {
        return *std::move(recovered);
    }
    source_.file = options_.level.value_or("");
    if (!options_.level) {
        return store_ ? store_->resume(shelf_.blocks(), modules_.log()) : Level{};
    }
    if (store_) {
        store_->keep_copy_of(*options_.level);
    }
    return romp::open_level(*options_.level, shelf_.blocks()).transform([this](OpenedLevel opened) {
        for (const Error& note : opened.notes) {
            modules_.log().note(note.describe());
        }
        return std::move(opened.level);
    });
}

void ToyBox::add_script_modules(const World& world) {
    std::optional<std::filesystem::path> blocks = options_.blocks;
    std::optional<std::filesystem::path> store = options_.store;
    std::optional<std::filesystem::path> values_folder;
    std::error_code ignored;
    if (blocks && !std::filesystem::is_directory(*blocks, ignored)) {
        throw Failure({"There is no such folder.", blocks->string()});
    }
    if (const auto folder = options_.headless ? std::nullopt : os::user_data_folder()) {
        blocks = blocks.value_or(*folder / "blocks");
        values_folder = store ? std::nullopt : folder;
        store = store.value_or(SavedValues::file_in(
            *folder, source_.is_lawn() ? std::nullopt : std::optional(source_.file)));
        // So that it is there to drop a file in.
        std::filesystem::create_directories(*blocks, ignored);
    }
    modules_.add<ToyKeeper>(blocks);
    // This one stops after the next, and so saves what `Shutdown` stored.
    if (store) {
        modules_.add<SavedValues>(*store, values_folder);
    }
    modules_.add<ScriptFiles>(
        or_throw(ScriptWatch::open(options_.scripts, blocks, world.level().scripts)));
}

void ToyBox::add_modules(Level level, std::optional<Replay> replay) {
    const bool draws = wants_pictures(options_, replay);
    // With no window and no replay, nobody could ask to go back.
    const bool rewinds = !options_.headless || replay.has_value() || options_.full_load;
    const Simulation::Options simulating{
        .physics = {.threads = options_.threads, .allow_sleep = !options_.full_load},
        .pace = pace_of(options_),
        .last_tick = last_tick(options_, replay),
        .timeline = rewinds ? TimelineLimits{} : TimelineLimits{.most_bytes = 0}};

    const World& world =
        modules_.add<Simulation>(shelf_.blocks(), std::move(level), simulating).world();
    // Modules stop in reverse, so the report comes last and lists every error.
    modules_.add<Outputs>(Outputs::Options{options_.save, options_.report}, world);
    if (store_) {
        modules_.add<Autosave>(*store_, world);
    }
    add_script_modules(world);
    modules_.add<PreferenceKeeper>(store_ ? std::optional(store_->folder() / "settings.json")
                                          : std::nullopt);
    if (options_.headless) {
        modules_.add<Display>(options_.size.value_or(headless_size));
    } else {
        modules_.add<Window>(options_.size);
    }
    modules_.add<Controls>(std::move(replay), options_.record);
    const bool waits = pace_of(options_) != Pace::real_time;
    modules_.add<Packs>(
        shelf_, Packs::Options{store_ ? std::optional(store_->folder()) : std::nullopt, waits});
    modules_.add<LevelFiles>(store_ ? &*store_ : nullptr, source_, waits);
    modules_.add<Modes>(options_.mode == Mode::walk ? Mode::play : options_.mode);
    modules_.add<RewindScreen>();
    modules_.add<LookScreen>(options_.look);
    modules_.add<PlayScreen>(shelf_, options_.mode == Mode::walk);
    modules_.add<PanelScreen>();
    modules_.add<BuildScreen>();
    if (draws) {
        // A picture that is only saved may as well be the best there is.
        const bool only_saved = options_.headless && !options_.full_load;
        const auto quality =
            only_saved ? options_.quality.value_or(Quality::fine) : options_.quality;
        modules_.add<Picture>(
            Picture::Options{options_.screenshot, options_.full_load, options_.validate, quality});
        modules_.add<WorldView>(shelf_);
        const auto cache = options_.headless ? std::nullopt : os::user_cache_folder();
        modules_.add<Thumbnails>(
            shelf_,
            Thumbnails::Options{cache ? std::optional(*cache / "thumbnails") : cache, only_saved});
        modules_.add<Photographer>();
        modules_.add<RewindHud>();
        modules_.add<Captions>();
        modules_.add<BuildHud>();
        modules_.add<WalkHud>();
        modules_.add<PanelHud>();
        modules_.add<Notices>();
        modules_.add<PlayHud>();
        modules_.add<LookHud>();
        modules_.add<DeveloperPanels>();
        modules_.add<RingCursor>();
    }
    if (!options_.headless || options_.audio_out) {
        modules_.add<Speakers>(!options_.headless, options_.audio_out);
        modules_.add<WorldSounds>();
    }
}

} // namespace romp
