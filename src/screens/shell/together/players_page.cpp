#include "screens/shell/together/players_page.hpp"

#include "screens/shell/draw/painter.hpp"
#include "screens/shell/shell.hpp"
#include "screens/shell/together/code_row.hpp"
#include "screens/together/name_tag.hpp"
#include "screens/together/names.hpp"
#include "screens/together/network.hpp"

namespace romp::menu {
namespace {

constexpr std::array right_labels{"Watch", "Play", "Build", "Script"};

} // namespace

std::pair<Rect, Rect> PlayersPage::add_plate(Rect& rest) {
    const float height = sheet_.target() + sheet_.gap();
    const bool folds = sheet_.is_upright() && !is_a_guest(host_.modules());
    Rect row = rest.cut_top(folds ? 2 * height - sheet_.gap() : height, sheet_.gap() / 2);
    sheet_.add({.kind = Widget::Kind::plate, .rect = row});
    row = row.grown(-sheet_.gap() / 2);
    const Rect name =
        folds ? row.cut_top(sheet_.target()) : row.cut_left(0.38f * row.size().x, sheet_.gap());
    return {name, row};
}

void PlayersPage::list_rights(const Rect& row, const std::string& id, Right chosen,
                              const std::function<void(Right)>& choose) {
    std::vector<Widget> buttons;
    const Right highest = host_.modules().get<Together>().highest_right();
    for (std::size_t index = 0; index <= std::to_underlying(highest); ++index) {
        const auto right = static_cast<Right>(index);
        // Each right includes those before it.
        buttons.push_back({.id = fmt::format("right.{}.{}", id, right_names.at(index)),
                           .text = right_labels.at(index),
                           .colours = right < chosen ? tints::sand : theme::action,
                           .lit = right == chosen,
                           .text_dp = 22,
                           .click = [choose, right] { choose(right); }});
    }
    sheet_.add_row(row, std::move(buttons));
}

void PlayersPage::list_player(Rect& rest, const Player& player) {
    auto& together = host_.modules().get<Together>();
    const PlayerId id = player.id;
    auto [label, row] = add_plate(rest);
    sheet_.add({.kind = Widget::Kind::picture,
                .rect = label.cut_left(label.size().y, sheet_.gap()),
                .art = picture_of(player.name())});
    sheet_.add({.rect = label,
                .text = player.name(),
                .draw = [id, name = player.name() + (player.badge.away ? " (away)" : "")](
                            Painter& painter, const Rect& rect) {
                    const float height = 36 * painter.dp;
                    const std::string fitted =
                        std::string(ui::shortened(name, rect.size().x - height, 0.68f * height));
                    const Vec2 corner{rect.low.x, rect.centre().y - height / 2};
                    draw_name_tag(painter.canvas, id, fitted,
                                  {corner, corner + name_tag_size(fitted, height)});
                }});
    if (!together.is_host() || !together.is_remote(id)) {
        const bool is_me = id == host_.modules().get<Simulation>().me();
        sheet_.add({.kind = Widget::Kind::text,
                    .rect = row.grown(-sheet_.gap()),
                    .text = together.is_host() ? is_me ? "That's you, the host" : "On your sofa"
                                               : fmt::format("{}{}", is_me ? "You " : "",
                                                             what_one_may(player.badge.right)),
                    .text_dp = 22,
                    .ink = aside_ink});
        return;
    }
    const std::string number = std::to_string(player.number());
    const Rect kick = row.cut_right(1.6f * sheet_.target(), sheet_.gap());
    list_rights(row, number, player.badge.right,
                [&together, id](Right right) { together.allow(id, right); });
    sheet_.add_row(kick, {{.id = "kick." + number,
                           .text = "Kick",
                           .colours = tints::peach,
                           .text_dp = 22,
                           .click = [&together, id] { together.kick(id); }}});
}

void PlayersPage::list() {
    auto& together = host_.modules().get<Together>();
    Rect paper = sheet_
                     .add_board(sheet_.is_upright() ? Vec2(680, 1120) : Vec2(960, 690),
                                going_back(), "Players", "person")
                     .paper;
    auto& shell = host_.modules().get<Shell>();
    const Rect foot = paper.cut_bottom(1.1f * sheet_.target(), 1.5f * sheet_.gap());
    sheet_.add_row(
        Rect::around(foot.centre(), {std::min(foot.size().x, 360 * sheet_.dp()), foot.size().y}),
        {{.id = "done",
          .text = shell.may_continue() ? "Continue" : "Play",
          .icon = ui::Icon::play,
          .colours = tints::go,
          .text_dp = 26,
          .click = [&shell] {
              shell.may_continue() ? shell.continue_game() : shell.stand_aside();
          }}});
    if (const std::optional<wire::Address> address = together.address()) {
        const bool has_code = !together.code().empty();
        sheet_.add_note(paper,
                        fmt::format("Friends choose Search LAN, or type {}{}", address->text(),
                                    has_code ? ", and press these in order." : ""),
                        aside_ink, true);
        // It has to be read from across a room.
        has_code ? add_code(sheet_, paper, together.code(), sheet_.is_upright() ? 170 : 118,
                            sheet_.is_upright() ? 2 : 1)
                 : void();
    }
    sheet_.add_list("players", paper, [&](Rect& rest) {
        const World& world = host_.modules().get<Simulation>().real_world();
        for (const Player* player : world.players().all()) {
            list_player(rest, *player);
        }
        if (together.is_host()) {
            auto [label, row] = add_plate(rest);
            label.cut_left(sheet_.gap());
            sheet_.add({.kind = Widget::Kind::text, .rect = label, .text = "Newcomers may"});
            row.cut_right(1.6f * sheet_.target(), sheet_.gap());
            list_rights(row, "new", together.guests_may(),
                        [&together](Right right) { together.let_guests(right); });
        }
    });
}

} // namespace romp::menu
