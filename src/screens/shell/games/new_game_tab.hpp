// The template browser. Template, flavour and target are chosen apart.
#pragma once

#include "app/mode.hpp"
#include "screens/shell/games/game_draft.hpp"
#include "screens/shell/page.hpp"
#include "ship/dependencies.hpp"
#include "ship/shelf.hpp"

namespace romp::menu {

class NewGameTab {
public:
    using Launch = std::function<void(const Result<Game>&, Mode)>;

    NewGameTab(Sheet& sheet, const GameShelf& shelf, const std::vector<DependencyGroup>& tools,
               GameDraft::Choices& draft, Launch launch)
        : sheet_(sheet), shelf_(shelf), tools_(tools), draft_(draft), launch_(std::move(launch)) {}

    void list(Rect paper);

private:
    void preview(const GameTemplate& chosen);
    void create(const GameTemplate& chosen);
    void list_templates(Rect& rest);
    /// `chosen` counts among the groups of that kind.
    void list_choice(Rect& rest, DependencyGroup::Kind kind, std::size_t& chosen);

    Sheet& sheet_;
    const GameShelf& shelf_;
    const std::vector<DependencyGroup>& tools_;
    GameDraft::Choices& draft_;
    Launch launch_;
    std::vector<GameTemplate> templates_ = romp::list_templates();
};

} // namespace romp::menu
