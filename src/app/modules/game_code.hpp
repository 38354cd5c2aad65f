// The editor's side of a game's C++, which it never loads. It builds the code whenever that
// changes, and plays the whole game in another process, so that no crash can cost an edit.
#pragma once

#include "app/modules/open_game.hpp"
#include "base/os_programs.hpp"

namespace romp {

class GameCode final : public Module {
public:
    struct Options {
        /// Passed on to the game, such as --packs and its folder.
        std::vector<std::string> arguments;
        /// Each frame waits for the build and the game, so that a replay always goes the same way.
        bool waits = false;
    };

    explicit GameCode(Options options) : options_(std::move(options)) {}

    Declaration declare() const override { return {"game code", {"open game"}}; }
    void start(Modules& modules) override;
    void react(float seconds) override;
    void stop() override;

    bool has_code() const { return open_game_->game()->has_code(); }
    /// Plays the level as it is now, once the code is built, in place of any earlier try.
    void try_out();

private:
    void build_if_changed();
    void launch();
    void watch_game();

    Options options_;
    Modules* modules_ = nullptr;
    OpenGame* open_game_ = nullptr;

    std::optional<std::uint64_t> stamp_;
    std::optional<Error> mistake_;
    bool wants_to_play_ = false;
    float seconds_until_look_ = 0;
    std::unique_ptr<os::Process> game_;
    Errands building_;
};

} // namespace romp
