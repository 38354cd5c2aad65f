// Which file the level is from, and saving it, opening another and starting a new one. Nothing is
// ever lost by them: edits that weren't saved stay in a draft, which can be opened again.
#pragma once

#include "app/lawn_store.hpp"
#include "app/modules/packs.hpp"
#include "app/modules/window.hpp"
#include "ship/game.hpp"

namespace romp {

class LevelFiles final : public Module, public DeviceWatcher {
public:
    using Path = std::filesystem::path;

    /// Where a level came from. With no file and no draft, it is the lawn.
    struct Source {
        Path file;
        std::optional<LawnStore::Draft> draft;
        bool is_new = false;

        bool is_lawn() const { return file.empty() && !draft && !is_new; }
    };

    struct Recent {
        std::string label;
        Source source;
    };

    /// `store` is null for a run with no window, and for a game that is only being played. With
    /// `waits`, opening takes no frames. `game` is the one that the level belongs to, if any.
    LevelFiles(LawnStore* store, Source first, bool waits, const Game* game = nullptr);

    Declaration declare() const override { return {"level files", {"simulation", "packs"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    /// What is dropped on the window is a level to open, or else a pack.
    void on_device_event(const SDL_Event& event) override;

    const Path& file() const { return source_.file; }
    std::string title() const;
    /// A few words on whether it has been saved.
    std::string_view state() const;
    bool is_saved() const { return saved_revision_ == simulation_->revision(); }
    /// False while it has no file, one that isn't Romp's own, or one that something else has
    /// written since.
    bool can_save_in_place() const;
    /// Where a picker should start.
    Path folder() const;
    /// The lawn, drafts and files, or a game's levels and their drafts.
    std::vector<Recent> recent() const;

    Result<> save_as(const Path& file);
    /// It is read on another thread. If that fails, nothing changes and the log says why.
    void open(const Source& source);
    bool is_opening() const { return reading_.pending() > 0 || coming_.has_value(); }
    /// A sentence for the player, once.
    std::string take_news() { return std::exchange(news_, {}); }

private:
    struct Coming {
        Source source;
        Level level;
        /// It is the level that is open, and only its models were missing.
        bool is_the_same = false;
    };

    /// Puts the last edits in the draft. If it can't, it says so, and the level must stay open.
    bool keep_edits();
    void arrive(Coming coming);
    void hand_over_store(const Source& source);
    void announce();

    LawnStore* store_;
    Source source_;
    bool waits_;
    const Game* game_;
    PathList recent_;
    Modules* modules_ = nullptr;
    Simulation* simulation_ = nullptr;
    Packs* packs_ = nullptr;

    /// The level's revision when it matched its file.
    std::optional<std::uint64_t> saved_revision_;
    /// When what was opened, or last saved, was written.
    std::filesystem::file_time_type written_at_;
    std::optional<Coming> coming_;
    std::string news_;
    Errands reading_;
};

} // namespace romp
