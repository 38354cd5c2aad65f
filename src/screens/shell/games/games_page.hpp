// The shelf and the hub, as four tabs: games to play, the user's own, a new one, and the tools.
#pragma once

#include "base/errands.hpp"
#include "screens/shell/games/new_game_tab.hpp"
#include "ship/shelf.hpp"

namespace romp::menu {

/// While a template is being tried, the way to the games leads back to the new game's form.
bool is_previewing(const Host& host);

class GamesPage final : public Page {
public:
    explicit GamesPage(Host& host);

    void list() override;
    bool is_still() const override { return errands_.pending() == 0; }
    bool react(const InputFrame& input, float seconds) override;
    void turn(int step) override;

private:
    enum class Tab : std::uint8_t { shelf, mine, fresh, tools };

    void show(Tab tab);
    void list_games(Rect paper);
    void list_game(Rect rect, const ShelvedGame& game);
    std::vector<Widget> buttons_for(const ShelvedGame& shelved, const std::string& id);
    void list_tools(Rect& rest);
    void import_game();
    /// Opens it in place of this toy box, or else says why not.
    void launch(const Result<Game>& game, Mode mode);
    /// Its C++ is built in the background first, so that the window goes on answering.
    void build_and_play(const Game& game);
    void complain(const Error& error);

    GameShelf shelf_ = GameShelf::of_user();
    Tab tab_ = Tab::shelf;
    std::vector<ShelvedGame> games_;
    std::vector<DependencyGroup> tools_;
    NewGameTab fresh_;
    std::string news_;
    bool is_trouble_ = false;
    /// It is last, so that it stops first.
    Errands errands_;
};

} // namespace romp::menu
