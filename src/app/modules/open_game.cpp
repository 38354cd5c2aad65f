#include "app/modules/open_game.hpp"

#include "app/modules/controls.hpp"
#include "app/modules/saved_values.hpp"
#include "assets/image.hpp"
#include "exchange/open_level.hpp"
#include "game/round/saved_games.hpp"
#include "render/gpu_info.hpp"
#include "ship/archive.hpp"
#include "ship/folders.hpp"
#include "ship/shelf.hpp"

#include <SDL3/SDL_events.h>
#include <SDL3/SDL_video.h>

namespace romp {
namespace {

constexpr float seconds_between_looks_at_game = 1;

RoundStyle round_style_of(Manifest::Style style) {
    constexpr std::array styles{RoundStyle::toys, RoundStyle::walk, RoundStyle::fly};
    return styles.at(std::to_underlying(style));
}

} // namespace

void OpenGame::start(Modules& modules) {
    modules_ = &modules;
    simulation_ = &modules.get<Simulation>();
    files_ = &modules.get<LevelFiles>();
    dress_window();
    if (options_.code) {
        simulation_->send(*options_.code);
    }
    if (game_ != nullptr) {
        check_hardware();
        after_opening(simulation_->world());
    }
}

void OpenGame::react(float seconds) {
    if (game_ == nullptr || options_.is_guest) {
        return;
    }
    follow_folder(seconds);
    if (std::exchange(was_building_, is_building()) && !is_building()) {
        if (!save() && role() == Role::editing) {
            tell({"This level isn't saved in the game yet.", "In Build, use File and Save as."});
        }
        if (!simulation_->is_shared()) {
            begin_round();
        }
    }
    grant_wish();
    if (!files_->is_opening()) {
        carried_ = {};
        go_on_continuing();
        end_show();
    }
    for (const Happening& happening : modules_->get<Controls>().frame().happenings) {
        if (happening.is(Action::build) && options_.is_trial) {
            has_ended_ = true;
        } else if (happening.is(Action::build) && role() == Role::playing && may_edit()) {
            go_to(game_->folder, Mode::build, game_->level(level()) != nullptr ? level() : "");
        }
    }
}

void OpenGame::before_opening() {
    if (is_building()) {
        save();
    }
}

void OpenGame::after_opening(const World& /*world*/) {
    if (game_ == nullptr || options_.is_guest) {
        return;
    }
    if (continuing_ == Continuing::opening) {
        continuing_ = Continuing::no;
    }
    wished_for_.clear();
    tripwire_ = Tripwire();
    simulation_->obey_now(introduction());
    was_building_ = is_building();
    if (!was_building_) {
        begin_round();
    }
}

void OpenGame::on_device_event(const SDL_Event& event) {
    if (event.type != SDL_EVENT_DROP_FILE || event.drop.data == nullptr || is_exported()) {
        return;
    }
    const Path path = event.drop.data;
    if (names_an_archive(path) || manifest_in(path) || (is_data_file(path) && names_a_game(path))) {
        go_to(path);
    }
}

bool OpenGame::may_edit() const {
    return game_ != nullptr && !is_exported() && !options_.is_trial &&
           GameShelf::of_user().may_edit(game_->folder);
}

void OpenGame::set_on_show(bool is_on_show) {
    if (is_on_show) {
        continuing_ = Continuing::no;
    }
    if (!std::exchange(is_on_show_, is_on_show) && is_on_show && role() == Role::playing &&
        simulation_->real_world().now() == 0) {
        modules_->each<SavedValues>([](SavedValues& values) { values.pretend(); });
    }
}

// The round that was on show may store something as it shuts down, so this comes after that.
void OpenGame::end_show() {
    if (is_being_played()) {
        modules_->each<SavedValues>([](SavedValues& values) { values.stop_pretending(); });
    }
}

std::optional<SceneWish> OpenGame::saved_game() const {
    const auto* saved = modules_->find<SavedValues>();
    auto wish = saved != nullptr ? wish_to_resume(saved->values(), automatic_slot) : std::nullopt;
    return wish && game_ != nullptr && game_->level(wish->level) != nullptr ? wish : std::nullopt;
}

// The round on show is never asked, since it may have wishes and saves of its own.
void OpenGame::go_on_continuing() {
    if (const auto wish = continuing_ == Continuing::asked ? saved_game() : std::nullopt) {
        continuing_ = Continuing::opening;
        open_level(*wish);
    } else if (continuing_ != Continuing::no) {
        continuing_ = Continuing::failed;
    }
}

void OpenGame::open_level(const SceneWish& wish) {
    carried_ = wish.carried;
    files_->open({game_->level(wish.level)->file});
}

void OpenGame::restart() {
    carried_ = {};
    // What a player has placed in a level is gone only if that is read again.
    if (game_ == nullptr || game_->levels.empty() || role() == Role::editing || options_.is_guest ||
        (level() == game_->levels.front().name && files_->is_saved())) {
        begin_round();
    } else {
        files_->open({game_->levels.front().file});
    }
}

void OpenGame::go_to(std::optional<Path> game, Mode mode, std::string level) {
    if (may_leave()) {
        destination_ = {std::move(game), mode, std::move(level)};
    }
}

bool OpenGame::save() {
    if (role() != Role::editing || files_->is_saved() || !files_->can_save_in_place() ||
        !stays_inside(tidy_path(files_->file()).lexically_relative(tidy_path(game_->folder)))) {
        return files_->is_saved();
    }
    const Result<> saved = files_->save_as(Path(files_->file()));
    if (!saved) {
        modules_->log().error(saved.error());
    }
    return saved.has_value();
}

command::Introduce OpenGame::introduction() const {
    return {{std::from_range, std::views::transform(game_->levels, &Game::LevelFile::name)},
            level(),
            game_->media()};
}

void OpenGame::begin_round() {
    simulation_->obey_now(command::BeginRound{
        true, game_ != nullptr ? round_style_of(game_->manifest.style) : RoundStyle::walk,
        std::exchange(carried_, {})});
    end_show();
}

void OpenGame::grant_wish() {
    const std::optional<SceneWish>& wish = simulation_->real_world().systems().rules.wish();
    const Tick now = simulation_->real_world().now();
    wished_at_ = wish ? std::optional(std::min(wished_at_.value_or(now), now)) : std::nullopt;
    if (!wish) {
        wished_for_.clear();
    } else if (!files_->is_opening() && simulation_->sure_until() >= wished_at_) {
        const bool has_failed = std::exchange(wished_for_, wish->level) == wish->level;
        if (game_->level(wish->level) == nullptr || has_failed || !is_being_played()) {
            simulation_->obey_now(command::Stay{});
        } else {
            open_level(*wish);
        }
    }
}

void OpenGame::follow_folder(float seconds) {
    // With no window, a run is over too soon for anyone to add a file.
    const bool may_change = role() == Role::editing || modules_->find<Window>() != nullptr;
    seconds_until_look_ -= seconds;
    if (!may_change || is_exported() || seconds_until_look_ > 0) {
        return;
    }
    seconds_until_look_ = seconds_between_looks_at_game;
    if (tripwire_.is_tripped()) {
        tripwire_.watch(game_->folder);
        // A manifest may be half written.
        if (Result<Game> now = open_game(game_->folder)) {
            *game_ = *std::move(now);
        }
        on_disk_ = introduction();
    }
    const command::Introduce& known = simulation_->real_world().systems().rules.now().game;
    if (std::tie(on_disk_.levels, on_disk_.level, on_disk_.files) !=
        std::tie(known.levels, known.level, known.files)) {
        simulation_->send(on_disk_);
    }
}

void OpenGame::dress_window() const {
    SDL_Window* window = modules_->get<Display>().window();
    if (window == nullptr) {
        return;
    }
    const std::string title = game_ == nullptr          ? "Romp"
                              : role() == Role::playing ? game_->manifest.title
                                                        : game_->manifest.title + " - Romp";
    SDL_SetWindowTitle(window, title.c_str());
    if (!is_exported() || !stays_inside(game_->manifest.icon)) {
        return;
    }
    if (Result<Image> icon = load_image(game_->folder / game_->manifest.icon)) {
        set_icon(window, *std::move(icon));
    } else {
        modules_->log().note(icon.error().describe());
    }
}

void OpenGame::check_hardware() {
    const Manifest& manifest = game_->manifest;
    const auto is_picture = [](const Modules::Entry& entry) {
        return entry.declared.name == "picture";
    };
    if ((manifest.minimum == Manifest::Hardware{} &&
         manifest.recommended == Manifest::Hardware{}) ||
        std::ranges::none_of(modules_->entries(), is_picture)) {
        return;
    }
    const Result<GpuSurvey> survey = survey_gpus();
    if (!survey || !survey->chosen) {
        return;
    }
    const GpuInfo& gpu = survey->gpus.at(survey->chosen.value_or(0));
    const std::string advice = manifest.hardware_notes.empty() ? "It will be played all the same."
                                                               : manifest.hardware_notes;
    for (const std::string& sentence :
         shortfalls(manifest, {gpu.name, {gpu.video_megabytes, gpu.api_version, gpu.features}})) {
        modules_->log().note(Error{sentence, manifest.file.string(), {}, advice}.describe());
        tell({sentence, advice});
    }
}

} // namespace romp
