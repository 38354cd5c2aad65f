#include "screens/shell/games/games_page.hpp"

#include "app/modules/open_game.hpp"
#include "base/text.hpp"
#include "screens/shell/games/import_page.hpp"
#include "screens/shell/games/share_page.hpp"
#include "ship/code_build.hpp"

namespace romp::menu {
namespace {

/// In dp.
constexpr struct {
    float least_width = 270;
    float padding = 9;
    float name = 34;
    float words = 44;
} game_tile;

constexpr Ink good_ink{0x2f8f3c};

Banner banner_of(const ShelvedGame& game) {
    if (!game.banner) {
        return {};
    }
    std::error_code ignored;
    const auto written = std::filesystem::last_write_time(*game.banner, ignored);
    return {fmt::format("{} {}", game.banner->string(), written.time_since_epoch().count()),
            [file = *game.banner] { return load_image(file); }};
}

} // namespace

bool is_previewing(const Host& host) {
    return host.modules().get<GameDraft>().is_previewed_by(host.modules().get<OpenGame>().game());
}

GamesPage::GamesPage(Host& host)
    : Page(host), fresh_(sheet_, shelf_, tools_, host.modules().get<GameDraft>().choices,
                         [this](const Result<Game>& game, Mode mode) { launch(game, mode); }) {
    if (is_previewing(host)) {
        show(Tab::fresh);
        focus_ = "create";
    } else {
        show(Tab::shelf);
        focus_ = games_.empty() ? "import" : "play." + games_.front().folder.filename().string();
    }
}

void GamesPage::show(Tab tab) {
    tab_ = tab;
    news_.clear();
    if (tab == Tab::shelf) {
        games_ = shelf_.installed_games();
        games_.append_range(shelf_.example_games());
    } else if (tab == Tab::mine) {
        games_ = shelf_.own_games();
    } else {
        tools_ = survey_dependencies();
    }
}

void GamesPage::turn(int step) {
    show(static_cast<Tab>((std::to_underlying(tab_) + step + 4) % 4));
}

void GamesPage::launch(const Result<Game>& game, Mode mode) {
    if (!game) {
        complain(game.error());
    } else if (mode != Mode::build && game->has_code()) {
        build_and_play(*game);
    } else {
        host_.modules().get<OpenGame>().go_to(game->folder, mode);
    }
}

void GamesPage::build_and_play(const Game& game) {
    news_ = fmt::format("Building “{}”…", game.manifest.title);
    is_trouble_ = false;
    errands_.send([this, game](const std::stop_token& stop) {
        return [this, folder = game.folder, built = build_code(game, stop)] {
            built ? host_.modules().get<OpenGame>().go_to(folder, Mode::play)
                  : complain(built.error());
        };
    });
    host_.waits() ? errands_.finish() : void();
}

void GamesPage::complain(const Error& error) {
    news_ = error.headline();
    is_trouble_ = true;
}

bool GamesPage::react(const InputFrame& /*input*/, float /*seconds*/) {
    errands_.deliver();
    return false;
}

void GamesPage::import_game() {
    host_.open<ImportPage>([this](const std::filesystem::path& file) {
        return shelf_.import(file).transform([this](const Game& game) {
            show(Tab::shelf);
            news_ = fmt::format("“{}” is on the shelf.", game.manifest.title);
            is_trouble_ = false;
            host_.sound(Cue::coin);
        });
    });
}

void GamesPage::list() {
    auto [rim, paper] = sheet_.add_board({1120, 1240}, going_back());
    const auto tab = [this](Tab which, const char* id, const char* label, const char* art) {
        return Widget{
            .id = id, .text = label, .art = art, .lit = tab_ == which, .click = [this, which] {
                show(which);
            }};
    };
    sheet_.add_tabs(rim, {tab(Tab::shelf, "tab.shelf", "Shelf", "shelf"),
                          tab(Tab::mine, "tab.mine", "My games", "build"),
                          tab(Tab::fresh, "tab.new", "New game", "letter"),
                          tab(Tab::tools, "tab.tools", "Dependencies", "gears")});
    if (!news_.empty()) {
        sheet_.add_note(paper, news_, is_trouble_ ? theme::trouble : good_ink, true);
    }
    if (tab_ == Tab::fresh) {
        fresh_.list(paper);
    } else if (tab_ == Tab::tools) {
        sheet_.add_list("tools", paper, [this](Rect& rest) { list_tools(rest); });
    } else {
        list_games(paper);
    }
}

void GamesPage::list_games(Rect paper) {
    const float dp = sheet_.dp();
    const bool is_shelf = tab_ == Tab::shelf;
    Rect foot = paper.cut_bottom(sheet_.target(), 1.5f * sheet_.gap());
    sheet_.add_row(foot.cut_right(std::min(340 * dp, foot.size().x)),
                   {{.id = is_shelf ? "import" : "new",
                     .text = is_shelf ? "Import a friend's game" : "Make a new game",
                     .icon = is_shelf ? ui::Icon::folder : ui::Icon::plus,
                     .colours = tints::sand,
                     .click = [this, is_shelf] { is_shelf ? import_game() : show(Tab::fresh); }}});
    if (games_.empty()) {
        const Rect middle = paper.cut_top(0.62f * paper.size().y);
        sheet_.add({.kind = Widget::Kind::picture,
                    .rect = Rect::around(middle.centre() + Vec2(0, 40 * dp),
                                         Vec2(std::min(200 * dp, middle.size().y / 1.5f))),
                    .art = is_shelf ? "shelf" : "build"});
        return sheet_.add_note(paper,
                               is_shelf ? "The shelf is empty."
                                        : "The games that you make, share or remix will be here.",
                               aside_ink, true);
    }
    const float space = 1.6f * sheet_.gap();
    const auto columns = std::max<std::size_t>(
        static_cast<std::size_t>((paper.size().x + space) / (game_tile.least_width * dp + space)),
        1);
    const float width = (paper.size().x + space) / static_cast<float>(columns) - space;
    const float height = width * 9 / 16 +
                         (game_tile.name + game_tile.words + 2 * game_tile.padding) * dp +
                         sheet_.target();
    sheet_.add_list(is_shelf ? "shelf" : "mine", paper, [&](Rect& rest) {
        for (const auto games : games_ | std::views::chunk(columns)) {
            Rect row = rest.cut_top(height, space);
            for (const ShelvedGame& game : games) {
                list_game(row.cut_left(width, space), game);
            }
        }
    });
}

void GamesPage::list_game(Rect rect, const ShelvedGame& game) {
    const float dp = sheet_.dp();
    const std::string id = game.folder.filename().string();
    sheet_.add({.kind = Widget::Kind::plate, .rect = rect, .lit = true});
    rect = rect.grown(-game_tile.padding * dp);
    const Rect picture = rect.cut_top(rect.size().x * 9 / 16, 4 * dp);
    if (game.game) {
        sheet_.add({.kind = Widget::Kind::banner,
                    .rect = picture,
                    .id = "game." + id,
                    .art = "goal",
                    .colours = tints::sky,
                    .banner = banner_of(game),
                    .click = [this, opened = game.game] { launch(opened, Mode::play); }});
    } else {
        const Error& error = game.game.error();
        sheet_.add({.kind = Widget::Kind::plate, .rect = picture, .colours = tints::peach});
        sheet_.add(
            {.kind = Widget::Kind::text,
             .rect = picture.grown(-sheet_.gap()),
             .text = Error{error.sentence, std::filesystem::path(error.source).filename().string(),
                           error.place}
                         .headline(),
             .text_dp = 18,
             .centred = true});
    }
    sheet_.add({.kind = Widget::Kind::text,
                .rect = rect.cut_top(game_tile.name * dp),
                .text = game.title,
                .text_dp = 26});
    sheet_.add({.kind = Widget::Kind::text,
                .rect = rect.cut_top(game_tile.words * dp),
                .text = game.game ? game.description : "This game can't be played.",
                .text_dp = 16,
                .ink = game.game ? theme::text.faded(0.75f) : theme::trouble});
    if (std::vector<Widget> buttons = buttons_for(game, id); !buttons.empty()) {
        sheet_.add_row(rect.cut_bottom(sheet_.target()), std::move(buttons));
    }
}

std::vector<Widget> GamesPage::buttons_for(const ShelvedGame& shelved, const std::string& id) {
    std::vector<Widget> buttons;
    const auto add = [&](const char* label, theme::CardColours tint, std::function<void()> click) {
        buttons.push_back({.id = fmt::format("{}.{}", lower_case(label), id),
                           .text = label,
                           .colours = tint,
                           .text_dp = 22,
                           .click = std::move(click)});
    };
    if (shelved.game) {
        const Game& game = *shelved.game;
        add("Play", tints::go, [this, game] { launch(game, Mode::play); });
        buttons.back().icon = ui::Icon::play;
        if (shelf_.may_edit(game.folder)) {
            add("Edit", tints::sky, [this, game] { launch(game, Mode::build); });
        } else {
            add("Remix", tints::sky, [this, game] { launch(shelf_.remix(game), Mode::build); });
        }
        if (shelved.origin == ShelvedGame::Origin::own) {
            add("Export", tints::rose, [this, game] { host_.open<SharePage>(game); });
        }
    }
    if (shelved.origin == ShelvedGame::Origin::installed) {
        add("Remove", tints::peach, [this, folder = shelved.folder] {
            const Result<> removed = shelf_.uninstall(folder);
            show(Tab::shelf);
            is_trouble_ = !removed;
            news_ = removed ? "It is off the shelf. Importing its file brings it back."
                            : removed.error().headline();
        });
    }
    return buttons;
}

void GamesPage::list_tools(Rect& rest) {
    const float dp = sheet_.dp();
    for (const DependencyGroup& group : tools_) {
        const bool is_flavour = group.kind == DependencyGroup::Kind::flavour;
        // It has an id so that the d-pad can scroll to it.
        sheet_.add(
            {.kind = Widget::Kind::plate,
             .rect = rest.cut_top(sheet_.target(), 4 * dp),
             .id = "tools." + group.name,
             .text = fmt::format(fmt::runtime(is_flavour ? "Code: {}" : "Target: {}"), group.label),
             .icon = group.is_ready() ? ui::Icon::tick : ui::Icon::cross,
             .colours = group.is_ready() ? tints::leaf : tints::peach});
        rest.low.x += 2 * sheet_.gap();
        sheet_.add_note(rest, group.verdict(), theme::text.faded(0.75f));
        for (const Dependency& tool : group.tools) {
            rest.low.y -= sheet_.gap() / 2;
            sheet_.add_note(rest,
                            fmt::format("{} ({}): {}", tool.name, tool.purpose,
                                        tool.found ? tool.found->string()
                                        : tool.package.empty()
                                            ? "missing"
                                            : "missing. Install " + tool.package),
                            tool.found ? good_ink : theme::trouble);
        }
        rest.low.x -= 2 * sheet_.gap();
    }
}

} // namespace romp::menu
