#include "screens/toy_box.hpp"

#include "app/last_words.hpp"
#include "app/modules/autosave.hpp"
#include "app/modules/frame_clock.hpp"
#include "app/modules/host_console.hpp"
#include "app/modules/outputs.hpp"
#include "app/modules/saved_values.hpp"
#include "app/modules/script_files.hpp"
#include "app/modules/speakers.hpp"
#include "app/modules/toy_keeper.hpp"
#include "app/settings/preference_keeper.hpp"
#include "screens/build/build_hud.hpp"
#include "screens/build/ways/walkable_view.hpp"
#include "screens/developer_panels.hpp"
#include "screens/hand/hint_hand.hpp"
#include "screens/hearing/hearing_hud.hpp"
#include "screens/hearing/ping_button.hpp"
#include "screens/hearing/world_sounds.hpp"
#include "screens/look/look_hud.hpp"
#include "screens/notices.hpp"
#include "screens/panels/panel_hud.hpp"
#include "screens/play/play_hud.hpp"
#include "screens/rewind/photographer.hpp"
#include "screens/rewind/rewind_hud.hpp"
#include "screens/ring_cursor.hpp"
#include "screens/round/game_controls.hpp"
#include "screens/round/game_sounds.hpp"
#include "screens/round/widget_hud.hpp"
#include "screens/shell/draw/shell_hud.hpp"
#include "screens/shell/games/game_draft.hpp"
#include "screens/sofa/invitation.hpp"
#include "screens/sofa/sofa_hud.hpp"
#include "screens/together/chat_button.hpp"
#include "screens/together/chat_button_hud.hpp"
#include "screens/together/connection_hud.hpp"
#include "screens/together/others_hud.hpp"
#include "screens/together/pointing_out.hpp"
#include "screens/together/tidings_hud.hpp"
#include "screens/view/captions.hpp"
#include "screens/view/thumbnails.hpp"
#include "screens/walk/walk_hud.hpp"
#include "ship/used_files.hpp"

namespace romp {
namespace {

constexpr Vec2 headless_size{1280, 720};
/// How long a run with no window lasts when it isn't told: past its replay's end, or in all.
constexpr double seconds_after_replay = 2;
constexpr double seconds_without_replay = 10;

bool is_shared(const PlayOptions& options) {
    return options.together.hosting || options.together.joining;
}

Pace pace_of(const PlayOptions& options) {
    if (options.headless || options.timed_frames > 0) {
        return is_shared(options) ? Pace::whole_ticks : Pace::unpaced;
    }
    return options.replay || options.record ? Pace::whole_ticks : Pace::real_time;
}

/// Nothing for a run that has a window, or that is told.
std::optional<double> usual_seconds(const PlayOptions& options,
                                    const std::optional<Replay>& replay) {
    if (options.seconds || !options.headless || options.together.is_dedicated) {
        return std::nullopt;
    }
    return replay && !replay->steps.empty() ? replay->steps.back().seconds + seconds_after_replay
                                            : seconds_without_replay;
}

Together::Options together_options(const PlayOptions& options,
                                   const std::optional<Replay>& replay) {
    Together::Options together = options.together;
    together.is_headless = options.headless;
    together.waits = pace_of(options) != Pace::real_time;
    if (together.joining) {
        together.lasts_seconds = usual_seconds(options, replay);
    }
    return together;
}

std::optional<Tick> last_tick(const PlayOptions& options, const std::optional<Replay>& replay) {
    std::optional<double> seconds = options.seconds;
    if (!seconds && !options.together.joining) {
        seconds = usual_seconds(options, replay);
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
    return options.may_draw && (!options.headless || options.screenshot || options.full_load ||
                                options.timed_frames || replay_asks);
}

Shell::Opening opening_for(const PlayOptions& options, const OpenGame::Options& game) {
    const bool is_played = game.role == OpenGame::Role::playing;
    if (is_shared(options)) {
        return Shell::Opening::nothing;
    }
    if (!game.is_first) {
        const bool has_title = is_played && (!options.headless || options.intro);
        return has_title ? Shell::Opening::title : Shell::Opening::nothing;
    }
    const bool skips = options.has_mode || options.look || options.headless || options.record ||
                       !options.first_level.empty() || (options.level && !is_played);
    return skips && !options.intro ? Shell::Opening::nothing : Shell::Opening::intro;
}

} // namespace

Result<std::unique_ptr<ToyBox>> ToyBox::open(const PlayOptions& options, Log& log,
                                             std::optional<Level> level) {
    return attempt([&] {
        auto box = std::make_unique<ToyBox>(options, log);
        if (options.replay) {
            box->replay_ = or_throw(load_replay(*options.replay));
        }
        Modules none(log);
        box->start(none, std::move(level));
        return box;
    });
}

void ToyBox::run(std::unique_ptr<ToyBox> box) {
    const bool has_begun = box->modules_.can_go_on();
    for (bool goes_on = true; goes_on && box->modules_.can_go_on(); goes_on = move_on(box)) {
        run_frames(box->modules_, pace_of(box->options_));
    }
    const bool has_failed = !box->modules_.can_go_on();
    box->modules_.stop();
    if (const std::vector<Error> errors = box->modules_.log().errors();
        has_failed && has_begun && !errors.empty() && !box->options_.seconds &&
        pace_of(box->options_) == Pace::real_time) {
        show_last_words(errors.back());
    }
}

void ToyBox::start(Modules& earlier, std::optional<Level> level) {
    user_folder_ = options_.headless ? std::nullopt : os::user_data_folder();
    find_game();
    or_throw(open_packs());
    if (!level) {
        level = or_throw(first_level());
    }
    level->settings.seed = options_.seed.value_or(level->settings.seed);
    shelf_.want_for(*level);
    const std::vector<std::string> named =
        game_ ? models_named_in_scripts(*game_) : std::vector<std::string>();
    for (const std::string& model : named) {
        shelf_.want(model);
    }
    if (pace_of(options_) != Pace::real_time || !named.empty()) {
        shelf_.finish();
    }
    add_modules(*std::move(level), earlier);
    or_throw(modules_.start());
}

Result<> ToyBox::open_packs() {
    if (game_ && is_folder(game_->folder / "models")) {
        shelf_.add_source(game_->folder / "models");
    }
    // A window doesn't wait for the search, unless it is to say at once what is wrong.
    if (pace_of(options_) != Pace::real_time || !std::ranges::all_of(options_.packs, is_there)) {
        return shelf_.open_packs(options_.packs);
    }
    for (const std::filesystem::path& path : options_.packs) {
        shelf_.add_source(path);
    }
    return {};
}

void ToyBox::add_script_modules(const World& world) {
    std::optional<std::filesystem::path> blocks = options_.blocks;
    std::optional<std::filesystem::path> store = options_.store;
    std::optional<std::filesystem::path> values_folder;
    std::error_code ignored;
    if (blocks && !std::filesystem::is_directory(*blocks, ignored)) {
        throw Failure({"There is no such folder.", blocks->string()});
    }
    if (game_) {
        blocks = blocks.value_or(game_->folder / "blocks");
        store = store.value_or(
            user_folder_ ? SavedValues::file_of_game(*user_folder_, game_->manifest.id) : "");
    } else if (const auto& folder = user_folder_) {
        blocks = blocks.value_or(*folder / "blocks");
        values_folder = store ? std::nullopt : folder;
        store = store.value_or(SavedValues::file_in(
            *folder, source_.is_lawn() ? std::nullopt : std::optional(source_.file)));
        // So that it is there to drop a file in.
        std::filesystem::create_directories(*blocks, ignored);
    }
    modules_.add<ToyKeeper>(opening_.role == OpenGame::Role::playing ? std::nullopt : blocks);
    if (is_guest()) {
        if (!options_.scripts.empty()) {
            modules_.log().note("Scripts run on the host, so --script does nothing here.");
        }
        modules_.add<ScriptFiles>(or_throw(ScriptWatch::open({}, std::nullopt, {})), shelf_);
        return;
    }
    // This one stops after the next, and so saves what `Shutdown` stored.
    if (store) {
        modules_.add<SavedValues>(*store, values_folder,
                                  opening_.role == OpenGame::Role::editing || opening_.is_trial);
    }
    ScriptWatch watch =
        or_throw(ScriptWatch::open(options_.scripts, blocks, world.level().scripts));
    if (game_) {
        watch.add_games_scripts(game_->folder / "scripts");
    }
    modules_.add<ScriptFiles>(std::move(watch), shelf_);
}

void ToyBox::add_modules(Level level, Modules& earlier) {
    const bool draws = wants_pictures(options_, replay_);
    const bool builds = opening_.role != OpenGame::Role::playing;
    // With no window and no replay, nobody could ask to go back.
    const bool rewinds = !options_.headless || replay_.has_value() || options_.full_load ||
                         options_.together.has_console;
    const Simulation::Options simulating{
        .physics = {.threads = options_.threads, .allow_sleep = !options_.full_load},
        .pace = pace_of(options_),
        .last_tick = last_tick(options_, replay_).transform([this](Tick last) {
            return last - earlier_ticks_.value_or(0);
        }),
        .timeline = rewinds ? TimelineLimits{} : TimelineLimits{.most_bytes = 0}};

    const World& world =
        modules_.add<Simulation>(shelf_.blocks(), std::move(level), simulating).world();
    // Modules stop in reverse, so the report comes last and lists every error.
    modules_.add_lasting<Outputs>(earlier, Outputs::Options{options_.save, options_.report})
        .follow(world);
    if (store_) {
        modules_.add<Autosave>(*store_, world);
    } else if (const std::optional<std::filesystem::path> file = hosts_file()) {
        modules_.add<Autosave>(*file, world);
    } else if (options_.together.is_dedicated) {
        modules_.log().note(
            game_ ? "A game's levels stay as they are, whatever guests build in them."
                  : "Nothing will be saved. Name a .romp.json level, or add --save FILE.");
    }
    add_script_modules(world);
    modules_.add_lasting<PreferenceKeeper>(
        earlier, user_folder_ ? std::optional(*user_folder_ / "settings.json") : std::nullopt);
    if (options_.headless) {
        modules_.add<Display>(options_.size.value_or(headless_size));
    } else {
        modules_.add_lasting<Window>(earlier, options_.size);
    }
    modules_.add_lasting<Controls>(earlier, replay_, options_.record);
    const bool waits = pace_of(options_) != Pace::real_time;
    modules_.add<Packs>(shelf_,
                        Packs::Options{options_.is_exported ? std::nullopt : user_folder_, waits});
    modules_.add<LevelFiles>(store_ ? &*store_ : nullptr, source_, waits,
                             game_ ? &*game_ : nullptr);
    modules_.add_lasting<menu::GameDraft>(earlier);
    modules_.add<Shell>(Shell::Options{opening_for(options_, opening_), waits});
    modules_.add_lasting<Sofa>(earlier);
    modules_.add<Invitation>();
    modules_.add<Tidings>();
    modules_.add<ChatButton>();
    modules_.add<Modes>(options_.mode == Mode::walk ? Mode::play : options_.mode);
    modules_.add<WidgetScreen>();
    modules_.add<RewindScreen>();
    if (!options_.is_exported) {
        modules_.add<LookScreen>(options_.look);
    }
    modules_.add<PlayScreen>(shelf_, options_.mode == Mode::walk);
    modules_.add<WorldSounds>(user_folder_ ? std::optional(*user_folder_ / "recordings")
                                           : std::nullopt);
    modules_.add<PingButton>();
    modules_.add<PanelScreen>();
    modules_.add<GameControls>();
    if (builds) {
        modules_.add<BuildScreen>();
        modules_.add<Walkable>();
    }
    modules_.add<PointingOut>();
    add_game_modules();
    Together::Options together = together_options(options_, replay_);
    // One who joins from a menu watches it happen, and may give up.
    together.waits = together.waits && !earlier_ticks_;
    modules_.add<Together>(std::move(together));
    if (options_.together.has_console) {
        modules_.add<HostConsole>();
    }
    if (draws) {
        add_drawing_modules(builds);
    }
    if (!options_.headless || options_.audio_out) {
        modules_.add_lasting<Speakers>(earlier, !options_.headless, options_.audio_out);
        modules_.add<GameSounds>();
    }
}

void ToyBox::add_drawing_modules(bool builds) {
    // A picture that is only saved may as well be the best there is.
    const bool only_saved = options_.headless && !options_.full_load && !options_.timed_frames;
    const auto quality = only_saved ? options_.quality.value_or(Quality::fine) : options_.quality;
    modules_.add<Picture>(Picture::Options{options_.screenshot, options_.full_load,
                                           options_.validate, quality, options_.overlaps});
    modules_.add<WorldView>(shelf_);
    const auto cache = options_.headless ? std::nullopt : os::user_cache_folder();
    modules_.add<Thumbnails>(
        shelf_,
        Thumbnails::Options{cache ? std::optional(*cache / "thumbnails") : cache, only_saved});
    modules_.add<Photographer>();
    modules_.add<RewindHud>();
    modules_.add<OthersHud>();
    modules_.add<Captions>();
    if (builds) {
        modules_.add<WalkableView>();
        modules_.add<BuildHud>();
    }
    modules_.add<WalkHud>();
    modules_.add<HearingHud>();
    modules_.add<PanelHud>();
    modules_.add<WidgetHud>();
    modules_.add<PlayHud>(options_.headless && !options_.timed_frames ? std::nullopt
                                                                      : os::user_cache_folder());
    modules_.add<HintHand>();
    if (!options_.is_exported) {
        modules_.add<LookHud>();
    }
    modules_.add<ChatButtonHud>();
    modules_.add<ConnectionHud>();
    modules_.add<TidingsHud>();
    modules_.add<SofaHud>();
    modules_.add<ShellHud>();
    modules_.add<Notices>();
    if (!options_.is_exported) {
        modules_.add<DeveloperPanels>();
    }
    if (options_.timed_frames) {
        modules_.add<FrameClock>(*options_.timed_frames);
    }
    modules_.add<RingCursor>();
}

} // namespace romp
