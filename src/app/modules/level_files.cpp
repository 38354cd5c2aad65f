#include "app/modules/level_files.hpp"

#include "app/modules/autosave.hpp"
#include "app/modules/saved_values.hpp"
#include "exchange/open_level.hpp"
#include "ship/archive.hpp"
#include "ship/folders.hpp"

#include <SDL3/SDL_events.h>

namespace romp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_recent = 8;

std::string title_of(const fs::path& file) {
    const std::string name = file.filename().string();
    const std::size_t dot = name.rfind('.');
    const std::string stem = name.substr(0, dot);
    for (const std::string_view ending : {".romp", ".scene", ".layout"}) {
        if (stem.ends_with(ending)) {
            return stem.substr(0, stem.size() - ending.size());
        }
    }
    return name.empty() ? "Untitled" : stem;
}

fs::file_time_type time_of(const fs::path& file) {
    std::error_code missing;
    return fs::last_write_time(file, missing);
}

} // namespace

LevelFiles::LevelFiles(LawnStore* store, Source first, bool waits, const Game* game)
    : store_(store), source_(std::move(first)), waits_(waits), game_(game),
      recent_(store != nullptr ? std::optional(store->folder() / "recent.txt") : std::nullopt,
              most_recent) {}

void LevelFiles::start(Modules& modules) {
    modules_ = &modules;
    simulation_ = &modules.get<Simulation>();
    packs_ = &modules.get<Packs>();
    announce();
    // The window opens at once, and the level starts when there is something to stand on.
    const Level& level = simulation_->real_world().level();
    const ToyShelf::Progress progress = packs_->shelf().progress();
    const auto has_asset = [](const auto& entry) { return !entry.second.asset.empty(); };
    if (progress.done < progress.total && std::ranges::any_of(level.things, has_asset)) {
        coming_ = {source_, level, true};
        simulation_->set_waiting(true);
    }
}

void LevelFiles::react(float /*seconds*/) {
    waits_ ? reading_.finish() : reading_.deliver();
    if (coming_ && waits_) {
        packs_->shelf().finish();
    }
    if (const ToyShelf::Progress progress = packs_->shelf().progress();
        coming_ && progress.done == progress.total) {
        arrive(*std::exchange(coming_, std::nullopt));
    }
}

void LevelFiles::on_device_event(const SDL_Event& event) {
    if (event.type != SDL_EVENT_DROP_FILE || event.drop.data == nullptr) {
        return;
    }
    const Path path = event.drop.data;
    // `OpenGame` takes games, and one that is being played keeps to its own levels.
    if (names_an_archive(path) || manifest_in(path) || (is_data_file(path) && names_a_game(path)) ||
        (game_ != nullptr && store_ == nullptr)) {
        return;
    }
    if (is_data_file(path)) {
        open({path});
    } else if (const Result<> added = packs_->add(path)) {
        news_ = "The models of " + path.filename().string() + " are in Build.";
    } else {
        modules_->log().error(added.error());
    }
}

std::string LevelFiles::title() const {
    return source_.is_lawn() ? "Lawn" : title_of(source_.file);
}

std::string_view LevelFiles::state() const {
    if (source_.is_lawn()) {
        return store_ != nullptr ? "saves itself" : "";
    }
    return is_saved() ? "saved" : "not saved yet";
}

bool LevelFiles::can_save_in_place() const {
    return source_.file.string().ends_with(".romp.json") && time_of(source_.file) <= written_at_;
}

fs::path LevelFiles::folder() const {
    std::error_code ignored;
    if (game_ != nullptr) {
        fs::create_directories(game_->folder / "levels", ignored);
        return tidy_path(game_->folder / "levels");
    }
    if (!source_.file.empty() || !recent_.paths().empty()) {
        return fs::absolute(source_.file.empty() ? recent_.paths().front() : source_.file, ignored)
            .parent_path();
    }
    if (store_ == nullptr) {
        return ".";
    }
    fs::create_directories(store_->folder() / "levels", ignored);
    return store_->folder() / "levels";
}

std::vector<LevelFiles::Recent> LevelFiles::recent() const {
    std::vector<Recent> all;
    if (game_ != nullptr) {
        for (const auto* levels : {&game_->levels, &game_->spare_levels}) {
            for (const auto& [name, file] : *levels) {
                all.push_back({name, {file}});
            }
        }
    } else if (store_ != nullptr && !source_.is_lawn()) {
        all.push_back({"The lawn"});
    }
    for (const Path& file : recent_.paths()) {
        if (std::error_code ignored; game_ == nullptr && fs::exists(file, ignored)) {
            all.push_back({title_of(file), {file}});
        }
    }
    if (store_ != nullptr) {
        for (const LawnStore::Draft& draft : store_->drafts() | std::views::take(most_recent)) {
            if (game_ != nullptr && !draft.origin.empty() &&
                !stays_inside(
                    tidy_path(draft.origin).lexically_relative(tidy_path(game_->folder)))) {
                continue;
            }
            const bool is_behind = time_of(draft.origin) > time_of(draft.file);
            all.push_back({title_of(draft.origin) +
                               (is_behind ? " (older unsaved changes)" : " (unsaved changes)"),
                           {draft.origin, draft}});
        }
    }
    return all;
}

Result<> LevelFiles::save_as(const Path& file) {
    if (const Result<> saved = save_level(simulation_->real_world().level(), file); !saved) {
        return saved;
    }
    if (auto* autosave = modules_->find<Autosave>(); autosave != nullptr && store_ != nullptr) {
        autosave->flush();
        store_->drop_draft();
        store_->keep_copy_of(file);
        autosave->take_as_saved();
    }
    modules_->each<SavedValues>([&](SavedValues& values) { values.move_to(file); });
    source_ = {file};
    announce();
    return {};
}

void LevelFiles::open(const Source& source) {
    if (!simulation_->opens_levels()) {
        news_ = "Only the host can open another level.";
        return;
    }
    if (is_opening()) {
        return;
    }
    modules_->each<TickWatcher>([](TickWatcher& watcher) { watcher.before_opening(); });
    if (source.is_new || source.is_lawn()) {
        if (!keep_edits()) {
            return;
        }
        // Reading the lawn claims its file, so nothing more of this level may be saved.
        modules_->each<Autosave>([](Autosave& autosave) { autosave.hold(); });
        coming_ = {source, source.is_new || store_ == nullptr
                               ? Level{}
                               : store_->resume(packs_->shelf().blocks(), modules_->log())};
        packs_->shelf().want_for(coming_->level);
        simulation_->set_waiting(true);
        return;
    }
    const Blocks& shelved = packs_->shelf().blocks();
    reading_.send([this, source,
                   blocks = game_ != nullptr ? game_->with_own_blocks(shelved)
                                             : shelved](const std::stop_token&) {
        Result<OpenedLevel> opened =
            open_level(source.draft ? source.draft->file : source.file, blocks);
        return [this, source, opened = std::move(opened)]() mutable {
            if (!opened) {
                return modules_->log().error(opened.error());
            }
            for (const Error& note : opened->notes) {
                modules_->log().note(note.describe());
            }
            packs_->shelf().want_for(opened->level);
            coming_ = {source, std::move(opened->level)};
        };
    });
}

bool LevelFiles::keep_edits() {
    auto* autosave = modules_->find<Autosave>();
    if (autosave == nullptr || autosave->flush() || store_ == nullptr) {
        return true;
    }
    modules_->log().error({"Your changes to " + title() +
                               " couldn't be kept, so it stays open. Save it somewhere else first.",
                           store_->target().string()});
    return false;
}

void LevelFiles::arrive(Coming coming) {
    if (!coming.is_the_same) {
        if (!keep_edits()) {
            return simulation_->set_waiting(false);
        }
        simulation_->shut_down();
        hand_over_store(coming.source);
        const std::optional<Path> file =
            coming.source.is_lawn() ? std::nullopt : std::optional(coming.source.file);
        modules_->each<SavedValues>([&](SavedValues& values) { values.move_to(file); });
    }
    source_ = std::move(coming.source);
    simulation_->open(packs_->shelf().blocks(), std::move(coming.level));
    announce();
}

void LevelFiles::hand_over_store(const Source& source) {
    if (store_ == nullptr || source.is_lawn()) {
        return;
    }
    if (!source.draft || !store_->take_over(*source.draft)) {
        store_->keep_copy_of(source.file);
    }
}

void LevelFiles::announce() {
    saved_revision_.reset();
    written_at_ = time_of(source_.draft ? source_.draft->file : source_.file);
    if (source_.draft && source_.draft->crashed) {
        news_ = "Romp stopped before " + title() + " was saved. Here it is, with your changes.";
    } else if (!source_.draft && !source_.file.empty()) {
        saved_revision_ = simulation_->revision();
        if (game_ == nullptr) {
            recent_.put_first(source_.file);
        }
    }
}

} // namespace romp
