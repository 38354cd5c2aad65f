// The template browser. Template, flavour and target are chosen apart.
#pragma once

#include "app/mode.hpp"
#include "screens/shell/page.hpp"
#include "ship/dependencies.hpp"
#include "ship/shelf.hpp"

namespace romp::menu {

class NewGameTab {
public:
    using Launch = std::function<void(const Result<Game>&, Mode)>;

    NewGameTab(Sheet& sheet, const GameShelf& shelf, const std::vector<DependencyGroup>& tools,
               Launch launch)
        : sheet_(sheet), shelf_(shelf), tools_(tools), launch_(std::move(launch)) {}

    void list(Rect paper);

private:
    void list_templates(Rect& rest);
    /// `chosen` counts among the groups of that kind.
    void list_choice(Rect& rest, DependencyGroup::Kind kind, std::size_t& chosen);

    Sheet& sheet_;
    const GameShelf& shelf_;
    const std::vector<DependencyGroup>& tools_;
    Launch launch_;
    std::vector<GameTemplate> templates_ = romp::list_templates();
    std::size_t template_ = 0;
    std::size_t flavour_ = 0;
    std::size_t target_ = 0;
    std::string name_ = "My game";
};

} // namespace romp::menu
