#include "screens/shell/settings/actions_page.hpp"

#include "app/modules/open_game.hpp"
#include "input/binding_text.hpp"
#include "screens/shell/settings/action_labels.hpp"
#include "screens/shell/settings/binding_page.hpp"

namespace romp::menu {

Widget key_for(const InputBinding& binding) {
    const InputSource& source = binding.source;
    return {.kind = Widget::Kind::key,
            .text = words_for(binding),
            .colours = source.is_key()           ? theme::action
                       : source.is_on_pad()      ? tints::lilac
                       : source.is_on_joystick() ? tints::peach
                                                 : tints::sky,
            .amount = source.held_as() == Device::pad ? 1.0f : 0.0f,
            .text_dp = 22};
}

ActionsPage::ActionsPage(Host& host) : Page(host), set_(sets().front()) {
    focus_ = fmt::format("tab.{}", action_set_names.at(std::to_underlying(set_)));
}

std::vector<ActionSet> ActionsPage::sets() const {
    using enum ActionSet;
    std::vector<ActionSet> all{play, walk};
    if (!controls().keymap().game_actions().empty()) {
        all.insert(all.begin(), game);
    }
    if (!host_.modules().get<OpenGame>().is_exported()) {
        all.insert(all.end(), {build, look});
    }
    return all;
}

void ActionsPage::turn(int step) {
    const std::vector<ActionSet> all = sets();
    set_ = all[(std::ranges::find(all, set_) - all.begin() + step + std::ssize(all)) %
               std::ssize(all)];
}

void ActionsPage::list() {
    constexpr std::array labels{"Fly", "Walk", "Build", "Look", "This game"};
    constexpr std::array arts{"fly", "walk", "build", "look", "goal"};
    auto [rim, paper] = sheet_.add_board({1000, 1200}, going_back());
    std::vector<Widget> tabs;
    for (const ActionSet set : sets()) {
        const std::size_t index = std::to_underlying(set);
        tabs.push_back({.id = fmt::format("tab.{}", action_set_names.at(index)),
                        .text = labels.at(index),
                        .art = arts.at(index),
                        .lit = set == set_,
                        .click = [this, set] { set_ = set; }});
    }
    sheet_.add_tabs(rim, std::move(tabs));

    const Keymap& keymap = controls().keymap();
    sheet_.add_row(
        paper.cut_bottom(sheet_.target(), 1.5f * sheet_.gap()),
        {{.id = "defaults",
          .text = "Usual controls",
          .icon = ui::Icon::star,
          .colours = tints::sand,
          .dim = keymap.with_usual(set_) == keymap.rebindings(),
          .click = [this, &keymap] { host_.preferences().rebindings = keymap.with_usual(set_); }},
         {.id = "done",
          .text = "Done",
          .icon = ui::Icon::tick,
          .colours = tints::go,
          .click = going_back()}});
    sheet_.add_list(labels.at(std::to_underlying(set_)), paper, [&](Rect& rest) {
        for (const Action action : keymap.actions_of(set_)) {
            list_action(rest, action);
        }
    });
}

void ActionsPage::list_action(Rect& rest, Action action) {
    const Keymap& keymap = controls().keymap();
    const float dp = sheet_.dp();
    const std::optional<std::size_t> games = game_action_index(action);
    const std::string_view name = games ? keymap.game_actions()[*games].name : name_of(action);
    const Bindings bindings = keymap.bindings_of(set_, action);
    const auto editing = [this, action](std::size_t index) {
        return [this, action, index] { host_.open<BindingPage>(set_, action, index); };
    };
    Rect room = sheet_.add_label(rest, label_of(action, set_, keymap)).grown(-2 * dp);
    const Rect more = room.cut_right(room.size().y, sheet_.gap());
    if (bindings.size() < most_bindings_of_an_action) {
        sheet_.add({.kind = Widget::Kind::round,
                    .rect = more,
                    .id = fmt::format("{}.add", name),
                    .icon = ui::Icon::plus,
                    .colours = tints::leaf,
                    .click = editing(bindings.size())});
    }
    const float widest = room.size().x;
    for (std::size_t index = 0; index < bindings.size(); ++index) {
        Widget key = key_for(bindings[index]);
        const float width = std::min(
            std::max(ui::text_width(key.text, key.text_dp * dp) + 30 * dp, room.size().y), widest);
        if (width > room.size().x) {
            room = sheet_.add_label(rest, "").grown(-2 * dp);
        }
        key.rect = room.cut_left(width, sheet_.gap());
        key.id = fmt::format("{}.{}", name, index + 1);
        key.click = editing(index);
        sheet_.add(std::move(key));
    }
}

} // namespace romp::menu
