#include "screens/shell/games/new_game_tab.hpp"

namespace romp::menu {

void NewGameTab::list(Rect paper) {
    const GameTemplate& chosen = templates_.at(draft_.template_index);
    sheet_.add_row(paper.cut_bottom(sheet_.target(), 1.5f * sheet_.gap()),
                   {{.id = "preview",
                     .text = "Preview",
                     .icon = ui::Icon::eye,
                     .colours = tints::sky,
                     .click = [this, &chosen] { preview(chosen); }},
                    {.id = "create",
                     .text = "Make it",
                     .icon = ui::Icon::star,
                     .colours = tints::go,
                     .click = [this, &chosen] { create(chosen); }}});
    sheet_.add_list("new", paper, [&](Rect& rest) {
        list_templates(rest);
        sheet_.add_note(rest, chosen.summary, theme::text, true);
        sheet_.add({.kind = Widget::Kind::field,
                    .rect = sheet_.add_label(rest, "Name").grown(-2 * sheet_.dp()),
                    .id = "name",
                    .text = draft_.name,
                    .type = [this](const std::string& typed) {
                        draft_.name = typed.empty() ? draft_.name : typed;
                    }});
        list_choice(rest, DependencyGroup::Kind::flavour, draft_.flavour);
        list_choice(rest, DependencyGroup::Kind::target, draft_.target);
    });
}

void NewGameTab::preview(const GameTemplate& chosen) {
    const Result<Game> game = shelf_.preview(chosen.name);
    draft_.preview = game ? game->folder : "";
    launch_(game, Mode::play);
}

void NewGameTab::create(const GameTemplate& chosen) {
    const Result<Game> game = create_game(shelf_.folder_for_new(draft_.name), chosen.name,
                                          static_cast<Flavour>(draft_.flavour), draft_.name);
    if (game) {
        draft_ = {};
    }
    launch_(game, Mode::build);
}

void NewGameTab::list_templates(Rect& rest) {
    const float space = 1.6f * sheet_.gap();
    const auto count = static_cast<float>(templates_.size());
    const float width = std::min((rest.size().x + space) / count - space, 340 * sheet_.dp());
    const Rect band = rest.cut_top(width * 9 / 16 + 46 * sheet_.dp(), space);
    Rect row = Rect::around(band.centre(), {count * (width + space) - space, band.size().y});
    for (std::size_t index = 0; index < templates_.size(); ++index) {
        const GameTemplate& each = templates_[index];
        sheet_.add({.kind = Widget::Kind::card,
                    .rect = row.cut_left(width, space),
                    .id = "template." + each.name,
                    .text = each.title,
                    .art = "build",
                    .colours = tints::sky,
                    .lit = index == draft_.template_index,
                    .banner = {"template " + each.name,
                               [each] { return decode_image(each.picture, each.name); }},
                    .click = [this, index] { draft_.template_index = index; }});
    }
}

void NewGameTab::list_choice(Rect& rest, DependencyGroup::Kind kind, std::size_t& chosen) {
    const bool is_flavour = kind == DependencyGroup::Kind::flavour;
    std::vector<Widget> buttons;
    std::string trouble;
    for (const DependencyGroup& group : tools_) {
        if (group.kind != kind) {
            continue;
        }
        const std::size_t index = buttons.size();
        trouble = index == chosen && !group.is_ready() ? group.verdict() : trouble;
        buttons.push_back(
            {.id = fmt::format("{}.{}", is_flavour ? "flavour" : "target", group.name),
             .text = group.label,
             .lit = index == chosen,
             .text_dp = 22,
             .click = [&chosen, index] { chosen = index; }});
    }
    sheet_.add_row(
        sheet_.add_label(rest, is_flavour ? "Starts in" : "Meant for").grown(-2 * sheet_.dp()),
        std::move(buttons));
    if (!trouble.empty()) {
        sheet_.add_note(rest, trouble, theme::trouble, true);
    }
}

} // namespace romp::menu
