// The game that is being played or edited, if there is one. It begins each level as a round, opens
// the levels that scripts wish for, and is how a screen leaves for another game.
#pragma once

#include "app/mode.hpp"
#include "app/modules/level_files.hpp"
#include "app/tripwire.hpp"

namespace romp {

class OpenGame final : public Module, public Pacer, public TickWatcher, public DeviceWatcher {
public:
    using Path = std::filesystem::path;

    /// A level on its own counts as the lawn.
    enum class Role : std::uint8_t { lawn, playing, editing };

    struct Options {
        Role role = Role::lawn;
        bool is_exported = false;
        /// An editor in another process started it, so the way back to Build is to quit.
        bool is_trial = false;
        bool is_first = true;
        /// The host runs the game. Here it only lends its models and its sounds.
        bool is_guest = false;
        /// Its C++, for a game that is being played.
        std::optional<command::LoadFile> code;
    };

    struct Destination {
        std::optional<Path> game;
        Mode mode = Mode::play;
        std::string level;
    };

    struct News {
        std::string sentence;
        std::string detail;
    };

    /// `game` is kept up to date with its folder.
    OpenGame(Game* game, Options options) : game_(game), options_(std::move(options)) {}

    Declaration declare() const override { return {"open game", {"level files", "controls"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void stop() override { before_opening(); }
    bool wants_to_quit() const override { return has_ended_ || destination_.has_value(); }
    void before_opening() override;
    void after_opening(const World& world) override;
    /// A game's folder or a .romp file that is dropped on the window is played.
    void on_device_event(const SDL_Event& event) override;

    /// Null on the lawn.
    const Game* game() const { return game_; }
    Role role() const { return options_.role; }
    bool is_exported() const { return options_.is_exported; }
    /// False once the player has come here from somewhere else, by `go_to`.
    bool is_first() const { return options_.is_first; }
    /// Whether there is a way from here to the toy box and to other games.
    bool may_leave() const { return !is_exported() && !options_.is_trial; }
    /// Whether it can be opened in Build as it is. Any other can be remixed.
    bool may_edit() const;
    /// The name of the level that is open.
    std::string level() const { return level_name_of(files_->file()); }

    /// Behind its title it stays on its level. If nobody has played it yet, nothing that it stores
    /// lasts.
    void set_on_show(bool is_on_show);
    bool can_continue() const { return saved_game().has_value(); }
    /// From the automatic slot, as soon as a level can be opened.
    void continue_saved() { continuing_ = Continuing::asked; }
    /// The saved level wouldn't open, and playing the round on show would write over the save.
    bool needs_its_title() const { return continuing_ == Continuing::failed; }
    /// A new round, of the first level or of the one that is being edited.
    void restart();
    /// Ends this toy box after the frame, and opens another in the same window. With no game it is
    /// the lawn, and in Build a game is edited. One that won't open is explained, back here.
    void go_to(std::optional<Path> game, Mode mode = Mode::play, std::string level = {});
    const std::optional<Destination>& destination() const { return destination_; }
    /// Writes the level that is being edited to its own file. False if it has to be saved as
    /// another.
    bool save();

    void tell(News news) { news_ = std::move(news); }
    /// For the player, once.
    std::optional<News> take_news() { return std::exchange(news_, std::nullopt); }

private:
    enum class Continuing : std::uint8_t { no, asked, opening, failed };

    bool is_being_played() const { return !is_on_show_ && continuing_ == Continuing::no; }
    bool is_building() const { return simulation_->world().editor().is_building(); }
    command::Introduce introduction() const;
    /// Nothing if the game no longer has its level.
    std::optional<SceneWish> saved_game() const;
    void go_on_continuing();
    void open_level(const SceneWish& wish);
    void begin_round();
    void end_show();
    void grant_wish();
    void follow_folder(float seconds);
    void dress_window() const;
    void check_hardware();

    Game* game_;
    Options options_;
    Modules* modules_ = nullptr;
    Simulation* simulation_ = nullptr;
    LevelFiles* files_ = nullptr;

    Carried carried_;
    /// So that a level that can't be read is tried only once.
    std::string wished_for_;
    /// When the wish that stands was first seen. It may be only a guess.
    std::optional<Tick> wished_at_;
    bool is_on_show_ = false;
    Continuing continuing_ = Continuing::no;
    bool was_building_ = false;
    bool has_ended_ = false;
    float seconds_until_look_ = 0;
    Tripwire tripwire_;
    command::Introduce on_disk_;
    std::optional<Destination> destination_;
    std::optional<News> news_;
};

} // namespace romp
